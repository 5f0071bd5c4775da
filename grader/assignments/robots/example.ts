import type { Example, Picture } from "../../model/feedback";
import type { Draws } from "../../judging/sandbox/protocol";
import { expectedStates } from "./rules";
import type { Scenario, State, Step } from "./scene";

/** North is up, so the last row is y = 0. What is off the board is not drawn. */
function pictureOf([width, height]: Scenario["size"], state: State): Picture {
  const codeAt = (x: number, y: number): string => {
    const player = state.playerX === String(x) && state.playerY === String(y) ? "P" : "";
    const hasRobot = state.robotX === String(x) && state.robotY === String(y);
    return player + (hasRobot ? (state.exploded === "true" ? "*" : "#") : "") || ".";
  };
  return Array.from({ length: height }, (_, row) =>
    Array.from({ length: width }, (_, x) => codeAt(x, height - 1 - row)),
  );
}

function describeStep(step: Step): string {
  if (step === "robot") return "robot.move()";
  return step === "hit" ? "player.hit()" : `player.move("${step}")`;
}

/** Draws a scenario, and how it should end and did end if those are known. */
export function exampleOf(
  scenario: Scenario,
  draws: Draws = [],
  end?: { expected: State; actual: State; wrong: (keyof State)[] },
): Example {
  const { size, robot, steps } = scenario;
  const [start] = expectedStates({ ...scenario, steps: [] }, () => true);
  const probability = robot?.[3] === undefined ? "" : ` and move probability ${robot[3]}`;
  const robotKey = robot ? `, # = robot with fuel ${robot[2]}${probability}, * = exploded` : "";
  const pick = (state: State): object =>
    Object.fromEntries(end?.wrong.map((field) => [field, state[field]]) ?? []);
  const isHesitant = ![undefined, 0, 1].includes(robot?.[3]);
  const failure = {
    actual: end && pick(end.actual),
    allowed: end && !isHesitant ? [pick(end.expected)] : undefined,
  };
  // A replay follows this in place of a Player that is at fault.
  const path =
    robot &&
    expectedStates(scenario, () => true).map(({ playerX, playerY }) => [+playerX, +playerY]);
  const actual = end && pictureOf(size, end.actual);
  const isLost = actual && !actual.flat().some((code) => code.includes("P"));
  const lostKey = isLost
    ? `; your player is at (${end?.actual.playerX}, ${end?.actual.playerY}), off the board`
    : "";
  return {
    before: pictureOf(size, start),
    moves: steps.map(describeStep),
    expected: end && pictureOf(size, end.expected),
    actual,
    legend: `P = player${robotKey}; (0, 0) is at the bottom left${lostKey}`,
    scenario: { ...scenario, draws: draws.slice(1), path, failure },
  };
}
