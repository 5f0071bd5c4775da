import { beginStep } from "../../../judging/sandbox/guest/chance";
import { describe } from "../../../judging/sandbox/guest/thrown";
import type { Round, Turn, WholeGame } from "../scene";
import { JMAN, planOf, read, setUp, type Gui, type Piece } from "./stage";
import { pin } from "./stand-ins";

/** Plays real rounds, and records the board after each piece's turn. */
export function playRounds({ board, presses, idleJMan }: WholeGame): Round[] {
  const plan = planOf(board);
  const rounds: Round[] = [];
  let round: Round = { turns: [], board };
  let latest = board;
  let isInTurn = false;

  function watch(gui: Gui, piece: Piece, id: number): void {
    const { act } = piece;
    pin(piece, "act", () => {
      // An act may call itself, as to draw again. That is still one turn.
      if (isInTurn) return act.call(piece, gui);
      isInTurn = true;
      const turn: Turn = [id, piece.getX(), piece.getY(), ""];
      round.turns.push(turn);
      if (!idleJMan || piece !== gui.jman) act.call(piece, gui);
      const before = latest;
      latest = read(gui, plan);
      turn[3] = latest === before ? null : latest;
      isInTurn = false;
    });
  }

  try {
    const jman = plan.pieces.find(({ type }) => type === JMAN);
    const gui = setUp(plan, jman && !idleJMan ? [jman.x, jman.y] : undefined);
    plan.pieces.forEach(({ x, y }, id) => watch(gui, gui.board[x][y] as Piece, id));
    for (const press of presses) {
      rounds.push((round = { turns: [], board }));
      beginStep();
      gui.actionPerformed(press);
      round.board = latest = read(gui, plan);
    }
  } catch (caught) {
    round.thrown = describe(caught);
  }
  return rounds;
}
