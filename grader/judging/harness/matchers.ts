// Matchers for Jest's `expect`, whose failures carry feedback for the student.
import type { Assessment, Feedback } from "../../model/feedback";
import type { Odds } from "./mistakes";
import type { Fault } from "./failure";
import type { Measurement } from "./odds";
import type { Snippet } from "./runner";

/** What a matcher returns. Jest hands it on with the error that it throws. */
export interface Judgment {
  pass: boolean;
  message: () => string;
  fault?: Fault;
}

/** A hint that overrides the table of mistakes, or a function that picks one. */
export type Hint<Actual> = string | ((actual: Actual) => string | undefined);

declare global {
  namespace jest {
    interface Matchers<R> {
      /** The last line of a snippet, or of each of several, has this value. */
      toGive(expected: string | number | boolean, hint?: Hint<string>): R;
      /** A snippet's last line is text in which each of these words and numbers appears. */
      toMention(parts: Record<string, string | number>): R;
      /** Measured odds are within the tolerance. `lead` starts the sentence that lists them. */
      toFitTheOdds(lead: string, more?: Omit<Feedback, "problem">): R;
      /** An assessment found no fault. Otherwise its share is the partial credit. */
      toEarnFullMarks(): R;
    }
  }
}

export const PASS: Judgment = { pass: true, message: () => "" };

/** A failed match. If the fault has no `symptom`, no hint is looked up in the table. */
export function failing(fault: Fault): Judgment {
  return { pass: false, message: () => fault.feedback.problem, fault };
}

export function pickHint<Actual>(
  hint: Hint<Actual> | undefined,
  actual: Actual,
): string | undefined {
  return typeof hint === "function" ? hint(actual) : hint;
}

/** Joins "a", "b" and "c". */
export function listOf(items: string[]): string {
  return items.length < 2 ? items.join("") : `${items.slice(0, -1).join(", ")} and ${items.at(-1)}`;
}

function percent(probability: number): string {
  return `${Number((probability * 100).toFixed(1))}%`;
}

function describeOdds(odds: Odds): string {
  return listOf(Object.entries(odds).map(([name, share]) => `${name} ${percent(share)}`));
}

/** @param lead - starts the sentence that lists the odds */
export function oddsFault(
  { actual, expected, samples, tolerance }: Measurement,
  lead: string,
  more: Omit<Feedback, "problem">,
): Fault {
  const basis = samples === undefined ? "" : ` (in ${samples} tries)`;
  const [only, ...others] = Object.values(expected);
  const wanted = others.length === 0 ? percent(only) : describeOdds(expected);
  const problem =
    `${lead} ${describeOdds(actual)} of the time${basis}. ` +
    `That should be ${wanted}, give or take ${percent(tolerance)}.`;
  const symptom = more.hint ? undefined : { odds: actual, wanted: expected };
  return { feedback: { problem, ...more }, symptom };
}

function hintForValue(shown: string): string | undefined {
  if (shown === "a function") return "Is a method named without the () that would call it?";
  if (shown === "undefined") return "Is a field never given a value, or is a `return` missing?";
  return undefined;
}

function mentions(text: string, part: string | number): boolean {
  if (typeof part === "string") return text.toLowerCase().includes(part);
  return (text.match(/\d+/g) ?? []).map(Number).includes(part);
}

/** The string that a snippet gave, or "" if it gave anything else. */
export function textOf({ shown }: Snippet): string {
  return shown.startsWith('"') ? JSON.parse(shown) : "";
}

const ANY_WORDING = "The wording is yours, but each of these has to be in it.";

function hintForText(text: string): string | undefined {
  if (text === "[object Object]") return "That is the built-in toString: the class has none yet.";
  return /\(\) \{|function/.test(text) ? hintForValue("a function") : undefined;
}

function abridge(shown: string): string {
  return shown.length > 160 ? `${shown.slice(0, 160)}...` : shown;
}

expect.extend({
  toGive(snippets: Snippet | Snippet[], expected: unknown, hint?: Hint<string>): Judgment {
    const wrong = [snippets].flat().find(({ shown }) => shown !== JSON.stringify(expected));
    if (!wrong) return PASS;
    const { lines, shown } = wrong;
    const feedback = {
      problem: `${lines.at(-1)} should give ${JSON.stringify(expected)}, but gives ${abridge(shown)}.`,
      code: lines,
      hint: [hintForValue(shown), pickHint(hint, shown)].filter(Boolean).join(" ") || undefined,
    };
    const symptom = hint ? undefined : { code: lines.join("\n"), gave: shown };
    return failing({ feedback, symptom });
  },

  toMention(snippet: Snippet, parts: Record<string, string | number>): Judgment {
    const { lines, shown } = snippet;
    const text = textOf(snippet);
    const missing = Object.entries(parts).filter(([, part]) => !mentions(text, part));
    if (missing.length === 0) return PASS;
    const names = listOf(missing.map(([name, part]) => `${name} (${JSON.stringify(part)})`));
    const problem = `${lines.at(-1)} gives ${abridge(shown)}, which lacks ${names}.`;
    const hint = hintForText(text);
    const feedback = { problem, code: lines, hint: hint ?? ANY_WORDING };
    const symptom = hint ? undefined : { code: lines.join("\n"), gave: shown };
    return failing({ feedback, symptom });
  },

  toFitTheOdds(odds: Measurement, lead: string, more?: Omit<Feedback, "problem">): Judgment {
    if (odds.fits) return PASS;
    return failing(oddsFault(odds, lead, { findings: odds.drawSites?.(), ...more }));
  },

  toEarnFullMarks({ share, feedback, isUnjudged }: Assessment): Judgment {
    return share === 1 || !feedback ? PASS : failing({ feedback, share, isUnjudged });
  },
});
