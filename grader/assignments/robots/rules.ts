// The rules of Robot Chase in the variant that is in force. The model and the checks read them from here.
import { rulesInForce } from "../../files/variant";
import { oddsWithin } from "../../judging/harness/odds";
import type { Direction, Square } from "./scene";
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

/** @public for the checks that instructors add */
export const byTheRules = oddsWithin(RULES.tolerance);
