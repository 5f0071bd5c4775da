// The rules that an instructor can change. rules.ts imports them, so they must not import it.
import type { Choice, RuleSetting, RuleSettings } from "../../../model/variant";
import type { Square } from "../scene";

/** A robot's step, given the distance to the player along each axis. */
type Chase = (distance: Square) => Square;

function oneAtATime(first: "x" | "y", rule: Chase): Choice<Chase> {
  const [second, lane] = first === "x" ? ["y", "column"] : ["x", "row"];
  return {
    rule,
    says: `Only a robot's ${first} closes in until it is level with the player's, and then its ${second}.`,
    picture: "variants/start.png",
    words: { first, second, lane, First: first.toUpperCase(), Second: second.toUpperCase() },
  };
}

const chase: RuleSetting<Chase> = {
  checks: ["robot.chase"],
  wording: { state: /(?<!(never|not) (\w+ )?)diagonal|x and (its )?y\W+(each|both)/i },
  values: {
    both: {
      rule: ([dx, dy]) => [Math.sign(dx), Math.sign(dy)],
      says: "A robot's x and y each go one closer to the player's.",
    },
    "x-first": oneAtATime("x", ([dx, dy]) => [Math.sign(dx), dx === 0 ? Math.sign(dy) : 0]),
    "y-first": oneAtATime("y", ([dx, dy]) => [dy === 0 ? Math.sign(dx) : 0, Math.sign(dy)]),
  },
};

/** `rule` is true if a turn without a move uses fuel. */
const fuel: RuleSetting<boolean> = {
  checks: ["robot.hesitate"],
  wording: {
    state: /no fuel (is )?used|(uses?|burns?|costs?) no fuel|saves? (its )?fuel|move (uses|costs)/i,
  },
  values: {
    "per-move": { rule: false, says: "A robot uses one unit of fuel for each move." },
    "per-turn": { rule: true, says: "A robot with fuel uses one unit in each turn, moved or not." },
  },
};

/** `rule` is true if the player wraps around the east and west edges. */
const edges: RuleSetting<boolean> = {
  checks: ["player.edge"],
  wording: {
    state:
      /(would|cannot|never|not) leaves? the board|step off the board|(stop|stay)\w* at (an|the) (edge|border)/i,
  },
  values: {
    stop: { rule: false, says: "The player's step off the board does nothing." },
    wrap: {
      rule: true,
      says: "The player's step off the east or west edge leads to the opposite edge.",
    },
  },
};

export default { chase, fuel, edges } satisfies RuleSettings;
