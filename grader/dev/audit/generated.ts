// Submissions that nobody wrote: mutants of every style, and pairs of the catalog's mistakes.
import { categoryOf } from "../../model/result";
import type { Sources } from "../../model/submission";
import { UsageError } from "../../model/usage-error";
import { sourcesOf, type Case, type Catalog, type Mistake } from "./cases";
import { formattedSources } from "./formatted";
import { mutantsOf, mutated } from "./mutants";

export interface Edited {
  name: string;
  sources: Sources;
}

export interface Pair extends Case {
  first: Mistake;
  second: Mistake;
}

/** Steps through a list far from where it started. */
const STRIDE = 37;

/** Each mutant of each style, and one in four of them again with another. */
export async function editsOf(assignment: string, styles: Case[]): Promise<Edited[]> {
  const all: Edited[] = [];
  for (const style of [{ name: "the solution", edits: {} }, ...styles]) {
    const solution = await formattedSources(assignment, style);
    const mutants = await mutantsOf(assignment, solution);
    const pairs = mutants
      .map((one, index) => [one, mutants[(index * STRIDE + 11) % mutants.length]])
      .filter(
        ([a, b], index) => index % 4 === 0 && (a.file !== b.file || a.to < b.from || b.to < a.from),
      );
    for (const some of [...mutants.map((one) => [one]), ...pairs]) {
      const name = `A mutant of ${style.name}, ${some.map((one) => one.name).join(" and ")}`;
      all.push({ name, sources: mutated(solution, some) });
    }
  }
  return all;
}

/** The solution with both mistakes in it, if their edits can be made one after the other. */
function bothOf(assignment: string, first: Mistake, second: Mistake): Case | undefined {
  const textOf = (one: Case): string => String([...sourcesOf(assignment, one)]);
  for (const [base, { edits }] of [
    [first, second],
    [second, first],
  ]) {
    const both = { name: `A pair: ${first.name} with ${second.name}`, base, edits };
    try {
      if (![first, second].map(textOf).includes(textOf(both))) return both;
    } catch (error) {
      // One has replaced the text that the other changes.
      if (!(error instanceof UsageError)) throw error;
    }
  }
  return undefined;
}

/** Pairs of rule mistakes that cost different checks: all in one file, and some in two. */
export function pairsOf(assignment: string, { mistakes, masking = [] }: Catalog): Pair[] {
  const usable = mistakes.filter(
    ({ base, fails, blocks }) =>
      !base && !blocks && fails.every((id) => categoryOf(id) === "rules"),
  );
  const share = (one: string[], other: string[]): boolean => one.some((it) => other.includes(it));
  const masks = ({ name: one }: Mistake, { name: other }: Mistake): boolean =>
    masking.some(([a, b]) => a.test(one) && b.test(other));
  return usable
    .flatMap((first, index) => usable.slice(index + 1).map((second) => ({ first, second })))
    .filter(({ first, second }) => !share(first.fails, second.fails))
    .filter(
      ({ first, second }, index) =>
        index % 7 === 0 || share(Object.keys(first.edits), Object.keys(second.edits)),
    )
    .filter(({ first, second }) => !masks(first, second) && !masks(second, first))
    .flatMap(({ first, second }) => {
      const both = bothOf(assignment, first, second);
      return both ? { ...both, first, second } : [];
    });
}
