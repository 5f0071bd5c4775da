// Jest's `expect`, with matchers whose failures carry feedback for the student.
import { expect as jestExpect } from "expect";
import type { Assessment, Feedback } from "../../model/feedback";
import type { Snippet } from "./runner";
import type { Measurement, Odds } from "./odds";

/** What a matcher returns. Jest hands it on with the error that it throws. */
export interface Judgment {
  pass: boolean;
  message: () => string;
  feedback?: Feedback;
  share?: number;
}

/** A hint, or a function that picks one from what the student's code gave. */
export type Hint<Actual> = string | ((actual: Actual) => string | undefined);

declare module "expect" {
  interface Matchers<R> {
    /** A snippet's last line has this value. */
    toGive(expected: string | number | boolean, hint?: Hint<string>): R;
    /** A snippet's last line is text in which each of these words and numbers appears. */
    toMention(parts: Record<string, string | number>): R;
    /** Measured odds are within the tolerance. `lead` starts the sentence that lists them. */
    toFitTheOdds(lead: string, explain?: (actual: Odds) => Omit<Feedback, "problem">): R;
    /** An assessment found no fault. Otherwise its share is the partial credit. */
    toEarnFullMarks(): R;
  }
}

type Matcher = (actual: never, ...args: never[]) => Judgment;
const ours = new Map<string | symbol, Matcher>();

export function addMatchers(matchers: Record<string, Matcher>): void {
  jestExpect.extend(matchers as Parameters<typeof jestExpect.extend>[0]);
  for (const [name, matcher] of Object.entries(matchers)) ours.set(name, matcher);
}

/** Jest's `expect`. It builds hundreds of functions at each call, so a pass of ours skips that. */
export function expect<Actual>(actual: Actual): ReturnType<typeof jestExpect<Actual>> {
  const viaJest = (name: string | symbol): Matcher => Reflect.get(jestExpect(actual), name);
  return new Proxy({} as ReturnType<typeof jestExpect<Actual>>, {
    get(_, name) {
      const matcher = ours.get(name);
      if (!matcher) return viaJest(name);
      return (...args: [never]) => matcher(actual as never, ...args).pass || viaJest(name)(...args);
    },
  });
}

/** Passes unless there is feedback to give. */
export function judgment(feedback: Feedback | undefined, share = 0): Judgment {
  return { pass: !feedback, message: () => feedback?.problem ?? "", feedback, share };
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

function hintForText(text: string): string | undefined {
  if (text === "[object Object]") return "That is the built-in toString: the class has none yet.";
  return /\(\) \{|function/.test(text) ? hintForValue("a function") : undefined;
}

function abridge(shown: string): string {
  return shown.length > 160 ? `${shown.slice(0, 160)}...` : shown;
}

addMatchers({
  toGive({ lines, shown }: Snippet, expected: unknown, hint?: Hint<string>): Judgment {
    if (shown === JSON.stringify(expected)) return judgment(undefined);
    return judgment({
      problem: `${lines.at(-1)} should give ${JSON.stringify(expected)}, but gives ${abridge(shown)}.`,
      code: lines,
      hint: [hintForValue(shown), pickHint(hint, shown)].filter(Boolean).join(" ") || undefined,
    });
  },

  toMention(snippet: Snippet, parts: Record<string, string | number>): Judgment {
    const text = textOf(snippet);
    const missing = Object.entries(parts).filter(([, part]) => !mentions(text, part));
    if (missing.length === 0) return judgment(undefined);
    const names = listOf(missing.map(([name, part]) => `${name} (${JSON.stringify(part)})`));
    return judgment({
      problem: `${snippet.lines.at(-1)} gives ${abridge(snippet.shown)}, which lacks ${names}.`,
      code: snippet.lines,
      hint: hintForText(text) ?? "The wording is yours, but each of these has to be in it.",
    });
  },

  toFitTheOdds(
    { actual, expected, fits, samples, tolerance }: Measurement,
    lead: string,
    explain?: (actual: Odds) => Omit<Feedback, "problem">,
  ): Judgment {
    if (fits) return judgment(undefined);
    const basis = samples === undefined ? "" : ` (in ${samples} tries)`;
    const [only, ...others] = Object.values(expected);
    const wanted = others.length === 0 ? percent(only) : describeOdds(expected);
    const problem =
      `${lead} ${describeOdds(actual)} of the time${basis}. ` +
      `That should be ${wanted}, give or take ${percent(tolerance)}.`;
    return judgment({ problem, ...explain?.(actual) });
  },

  toEarnFullMarks({ share, feedback }: Assessment): Judgment {
    return judgment(share < 1 ? feedback : undefined, share);
  },
});
