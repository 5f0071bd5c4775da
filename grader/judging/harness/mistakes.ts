// The table of mistakes that students are known to make, and how a row is matched to a failure.
import type { RuleSettings, Variant } from "../../model/variant";

/** The probability of each event, by its name. */
export type Odds = Record<string, number>;

/** What a failed expectation saw. A game adds to it. */
export interface Symptom {
  /** The lines that were run, as one text. */
  code?: string;
  /** The value of the last line, as it would be written in code. */
  gave?: string;
  /** The odds that were measured, and those that the rules ask for. */
  odds?: Odds;
  wanted?: Odds;
  /** The message of an error that the student's code threw. */
  error?: string;
}

/** A row with neither `rules` nor `when` fits any failure of its check. */
export interface KnownMistake<Seen = never, Game = never, Rules = object> {
  /** How the mistake changes the model's rules. A function measures that on the student's code. */
  rules?: Partial<Rules> | ((game: Game) => Partial<Rules> | undefined);
  /** What the failure has to look like. It may run the code again. */
  when?(seen: Symptom & Seen, game: Game): unknown;
  /** Set if the mistake shows as a thrown error, caused by a wrong value. */
  crash?: true;
  /** Set if the mistake is that the code is not written yet. */
  isUnwritten?: true;
  /** Set if the mistake keeps no later check from seeing clearly, with or without `rules`. */
  isContained?: true;
  /** Set if this is the rule of another variant. */
  follows?: Variant;
  /** It names no call, as the code may not make it. */
  hint?: string | ((seen: Symptom & Seen, game: Game) => string);
}

/**
 * By check id, with the likeliest first. If a check's first row has `rules`, it is the plain breach
 * of that check: where even that would not show, the check cannot be observed.
 */
export type Mistakes<Seen = never, Game = never, Rules = object> = Record<
  string,
  KnownMistake<Seen, Game, Rules>[]
>;

/** Only these errors get a hint. Others, such as an unknown name, explain themselves. */
const WRONG_VALUE = /undefined|null|convert to object|^Error:/;

/** Whether a row is about a failure that looks like this. */
export function looksLike({ crash, when }: KnownMistake, seen: Symptom, game: unknown): boolean {
  if ((crash ?? false) !== (seen.error !== undefined)) return false;
  return !when || Boolean(when(seen as never, game as never));
}

export function hintOf({ hint }: KnownMistake, seen: Symptom, game: unknown): string | undefined {
  if (seen.error !== undefined && !WRONG_VALUE.test(seen.error)) return undefined;
  return typeof hint === "function" ? hint(seen as never, game as never) : hint;
}

/** A row for each value of a variant's setting. That of the value in force explains nothing. */
export function otherValues<All extends RuleSettings, Name extends keyof All & string, Rules>(
  settings: All,
  name: Name,
  rulesOf: (rule: All[Name]["values"][string]["rule"]) => Rules,
): { rules: Rules; follows: Variant }[] {
  return Object.entries(settings[name].values).map(([value, { rule }]) => ({
    rules: rulesOf(rule),
    follows: { [name]: value },
  }));
}

/** Whether the last lines that were run hold this text. */
export function ran(text: string): (seen: Symptom) => unknown {
  return ({ code }) => code?.includes(text);
}

/** Whether the last line that was run gave this value. */
export function gave(value: string | number | boolean): (seen: Symptom) => boolean {
  return (seen) => seen.gave === JSON.stringify(value);
}
