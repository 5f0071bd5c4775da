// Plays the audit's own submissions outside the grader, for a second opinion on them. There is no
// sandbox here, so no student's code may come this way.
import vm from "node:vm";
import { parseCode } from "../../../starter/kit/code/compile/code";
import type { Starter } from "../../../starter/kit/code/compile/starter";
import { linksOf, modulesOf } from "../../../starter/kit/code/run/emit";
import { Loader, type Factory } from "../../../starter/kit/code/run/loader";
import { seededRandom } from "../../../starter/kit/shell/random";
import type { Sources } from "../../model/submission";
import type { Variant } from "../../model/variant";

const TIMEOUT_MS = 5000;
/** Sampled odds may pass the grader a little beyond the tolerance. */
const SURELY_OFF = 0.03;

export interface Referee {
  /** The settings to play by. It is empty for the original rules. */
  variant: Variant;
  /** The export that a file is named after. */
  load<Export>(name: string): Export;
  /** A seeded integer from 0 up to `count`. */
  pick(count: number): number;
  /** Holds the share of `outcomes` that are `wanted` to the odds of the rules. */
  odds(outcomes: unknown[], wanted: unknown, expected: number): void;
  /** Holds that `toString` has each of these as a whole number: 17 does not show 7, but 07 does. */
  shows(one: unknown, ...numbers: number[]): void;
}

/** An assignment's rules, played plainly. It throws if the code breaks one. */
export type Simulation = (referee: Referee) => void;

/** "close" is for odds that are off, but too near the tolerance to call. */
type Ruling = "lawful" | "close" | { broken: string };

const SILENT = new Proxy({}, { get: () => () => undefined });

/** Loads the files with a `Math` and a `console` of their own. */
function loaderOf(starter: Starter, sources: Sources, random: () => number): Loader {
  const modules = modulesOf(parseCode(starter, sources), { guardsLoops: false });
  const math = Object.create(Math, { random: { value: random } });
  return new Loader(linksOf(modules), (file): Factory => {
    const { code } = modules.get(file) as { code: string };
    return new Function("Math", "console", `return ${code}`)(math, SILENT);
  });
}

export function simulate(
  simulation: Simulation,
  starter: Starter,
  sources: Sources,
  variant: Variant = {},
): Ruling {
  const random = seededRandom("audit");
  const loader = loaderOf(starter, sources, random);
  let ruling: Ruling = "lawful";
  const referee: Referee = {
    variant,
    load: (name) => loader.loadClass(`${name}.ts`, name),
    pick: (count) => Math.floor(random() * count),
    odds(outcomes, wanted, expected) {
      const share = outcomes.filter((one) => one === wanted).length / outcomes.length;
      const noise = 4 * Math.sqrt((expected * (1 - expected)) / outcomes.length);
      const off = Math.abs(share - expected);
      if (!(off <= SURELY_OFF + noise)) throw new Error(`${wanted}: ${share}, not ${expected}`);
      if (off > noise) ruling = "close";
    },
    shows(one, ...numbers) {
      const shown = String(one).match(/\d+/g)?.map(Number) ?? [];
      for (const number of numbers)
        if (!shown.includes(number)) throw new Error(`"${one}" lacks ${number}`);
    },
  };
  try {
    vm.runInNewContext("play()", { play: () => simulation(referee) }, { timeout: TIMEOUT_MS });
    return ruling;
  } catch (error) {
    return { broken: String(error) };
  }
}
