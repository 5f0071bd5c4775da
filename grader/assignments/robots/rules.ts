// The rules of Robot Chase in the variant that is in force. Checks and hints read them from here, on the host only.
import { rulesInForce } from "../../files/variant";
import { oddsWithin } from "../../judging/harness/odds";
import type { Direction, Scenario, Square, State } from "./scene";
import settings from "./variants";

export const STEPS: Record<Direction, Square> = {
  north: [0, 1],
  south: [0, -1],
  east: [1, 0],
  west: [-1, 0],
};
export const DIRECTIONS = Object.keys(STEPS) as Direction[];

const { chase, fuel: burnsEachTurn, edges: wraps } = rulesInForce("robots", settings);

export const RULES = {
  /** A robot's step, given the distance to the player along each axis. */
  chase,
  /** Whether a turn without a move uses fuel. */
  burnsEachTurn,
  /** Whether the player's step off the east or west edge leads to the opposite one. */
  wraps,
  /** How far a robot's odds of moving may be off. */
  tolerance: 0.02,
};

/** The one coordinate that closes in first, or undefined if both do at once. */
export const FIRST_AXIS = { "1,0": "x", "0,1": "y" }[String(chase([2, 2]))];

export const byTheRules = oddsWithin(RULES.tolerance);

/** The state at the start and after each step. `goes` tells if a robot's draw lets it move. */
export function expectedStates(scenario: Scenario, goes: (step: number) => boolean): State[] {
  const [width, height] = scenario.size;
  let [playerX, playerY] = scenario.player;
  let [robotX, robotY, fuel] = scenario.robot ?? [0, 0, 0];
  let hits = 0;
  let exploded = false;

  const state = (): State => ({
    playerX: String(playerX),
    playerY: String(playerY),
    hits: String(hits),
    ...(scenario.robot && {
      robotX: String(robotX),
      robotY: String(robotY),
      exploded: String(exploded),
    }),
  });

  const states = [state()];
  for (const [index, step] of scenario.steps.entries()) {
    if (step === "hit") {
      hits++;
    } else if (step !== "robot") {
      playerX += STEPS[step][0];
      playerX = wraps ? (playerX + width) % width : Math.min(width - 1, Math.max(0, playerX));
      playerY = Math.min(height - 1, Math.max(0, playerY + STEPS[step][1]));
    } else if (!exploded) {
      if (fuel > 0 && goes(index)) {
        const [dx, dy] = RULES.chase([playerX - robotX, playerY - robotY]);
        robotX += dx;
        robotY += dy;
        fuel--;
      } else if (fuel > 0 && burnsEachTurn) {
        fuel--;
      }
      exploded = robotX === playerX && robotY === playerY;
      if (exploded) hits++;
    }
    states.push(state());
  }
  return states;
}
