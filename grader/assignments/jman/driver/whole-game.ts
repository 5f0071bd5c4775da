import { boardText, JMAN, setUp } from "../../../../starter/jman/view/staging";
import { pin } from "../../../../starter/jman/view/stand-ins";
import type { Direction, JManGUI, Piece } from "../../../../starter/jman/view/student";
import { beginStep } from "../../../judging/sandbox/guest/chance";
import { describe } from "../../../../starter/kit/code/run/thrown";
import type { GameRound, Turn, WholeGame } from "../scene";
import { code, planFor } from "./stage";

/** Plays real rounds, and records the board after each piece's turn. */
export function playRounds({ board, presses, idleJMan }: WholeGame): GameRound[] {
  const plan = planFor(board);
  const rounds: GameRound[] = [];
  let round: GameRound = { turns: [], board };
  let latest = board;
  let isInTurn = false;

  function watch(gui: JManGUI, piece: Piece, id: number): void {
    const { act } = piece;
    pin(piece, "act", () => {
      // An act may call itself, as to draw again. That is still one turn.
      if (isInTurn) return act.call(piece, gui);
      isInTurn = true;
      const turn: Turn = [id, piece.getX(), piece.getY(), ""];
      round.turns.push(turn);
      if (!idleJMan || piece !== gui["jman"]) act.call(piece, gui);
      const before = latest;
      latest = boardText(gui, plan);
      turn[3] = latest === before ? null : latest;
      isInTurn = false;
    });
  }

  try {
    const jman = plan.pieces.find(({ type }) => type === JMAN);
    const gui = setUp(code, plan, idleJMan ? undefined : jman);
    plan.pieces.forEach(({ x, y }, id) => watch(gui, gui["board"][x][y] as Piece, id));
    for (const press of presses) {
      rounds.push((round = { turns: [], board }));
      beginStep();
      gui.actionPerformed(press as Direction);
      round.board = latest = boardText(gui, plan);
    }
  } catch (caught) {
    round.thrown = describe(caught);
  }
  return rounds;
}
