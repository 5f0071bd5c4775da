// What each grade has to be, in the plainest terms. It shares no code with the product.

export interface Work {
  code: string;
  score: number;
  people: string[];
}

export interface Decided {
  people: string[];
  code: string;
  round: number;
  /** "score", "quality", "magic", or the words of a comment. A mere retraction has none. */
  thing?: string;
  value?: number;
  replaces: Decided[];
}

/** What one copy of the class's folder has been told. */
export interface Known {
  rounds: Work[][];
  decisions: Set<Decided>;
}

export const QUALITY = 10;
export const MAGIC = 3;

export function latestWork({ rounds }: Known, person: string) {
  const round = rounds.findLastIndex((all) => all.some(({ people }) => people.includes(person)));
  return { ...rounds[round].find(({ people }) => people.includes(person))!, round: round + 1 };
}

/** The decisions about a person that nothing has replaced, on any code. */
export function standing({ rounds, decisions }: Known, person: string) {
  const own = [...decisions].filter(
    (one) => one.people.includes(person) && one.round <= rounds.length,
  );
  return own.filter((one) => one.thing && !own.some(({ replaces }) => replaces.includes(one)));
}

export function on(
  known: Known,
  person: string,
  thing: string,
  code = latestWork(known, person).code,
) {
  return standing(known, person).filter((one) => one.code === code && one.thing === thing);
}

/** Undefined while staff have something to settle or to mark. */
export function gradeOf(known: Known, person: string): number | undefined {
  const { code, score } = latestWork(known, person);
  const all = standing(known, person);
  const valuesOf = (thing: string) => [
    ...new Set(on(known, person, thing).map(({ value }) => value!)),
  ];
  const things = new Set(all.filter((one) => one.code === code).map(({ thing }) => thing!));
  const comments = [...things].filter((thing) => !["score", "quality", "magic"].includes(thing));
  if (["score", ...comments].some((thing) => valuesOf(thing).length > 1)) return undefined;
  const points = comments.reduce((sum, thing) => sum + valuesOf(thing)[0], 0);
  if (things.has("score")) return Math.max(0, valuesOf("score")[0] + points);

  const isAsked = all.some(({ thing }) => thing === "score");
  const isMarked = things.has("quality") || things.has("magic");
  if (isAsked || !isMarked || valuesOf("quality").length > 1) return undefined;
  const quality = Math.max(
    0,
    (valuesOf("quality")[0] ?? QUALITY) - (things.has("magic") ? MAGIC : 0),
  );
  return Math.max(0, score + quality + points);
}
