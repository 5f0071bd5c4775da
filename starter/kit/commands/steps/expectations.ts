// Helpers for the step checks. Your own tests may use them too.

/** Enough tries to measure odds to well within 0.01. */
export const TRIES = 100_000;

/** Fewer tries, for a check in which each try starts a whole game. */
export const GAMES = 25_000;

/** The handouts allow odds to be off by 0.02. The other 0.01 is for luck. */
const TOLERANCE = 0.03;

/** Fails unless `hits` out of `tries` is close to the share `expected`. */
export function expectOdds(what: string, hits: number, tries: number, expected: number): void {
  const share = tries === 0 ? 0 : hits / tries;
  if (Math.abs(share - expected) > TOLERANCE) {
    const percent = (value: number): string => `${Math.round(value * 100)}%`;
    throw new Error(`${what} ${percent(share)} of the time. It should be ${percent(expected)}.`);
  }
}

/** Fails unless a text shows each of the numbers, in any order and any wording. */
export function expectNumbers(text: string, numbers: number[]): void {
  // The codes that color a terminal's text have digits too.
  const shown = (`${text}`.replace(/\p{Cc}\[[\d;]*m/gu, "").match(/\d+/g) ?? []).map(Number);
  const missing = numbers.filter((number) => !shown.includes(number));
  if (missing.length > 0) {
    throw new Error(`The text "${text}" should also show ${missing.join(" and ")}.`);
  }
}
