// Finds the summaries that surely do not belong where they stand: copies, and those about another class.
import type { Starter } from "../compile/starter";
import type { Assessment } from "../findings";
import { nameOf, summaryOf, type Documented } from "./documented";
import { isGeneric, tellsBehavior } from "./flaws";
import { namesOwnClass, otherSubject } from "./roles";
import { quote, tally } from "./tally";
import { normalized } from "./wording";

/** Only so many comments are searched for copies, as each is compared with all. */
const MOST_COMPARED = 100;

/** How suspect a summary looks where it stands. Only the grader knows the words that tell. */
export type SuspicionOf = (spec: Documented) => number;

/** Whether the two do different things, so that one text cannot describe both. */
function differ(one: Documented, other: Documented, starter: Starter): boolean {
  if (one.className === other.className)
    return one.member !== other.member && one.member !== "" && other.member !== "";
  return one.member === other.member && tellsBehavior(one, starter);
}

/**
 * Gives the fault of each summary that does not belong, in words that follow "has". Of equal summaries,
 * the original has no fault. It is the one that names its class, else the least suspect, else the first.
 */
export function misfitsIn(
  specs: Documented[],
  starter: Starter,
  suspicionOf: SuspicionOf = () => 0,
): Map<Documented, string> {
  const summaries = specs
    .flatMap((spec) => {
      const text = summaryOf(spec);
      if (!text || spec.isHelper || isGeneric(spec, starter)) return [];
      const rank = namesOwnClass(spec, text) ? -1 : suspicionOf(spec);
      return { spec, text, words: normalized(text), rank };
    })
    .sort((a, b) => a.rank - b.rank);
  const faults = new Map<Documented, string>();
  for (const [index, { spec, text, words }] of summaries.entries()) {
    const original = summaries
      .slice(0, Math.min(index, MOST_COMPARED))
      .find((other) => other.words === words && differ(spec, other.spec, starter));
    const noun = otherSubject(spec, text, starter);
    if (noun) faults.set(spec, `a summary that is about another class (${noun})`);
    else if (original) faults.set(spec, `the same summary as ${nameOf(original.spec)}`);
  }
  return faults;
}

/** The share of the summaries that are there, and are not among the `misfits`. */
export function judgeFit(specs: Documented[], misfits: Map<Documented, string>): Assessment {
  const items = specs.map((spec) => {
    const [summary, fault] = [summaryOf(spec), misfits.get(spec)];
    const finding = summary && fault && `has ${fault}: ${quote(summary)}`;
    return { spec, done: !!summary && !fault, finding };
  });
  return tally(
    items,
    "Comments that belong where they stand",
    "Each summary has to say what its own class or member does, so no two can share one.",
  );
}
