// Whether the spec of the method that each subclass writes anew says what that subclass does.
import type { Starter } from "../compile/starter";
import type { Assessment } from "../findings";
import { summaryOf, type Documented } from "./documented";
import { isGeneric } from "./flaws";
import { givenSummaries } from "./given-specs";
import { misfitsIn, type SuspicionOf } from "./misfits";
import { quote, tally, type Item } from "./tally";

export const GENERIC_FAULT = "a summary that would fit any subclass";

/** The share of those specs that belong to their class, and say more than the inherited one. */
export function judgeOwnSpecs(
  specs: Documented[],
  starter: Starter,
  suspicionOf?: SuspicionOf,
): Assessment {
  const misfits = misfitsIn(specs, starter, suspicionOf);
  const { ownSpec } = starter.assignment;
  const [inherited] = givenSummaries(starter).filter(({ isAbstract }) => isAbstract);
  const items = specs
    .filter(({ member }) => member === ownSpec)
    .map((spec): Item => {
      const summary = summaryOf(spec);
      if (!summary) return { spec, done: false };
      const fault = isGeneric(spec, starter) ? GENERIC_FAULT : misfits.get(spec);
      return { spec, done: !fault, finding: fault && `has ${fault}: ${quote(summary)}` };
    });
  return tally(
    items,
    `Specs of ${ownSpec} that say what their own class does`,
    `${inherited?.name} already says ${quote(inherited?.text ?? "")}. Say what this kind does.`,
  );
}
