// Plays the audit's own submissions outside the grader, for a second opinion on them. There is no
// sandbox here, so no student's code may come this way.
import path from "node:path";
import vm from "node:vm";
import ts from "typescript";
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

const scripts = new Map<string, vm.Script>();

function scriptOf(text: string): vm.Script {
  if (!scripts.has(text)) {
    const code = ts.transpile(text, {
      module: ts.ModuleKind.CommonJS,
      target: ts.ScriptTarget.ES2022,
    });
    scripts.set(text, new vm.Script(`(exports, require, Math, console) => {${code}\n}`));
  }
  return scripts.get(text) as vm.Script;
}

export function simulate(simulation: Simulation, sources: Sources, variant: Variant = {}): Ruling {
  const random = seededRandom("audit");
  const math = Object.create(Math, { random: { value: random } });
  const modules = new Map<string, Record<string, unknown>>();
  function load(name: string): Record<string, unknown> {
    if (!modules.has(name)) {
      modules.set(name, {});
      const require = (to: string): unknown =>
        load(path.posix.join(name, "..", to.replace(/\.[jt]s$/, "")));
      scriptOf(sources.get(`${name}.ts`) ?? "").runInThisContext()(
        modules.get(name),
        require,
        math,
        SILENT,
      );
    }
    return modules.get(name) ?? {};
  }

  let ruling: Ruling = "lawful";
  const referee: Referee = {
    variant,
    load: (name) => load(name)[name] as never,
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
