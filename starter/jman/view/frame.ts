// What the page shows and says for a state of the game.
import type { Frame, Notice } from "../../kit/shell/game";
import type { Problem } from "../../kit/shell/problem";
import { sceneOf } from "./drawing";
import { hueLabel } from "./legend";
import { isStuck, PREY } from "./outlook";
import { findJMan, hasJManMoved, targets, type Snapshot } from "./snapshot";

/** One moment of a game. */
interface State {
  board: Snapshot;
  /** The board before the latest move. */
  before?: Snapshot;
  moves: number;
  won: boolean;
  step?: Notice;
}

function noticeOf({ board, moves, won, step }: State): Notice | undefined {
  if (won) {
    const text = `J*Man captured every piece in ${moves} ${moves === 1 ? "move" : "moves"}.`;
    return { kind: "win", title: "You win!", text };
  }
  if (step || !isStuck(board)) return step;
  return {
    kind: "stuck",
    title: "No capture is possible any more",
    text: "Each piece that is left is walled off, or a walker of the wrong color. Try a new game.",
  };
}

function announcementOf({ board, before }: State): string {
  const jman = findJMan(board.figures);
  if (!jman) return "J*Man is not on the board.";
  const square = `(${jman.x}, ${jman.y})`;
  const left = targets(board.figures).length;
  const outlook = `He is ${jman.hue} and can capture ${PREY.get(jman.hue) ?? "nothing"}.`;
  if (!before) return `J*Man is at ${square}. ${outlook} ${left} left.`;
  if (!hasJManMoved(before, board)) return `J*Man stayed at ${square}.`;
  const taken = targets(before.figures).find(({ x, y }) => x === jman.x && y === jman.y);
  if (!taken) return `J*Man moved to ${square}.`;
  return `J*Man captured a ${taken.hue} ${taken.kind} at ${square}. ${outlook} ${left} left.`;
}

export function problemOf({ faults }: Snapshot): Problem | undefined {
  if (faults.length === 0) return undefined;
  return { title: "A piece and the board disagree", message: faults[0], places: [] };
}

export function frameOf(state: State): Frame {
  const { width, height, figures } = state.board;
  const jman = findJMan(figures);
  const prey = jman && PREY.get(jman.hue);
  return {
    scene: sceneOf(width, height, figures),
    stats: {
      "Can capture": prey ? hueLabel(prey) : "–",
      "Pieces left": `${targets(figures).length}`,
      Moves: `${state.moves}`,
    },
    announcement: announcementOf(state),
    notice: noticeOf(state),
    problem: problemOf(state.board),
    over: state.won,
  };
}
