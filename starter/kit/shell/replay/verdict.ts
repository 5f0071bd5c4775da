// Tells whether the failure in a replay link is still there, by running its case unseen.
import type { Notice, Observed, Stage } from "../game";
import { textOf } from "../problem";
import { DrawLog } from "./draws";
import type { LinkedFailure } from "./link";

/** Enough other sequences of draws to be sure of meeting an ending that happens one time in twenty. */
const TRIES = 500;

/** The student's code cannot make what the scenario needs. The message says what. */
export class StagingError extends Error {}

export interface Verdict extends Notice {
  /** Makes the draws under which the replay shows what the verdict says. */
  draws(): DrawLog;
}

type Run = { ending: Observed; isAsRecorded: boolean } | { thrown: unknown };

function matches(ending: Observed, wanted: Observed): boolean {
  return Object.entries(wanted).every(([name, value]) => ending[name] === value);
}

function runOf(build: () => Stage, steps: number, draws: DrawLog): Run {
  Math.random = draws.random;
  try {
    const stage = build();
    for (let step = 0; step < steps; step++)
      draws.during(step, () => stage.perform(step, (method) => method()));
    return { ending: stage.outcome(), isAsRecorded: !draws.departure };
  } catch (thrown) {
    return { thrown };
  }
}

/** It says "gone" only if the link has the check's whole judgment of the case, and that now passes. */
export function verdictOn(
  build: () => Stage,
  steps: number,
  recorded: number[][],
  failure: LinkedFailure | undefined,
): Verdict {
  let draws = (): DrawLog => new DrawLog(recorded);
  const asRecorded = draws;
  const unknown = (text: string): Verdict => ({
    kind: "step",
    title: "This page cannot tell if it is fixed",
    text,
    draws: asRecorded,
  });
  const fails = (isAsBefore: boolean, text: string): Verdict => ({
    kind: "stuck",
    title: isAsBefore ? "The failure is still there" : "This case still fails",
    text,
    draws,
  });
  if (!failure)
    return unknown("One play cannot show this failure. Hold each step to your feedback.");

  const { actual, allowed, needed } = failure;
  const endings: Observed[] = [];
  let wrong: Verdict | undefined;
  for (let attempt = 0; attempt <= TRIES && !(wrong && needed); attempt++) {
    if (attempt > 0) draws = (): DrawLog => new DrawLog([], `${attempt}`);
    const run = runOf(build, steps, draws());
    if ("thrown" in run) {
      if (run.thrown instanceof StagingError) return unknown("The board cannot be set up.");
      return fails(!actual, `This case ends in an error. ${textOf(run.thrown)}`);
    }
    const isAsBefore = actual !== undefined && matches(run.ending, actual);
    const isWrong = allowed
      ? !allowed.some((one) => matches(run.ending, one))
      : isAsBefore && attempt === 0 && run.isAsRecorded;
    const how = isAsBefore
      ? "as it did when it was graded"
      : "in another way, but not as the rules say. That may be another mistake";
    if (isWrong) wrong ??= fails(isAsBefore, `This case ends ${how}.`);
    else endings.push(run.ending);
  }
  // An early link may list one ending that never happened, as if it were the only one allowed.
  const isUnclear = !needed && allowed?.length === 1 && endings.length > 0;
  if (wrong && !isUnclear) return wrong;
  if (wrong || !allowed)
    return unknown("Other draws may lead to other boards. Hold each step to the rules.");

  draws = asRecorded;
  const isMissing = (one: Observed): boolean => !endings.some((ending) => matches(ending, one));
  // A lawful `actual` means that the failure was just this.
  const wasMissing = actual !== undefined && allowed.some((one) => matches(actual, one));
  if (needed?.some(isMissing))
    return fails(
      wasMissing,
      "Whatever your code draws, this case never ends in one of the ways that it should.",
    );
  const text =
    "This case now ends as the rules say. With other draws, that may be another board than the expected one in your feedback.";
  return { kind: "win", title: "The failure is gone", text, draws };
}
