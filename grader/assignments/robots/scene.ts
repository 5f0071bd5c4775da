// The data that the checks and the guest's driver exchange.
import type { Thrown } from "../../../starter/kit/code/run/thrown";

export type Square = [x: number, y: number];
export type Direction = "north" | "south" | "east" | "west";

/** A direction moves the player, "hit" hits the player, and "robot" gives the robot its turn. */
export type Step = Direction | "hit" | "robot";

/** A board with a player and at most one robot, and what happens on it. */
export interface Scenario {
  size: [width: number, height: number];
  player: Square;
  robot?: [x: number, y: number, fuel: number, moveProbability?: number];
  steps: Step[];
}

/** What the getters give, as it would be written in code. */
export interface State {
  playerX: string;
  playerY: string;
  hits: string;
  robotX?: string;
  robotY?: string;
  exploded?: string;
}

/**
 * The state at the start and after each step, up to the one that threw. A state is a line with the
 * values of the `FIELDS` and tabs between them, as objects are slow to leave the sandbox.
 */
export interface Scene {
  lines: string[];
  thrown?: Thrown;
}

export type Field = keyof State;

export const PLAYER: Field[] = ["playerX", "playerY"];
export const ROBOT: Field[] = ["robotX", "robotY"];
const FIELDS: Field[] = [...ROBOT, "exploded", ...PLAYER, "hits"];

export function statesOf({ lines }: Scene): State[] {
  return lines.map((line) => {
    const [robotX, robotY, exploded, playerX, playerY, hits] = line.split("\t");
    return robotX
      ? { robotX, robotY, exploded, playerX, playerY, hits }
      : { playerX, playerY, hits };
  });
}

export function sceneOf(states: State[]): Scene {
  return { lines: states.map((state) => FIELDS.map((field) => state[field]).join("\t")) };
}
