// The Robot Chase scenario in a replay link.
import type { Square } from "../../kit/shell/game";
import { between, integer, list, oneOf, readStandIns } from "../../kit/shell/replay/link";

const STEPS = ["north", "south", "east", "west", "hit", "robot"] as const;
const MAX_SIDE = 10_000;

type Step = (typeof STEPS)[number];

export interface Scenario {
  width: number;
  height: number;
  player: Square;
  robot?: Square & { fuel: number; probability?: number };
  steps: Step[];
  /** Where the player is at the start and after each step, if a stand-in took its place. */
  path?: Square[];
}

function readSquare([x, y]: unknown[], part: string): Square {
  return { x: integer(x, part, 0, MAX_SIDE), y: integer(y, part, 0, MAX_SIDE) };
}

function readRobot(values: unknown[]): Scenario["robot"] {
  return {
    ...readSquare(values, "robot"),
    fuel: integer(values[2], "robot", 0, Number.MAX_SAFE_INTEGER),
    probability: values.length > 3 ? between(values[3], "robot", 0, 1) : undefined,
  };
}

/** Throws a LinkError unless the data is a scenario. */
export function readScenario(data: Record<string, unknown>): Scenario {
  const [width, height] = list(data.size, "board", 2);
  const isReplaced = data.robot !== undefined && readStandIns(data).includes("player");
  return {
    width: integer(width, "board", 1, MAX_SIDE),
    height: integer(height, "board", 1, MAX_SIDE),
    player: readSquare(list(data.player, "player", 2), "player"),
    robot: data.robot === undefined ? undefined : readRobot(list(data.robot, "robot", 4)),
    path: isReplaced
      ? list(data.path, "player").map((one) => readSquare(list(one, "player", 2), "player"))
      : undefined,
    steps: list(data.steps, "steps").map((step) => oneOf(step, "steps", STEPS)),
  };
}

export function describeStart({ width, height, player, robot }: Scenario): string {
  const first = `new Player(${player.x}, ${player.y}, ${width}, ${height})`;
  if (!robot) return `It starts with ${first}.`;
  const last = robot.probability === undefined ? "" : `, ${robot.probability}`;
  return `It starts with ${first} and new Robot(${robot.x}, ${robot.y}, ${robot.fuel}, player${last}).`;
}

export function describeStep(step: Step): string {
  if (step === "robot") return "robot.move()";
  return step === "hit" ? "player.hit()" : `player.move("${step}")`;
}
