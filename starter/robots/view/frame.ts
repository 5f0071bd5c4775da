// What the page shows and says for a state of the game.
import type { Frame, Notice, Square } from "../../kit/shell/game";
import { textOf, type Problem } from "../../kit/shell/problem";
import { sceneOf } from "./drawing";
import { isOnBoard, type Snapshot } from "./snapshot";

/** One moment of a game. */
interface State {
  board: Snapshot;
  /** The board before the latest move. */
  before?: Snapshot;
  moves: number;
  step?: Notice;
}

export function at({ x, y }: Square): string {
  return `(${textOf(x)}, ${textOf(y)})`;
}

export function problemOf(board: Snapshot): Problem | undefined {
  const active = board.robots.filter((robot) => !robot.exploded);
  const lost = [board.player, ...active].find((figure) => !isOnBoard(board, figure));
  if (!lost && Number.isInteger(board.hits)) return undefined;
  if (!lost) {
    const message = `getHits() gives ${textOf(board.hits)}. Does the count start at 0?`;
    return { title: "The number of hits is not a whole number", message, places: [] };
  }
  const subject = lost === board.player ? "The player" : "A robot";
  const corner = at({ x: board.width - 1, y: board.height - 1 });
  const message = `${subject} says that it is at ${at(lost)}. Squares run from (0, 0) to ${corner}.`;
  return { title: "A piece is off the board", message, places: [] };
}

function noticeOf({ board, before, moves, step }: State, newHits: number): Notice | undefined {
  if (board.over) {
    const title = `Reached exit with ${board.hits} ${board.hits === 1 ? "hit" : "hits"}`;
    return { kind: "win", title, text: `It took ${moves} moves. Press New Game to play again.` };
  }
  if (newHits > 0) {
    const wrecks = ({ robots }: Snapshot): number =>
      robots.filter(({ exploded }) => exploded).length;
    const exploded = wrecks(board) - wrecks(before ?? board);
    const who = exploded === 1 ? "A robot" : `${exploded} robots`;
    const text =
      exploded === newHits
        ? `${who} exploded on you at ${at(board.player)}.`
        : `The hits went up by ${newHits}, but ${exploded > 0 ? who.toLowerCase() : "no robot"} exploded. Each hit is one explosion.`;
    return { kind: "hit", title: "Hit!", text };
  }
  return step;
}

export function frameOf(state: State): Frame {
  const { board, before } = state;
  const newHits = before ? board.hits - before.hits : 0;
  const active = board.robots.filter((robot) => !robot.exploded);
  const robots = active.length > 0 ? `Robots at ${active.map(at).join(", ")}.` : "No robots left.";
  const hits = textOf(board.hits);
  return {
    scene: sceneOf(board, newHits > 0),
    stats: { Hits: hits, "Robots left": `${active.length}`, Moves: `${state.moves}` },
    announcement: `Player at ${at(board.player)}. ${robots}${newHits > 0 ? ` Hits: ${hits}.` : ""}`,
    notice: noticeOf(state, newHits),
    problem: problemOf(board),
    over: board.over,
  };
}
