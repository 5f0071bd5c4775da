// Submissions that nobody wrote: mutants of every style, and pairs of the catalog's mistakes.
import { categoryOf } from "../../model/result";
import type { Sources } from "../../model/submission";
import type { Case, Edits, Mistake } from "./cases";
import { formattedSources } from "./formatted";
import { mutantsOf, mutated } from "./mutants";

export interface Edited {
  name: string;
  sources: Sources;
}

export interface Pair {
  name: string;
  first: Mistake;
  second: Mistake;
  edits: Edits;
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

/** Pairs of rule mistakes that are independent: they share no file and no check. */
export function pairsOf(mistakes: Mistake[]): Pair[] {
  const usable = mistakes.filter(
    ({ base, fails, blocks }) =>
      !base && !blocks && fails.every((id) => categoryOf(id) === "rules"),
  );
  const touched = ({ edits, fails }: Mistake): string[] => [...Object.keys(edits), ...fails];
  return usable
    .flatMap((first, index) => usable.slice(index + 1).map((second) => ({ first, second })))
    .filter(({ first, second }) => !touched(first).some((one) => touched(second).includes(one)))
    .filter((_, index) => index % 7 === 0)
    .map((pair) => ({
      ...pair,
      name: `A pair: ${pair.first.name} with ${pair.second.name}`,
      edits: { ...pair.first.edits, ...pair.second.edits },
    }));
}
