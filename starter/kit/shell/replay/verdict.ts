// Tells whether the failure in a replay link is still there, by running its case unseen.
import type { Notice, Observed, Stage } from "../game";
import { DrawLog } from "./draws";
import type { LinkedFailure } from "./link";

/** How many other sequences of draws are tried, where the right ending is the same for all. */
const TRIES = 200;

export interface Verdict extends Notice {
  /** Makes the draws under which the replay shows what the verdict says. */
  draws(): DrawLog;
}

function matches(ending: Observed, wanted: Observed): boolean {
  return Object.entries(wanted).every(([name, value]) => ending[name] === value);
}

/** Undefined if the code throws. */
function endingOf(build: () => Stage, steps: number, draws: DrawLog): Observed | undefined {
  Math.random = draws.random;
  try {
    const stage = build();
    for (let step = 0; step < steps; step++)
      draws.during(step, () => stage.perform(step, (method) => method()));
    return stage.outcome();
  } catch {
    return undefined;
  }
}

export function verdictOn(
  build: () => Stage,
  steps: number,
  recorded: number[][],
  failure: LinkedFailure | undefined,
): Verdict {
  const asRecorded = (): DrawLog => new DrawLog(recorded);
  const unknown = (text: string): Verdict => ({
    kind: "step",
    title: "This page cannot tell if it is fixed",
    text,
    draws: asRecorded,
  });
  if (!failure)
    return unknown(
      "This link does not say what went wrong. Compare the last board with your feedback.",
    );

  const { actual, allowed } = failure;
  const isGeneral = allowed !== undefined || actual === undefined;
  for (let attempt = 0; attempt <= (isGeneral ? TRIES : 0); attempt++) {
    const draws = attempt === 0 ? asRecorded : (): DrawLog => new DrawLog([], `${attempt}`);
    const used = draws();
    const ending = endingOf(build, steps, used);
    const wrong = (title: string, text: string): Verdict => ({ kind: "stuck", title, text, draws });
    if (!ending)
      return wrong(
        actual ? "This case still fails" : "The failure is still there",
        "Your code throws an error in this case.",
      );
    if (!isGeneral && used.departure)
      return unknown(
        "Your code now draws its random numbers in another way, so this very case cannot happen again. Hold each step to the rules.",
      );
    if (actual && matches(ending, actual))
      return wrong("The failure is still there", "This case ends as it did when it was graded.");
    if (allowed && !allowed.some((one) => matches(ending, one)))
      return wrong(
        "This case still fails",
        "It ends in another way than before, but not as the rules say.",
      );
  }
  const text = allowed
    ? "This case now ends as the rules say. With other draws, that may be another board than the expected one in your feedback."
    : "This case no longer goes wrong as it did when it was graded.";
  return { kind: "win", title: "The failure is gone", text, draws: asRecorded };
}
