// The rules of Robot Chase, stated once. Checks and hints read them from here, on the host only.
import { oddsWithin } from "../../judging/harness/odds";
import type { Direction, Scenario, Square, State } from "./scene";

export const STEPS: Record<Direction, Square> = {
  north: [0, 1],
  south: [0, -1],
  east: [1, 0],
  west: [-1, 0],
};
export const DIRECTIONS = Object.keys(STEPS) as Direction[];

interface Rules {
  /** A robot's step, given how far the player is from it. */
  chase(distance: Square): Square;
  /** How far a robot's odds of moving may be off. */
  tolerance: number;
}

export const RULES: Rules = {
  chase: ([dx, dy]) => [Math.sign(dx), Math.sign(dy)],
  tolerance: 0.02,
};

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
      playerX = Math.min(width - 1, Math.max(0, playerX + STEPS[step][0]));
      playerY = Math.min(height - 1, Math.max(0, playerY + STEPS[step][1]));
    } else if (!exploded) {
      if (fuel > 0 && goes(index)) {
        const [dx, dy] = RULES.chase([playerX - robotX, playerY - robotY]);
        robotX += dx;
        robotY += dy;
        fuel--;
      }
      exploded = robotX === playerX && robotY === playerY;
      if (exploded) hits++;
    }
    states.push(state());
  }
  return states;
}
