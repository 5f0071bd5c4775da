import type { Example, Picture, LinkedFailure } from "../../model/feedback";
import type { Draws } from "../../judging/sandbox/protocol";
import { endingsOf, LAWFUL } from "./model";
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
  end: { expected?: State; actual?: State; failure?: LinkedFailure<Partial<State>> } = {},
): Example {
  const { size, robot, steps } = scenario;
  const [{ value: states }] = endingsOf({ ...LAWFUL, odds: () => 1 }, scenario);
  const probability = robot?.[3] === undefined ? "" : ` and move probability ${robot[3]}`;
  const robotKey = robot ? `, # = robot with fuel ${robot[2]}${probability}, * = exploded` : "";
  // A replay follows this in place of a Player that is at fault.
  const path = robot && states.map(({ playerX, playerY }) => [+playerX, +playerY]);
  const actual = end.actual && pictureOf(size, end.actual);
  const isLost = actual && !actual.flat().some((code) => code.includes("P"));
  const lostKey = isLost
    ? `; your player is at (${end.actual?.playerX}, ${end.actual?.playerY}), off the board`
    : "";
  return {
    before: pictureOf(size, states[0]),
    moves: steps.map(describeStep),
    expected: end.expected && pictureOf(size, end.expected),
    actual,
    legend: `P = player${robotKey}; (0, 0) is at the bottom left${lostKey}`,
    scenario: { ...scenario, draws: draws.slice(1), path, failure: end.failure },
  };
}
