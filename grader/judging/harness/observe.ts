// Plays a case on the student's code, and compares that with a game's model under any rules.
import type { Feedback } from "../../model/feedback";
import type { Draws, Trial, TrialResult, Weighted } from "../sandbox/protocol";
import type { Observation } from "./explanation";
import type { Fault } from "./failure";
import type { Odds } from "./mistakes";
import { measure, oddsOf, tally, type Measurement } from "./odds";
import type { Runner } from "./runner";
import { fewResults, resultsOf, widely } from "./trials";

export type Difference<Ending> =
  /** The code did what the model rules out. */
  | { wrong: TrialResult<Ending> }
  /** The code never does what the model says it can. */
  | { missing: Ending; instead: TrialResult<Ending> }
  | { odds: Measurement };

/** A board and what happens on it, as one check watches it. */
export interface Case<Rules, Ending> {
  trial: Trial;
  /** The model: every way in which the case can end, with its probability. */
  endings(rules: Rules): Weighted<Ending>[];
  /** Names what the check watches in an ending. Undefined leaves the ending out. */
  eventOf(ending: Ending): string | undefined;
  /** Draws that should lead to each ending, as they did on a simpler board. They save a search. */
  likelyDraws?(rules: Rules): Weighted<Draws>[] | undefined;
  /** Shows the case, if the code has to be stopped in it. */
  doing(): Pick<Feedback, "example">;
  faultOf(difference: Difference<Ending>, rules: Rules): Fault;
}

/** A cheap look at a case: all of its results if they are few, or else the likely ones. */
function glance<Rules, Ending>(
  runner: Runner,
  { trial, likelyDraws, doing }: Case<Rules, Ending>,
  rules: Rules,
): TrialResult<Ending>[] | undefined {
  runner.doing = doing;
  return (
    fewResults<Ending>(runner, trial) ??
    likelyDraws?.(rules)?.map(({ value: fixed, weight }) => ({
      ...runner.many<TrialResult<Ending>>("once", { ...trial, fixed }),
      weight,
    }))
  );
}

/** Holds a case to the endings that the model allows: each can happen, and no other does. */
export function observeEndings<Rules, Ending>(
  runner: Runner,
  one: Case<Rules, Ending>,
  rules: Rules,
): Observation<Rules> {
  const { trial, eventOf } = one;
  let seen = glance(runner, one, rules) ?? resultsOf<Ending>(runner, trial);
  const expected = (rules: Rules): Map<string | undefined, Ending> =>
    new Map(one.endings(rules).map(({ value }) => [eventOf(value), value]));

  function differenceUnder(rules: Rules): Difference<Ending> | undefined {
    const allowed = expected(rules);
    const events = seen.map(({ value }) => eventOf(value));
    const wrong = seen.find((_, at) => events[at] !== undefined && !allowed.has(events[at]));
    if (wrong) return { wrong };
    const missing = [...allowed].find(([event]) => event !== undefined && !events.includes(event));
    return missing && { missing: missing[1], instead: seen[0] };
  }

  // What a first look missed may yet turn up.
  let first = differenceUnder(rules);
  for (const search of [resultsOf, widely]) {
    if (!first || (search === widely && "wrong" in first)) break;
    seen = [...seen, ...search<Ending>(runner, trial)];
    first = differenceUnder(rules);
  }
  return {
    expected: (rules) => [...expected(rules).keys()].filter(Boolean).sort().join("\n"),
    differs(other) {
      const difference = other === rules ? first : differenceUnder(other);
      return difference && (() => one.faultOf(difference, other));
    },
  };
}

/** Holds some cases, taken together, to the model's odds. An event named "" is only counted. */
export function observeOdds<Rules, Ending>(
  runner: Runner,
  cases: Case<Rules, Ending>[],
  lawful: Rules,
  tolerance: number,
): Observation<Rules> {
  const classify = (value: Ending, index: number): string | undefined =>
    cases[index].eventOf(value);
  function predicted(rules: Rules): Odds {
    const endings = cases.map((one) => one.endings(rules));
    return tally(endings, classify).odds;
  }
  const always = Object.keys(predicted(lawful));
  function expected(rules: Rules): Odds {
    const odds = predicted(rules);
    return oddsOf([...always, ...Object.keys(odds)].filter(Boolean), odds);
  }
  return {
    expected: (rules) =>
      String(Object.entries(expected(rules)).map(([event, odds]) => event + odds.toFixed(6))),
    differs(rules) {
      const wanted = expected(rules);
      const glances = cases.map((one) => glance(runner, one, rules));
      if (glances.every((results) => results !== undefined)) {
        const seen = tally(glances, classify).odds;
        const isNear = (event: string): boolean =>
          Math.abs((seen[event] ?? 0) - wanted[event]) <= tolerance;
        if (Object.keys(wanted).every(isNear)) return undefined;
      }
      const trials = cases.map(({ trial }) => trial);
      const odds = measure(runner, trials, { expected: wanted, tolerance, classify });
      return odds.fits ? undefined : () => cases[0].faultOf({ odds }, rules);
    },
  };
}
