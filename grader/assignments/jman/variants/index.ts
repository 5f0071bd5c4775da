// The rules that an instructor can change. rules.ts imports them, so they must not import it.
import type { RuleSetting, RuleSettings } from "../../../model/variant";
import { STEPS, type Square } from "../boards";
import { pillarOdds, walkerOdds } from "./odds";

/** `rule` holds the color that each color captures, by their letters. */
const captures: RuleSetting<Record<string, string>> = {
  checks: ["jman.capture"],
  wording: {
    state:
      /\b(green\W+(\S+ ){0,3}(captur|take|eat|beat)\w* (\w+ )?red|red\W+(\S+ ){0,3}(captur|take|eat|beat)\w* (\w+ )?yellow|yellow\W+(\S+ ){0,3}(captur|take|eat|beat)\w* (\w+ )?green)/i,
  },
  values: {
    forward: {
      rule: { g: "r", r: "y", y: "g" },
      says: "Green captures red, red captures yellow, and yellow captures green.",
    },
    backward: {
      rule: { r: "g", y: "r", g: "y" },
      says: "Red captures green, yellow captures red, and green captures yellow.",
      picture: "variants/backward.png",
    },
  },
};

/** `rule` holds the steps that a walker picks from, by name. Each is equally likely. */
const walkerSteps: RuleSetting<Record<string, Square>> = {
  checks: ["walker.step"],
  wording: { about: /walker/i, state: /up,? down,? left|(never|not|no) (\w+ )?diagonal/i },
  values: {
    straight: { rule: STEPS, says: "A walker steps up, down, left or right." },
    diagonal: {
      rule: {
        "up-left": [-1, -1],
        "up-right": [1, -1],
        "down-left": [-1, 1],
        "down-right": [1, 1],
      },
      says: "A walker steps to one of its four diagonal neighbors.",
    },
  },
};

/** `rule` is true if the board wraps around. */
const edges: RuleSetting<boolean> = {
  checks: ["jman.edge", "walker.edge"],
  wording: {
    state:
      /\b(step|move|walk|go)\w* off the (board|edge)|is off the board or holds|(stop|stay)\w* at (an|the) (edge|border)|(cannot|never|not) (leaves? the board|wraps?\b(?! for))/i,
  },
  values: {
    stop: { rule: false, says: "A step off the board does nothing." },
    wrap: { rule: true, says: "A step off one edge leads to the opposite edge." },
  },
};

export default { captures, walkerOdds, pillarOdds, walkerSteps, edges } satisfies RuleSettings;
