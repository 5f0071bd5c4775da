// Picks a hint about the likely cause of what a student's code did wrong.

/** The probability of each event, by its name. */
export type Odds = Record<string, number>;

/** What a failed expectation saw. A game's own matchers add to it. */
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

/** A mistake that students are known to make, and its hint. */
export interface KnownMistake<Seen, Game> {
  /**
   * Whether the code makes this mistake. It may run the code again. If absent, any failure matches.
   */
  when?(seen: Symptom & Seen, game: Game): unknown;
  /** Set if the mistake shows as a thrown error, caused by a wrong value. */
  crash?: true;
  /** Set if the symptom means that the code is not written yet. */
  isUnwritten?: true;
  hint: string | ((seen: Symptom & Seen, game: Game) => string);
}

/** By check id. The first that fits is used. */
export type Hints<Seen, Game> = Record<string, KnownMistake<Seen, Game>[]>;

/** Only these errors get a hint. Others, such as an unknown name, explain themselves. */
const WRONG_VALUE = /undefined|null|convert to object|^Error:/;

export function hintFor<Seen, Game>(
  known: KnownMistake<Seen, Game>[],
  symptom: Symptom,
  game: Game,
): { hint: string; isUnwritten?: true } | undefined {
  const seen = symptom as Symptom & Seen;
  const hasCrashed = seen.error !== undefined;
  if (hasCrashed && !WRONG_VALUE.test(String(seen.error))) return undefined;
  const found = known.find(
    ({ crash = false, when }) => crash === hasCrashed && (!when || when(seen, game)),
  );
  if (!found) return undefined;
  const { hint, isUnwritten } = found;
  return { hint: typeof hint === "function" ? hint(seen, game) : hint, isUnwritten };
}

/** Whether the last lines that were run hold this text. */
export function ran(text: string): (seen: Symptom) => unknown {
  return ({ code }) => code?.includes(text);
}

/** Whether the last line that was run gave this value. */
export function gave(value: string | number | boolean): (seen: Symptom) => boolean {
  return (seen) => seen.gave === JSON.stringify(value);
}
