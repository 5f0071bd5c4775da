// The data that the checks and the guest's driver exchange.
import type { Step } from "../../../starter/jman/view/staging";
import type { Thrown } from "../../../starter/kit/code/run/thrown";

export type Direction = "up" | "down" | "left" | "right";

/**
 * A board as text: rows with "/" between them, squares with spaces. A square is "." or a kind
 * (J, W, P, B) and a color (r, g, y; none for white), so "Jg Wr ." is one row. In a board that is
 * read back, "!" marks a piece whose own position is another square, and "?" anything unknown.
 */
export type Board = string;

/** A board, and what happens on it. */
export interface Scenario {
  board: Board;
  /** The square of the piece under test. */
  actor?: [x: number, y: number];
  steps: Step[];
  /** In a whole game: J*Man takes no turns. */
  idleJMan?: boolean;
}

/** How a scenario ended. */
export interface Scene {
  board: Board;
  /** The board before the last step, if there were several. */
  earlier?: Board;
  thrown?: Thrown;
}

/** A scene with only a board comes as that board, which the sandbox can tally much faster. */
export type SceneOrBoard = Scene | Board;

/** The boards before and after a scenario's last step. After an error, the second is "throws". */
export function endOf(
  scenario: Scenario,
  scene: SceneOrBoard,
): { before: Board; after: Board; thrown?: Thrown } {
  if (typeof scene === "string") return { before: scenario.board, after: scene };
  const { board, earlier: before = scenario.board, thrown } = scene;
  return { before, after: thrown ? "throws" : board, thrown };
}

/** The direction that J*Man is given for a scenario's last step. */
export function directionOf({ steps }: Scenario): Direction {
  return (steps.at(-1) as { direction: Direction }).direction;
}

/** A board on which buttons are pressed. */
export interface WholeGame {
  board: Board;
  presses: Direction[];
  /** Keeps J*Man out of a game that judges another piece. */
  idleJMan: boolean;
}

/** A piece's id and square, and the board after its turn: null if unchanged, "" if it threw. */
export type Turn = [id: number, x: number, y: number, after: Board | null];

/** One round of a whole game. */
export interface GameRound {
  turns: Turn[];
  /** The board when the round was over. */
  board: Board;
  thrown?: Thrown;
}
