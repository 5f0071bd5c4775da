import { loadPart } from "../../cli/assignments";
import { categoryOf } from "../../model/result";
import type { Sources } from "../../model/submission";
import { restyle, type Case, type Catalog } from "../audit/cases";
import { formattedSources } from "../audit/formatted";

/** The default export of an assignment's audit/bench.ts. */
export interface Bench {
  /** Submissions that hang or eat memory. */
  runaways: Case[];
  /** Submissions, right or wrong, that draw again in each branch or call Math.random in odd ways. */
  redrawing: Case[];
  /** The text of the one Jest test that the baseline runs. */
  baselineTest: string;
}

export const BENCH = "audit/bench";

export interface Kind {
  name: string;
  sources: Sources;
}

/** What a class is made of. */
export async function kindsOf(
  name: string,
): Promise<Record<"correct" | "faulty" | "redrawing" | "runaways", Kind[]>> {
  const { styles, mistakes, restyled } = loadPart<Catalog>(name, "audit/index");
  const { redrawing, runaways } = loadPart<Bench>(name, BENCH);
  const all = (cases: Case[]): Promise<Kind[]> =>
    Promise.all(
      cases.map(async (one) => ({ name: one.name, sources: await formattedSources(name, one) })),
    );
  const faulty = [...restyled.map((one) => restyle(mistakes, one)), ...mistakes].filter(
    ({ fails, says }) =>
      fails.some((id) => categoryOf(id) === "rules") && !/endless|never finishes/.test(says.source),
  );
  return {
    correct: await all([{ name: "the solution", edits: {} }, ...styles]),
    faulty: await all(faulty),
    redrawing: await all(redrawing),
    runaways: await all(runaways),
  };
}

/**
 * A class in which every file is distinct. Two in three have a rule mistake, and the rest are the
 * solution and the other styles. One in twelve is then replaced by one that redraws, and one in a
 * hundred by one that hangs or eats memory.
 */
export async function classOf(name: string, size: number): Promise<Sources[]> {
  const { correct, faulty, redrawing, runaways } = await kindsOf(name);
  const turns = new Map<Kind[], number>();
  return Array.from({ length: size }, (_, index) => {
    let kinds = index % 3 === 0 ? correct : faulty;
    if (index % 12 === 7) kinds = redrawing;
    if (index % 100 === 52) kinds = runaways;
    const turn = turns.get(kinds) ?? 0;
    turns.set(kinds, turn + 1);
    const { sources } = kinds[turn % kinds.length];
    return new Map(
      [...sources].map(([file, text]) => [file, `${text}// Invented student ${index}\n`]),
    );
  });
}
