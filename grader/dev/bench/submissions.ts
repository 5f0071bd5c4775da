import { loadPart } from "../../cli/assignments";
import type { Sources } from "../../model/submission";
import type { Case, Catalog } from "../audit/cases";
import { formattedSources } from "../audit/formatted";

/** The default export of an assignment's audit/bench.ts. */
export interface Bench {
  /** Submissions that hang or eat memory. */
  runaways: Case[];
  /** The style whose odds take the most sampling. */
  sampled: Case;
  /** The text of the one Jest test that the baseline runs. */
  baselineTest: string;
}

export const BENCH = "audit/bench";

/**
 * A class in which every file is distinct. One in five has a mistake of the audit's, one in a
 * hundred hangs or eats memory, and another draws in a way that takes the most sampling. The
 * rest are the solution and the audit's other styles, by turns.
 */
export async function classOf(name: string, size: number): Promise<Sources[]> {
  const [catalog, bench] = [loadPart<Catalog>(name, "audit/index"), loadPart<Bench>(name, BENCH)];
  const formatAll = (cases: Case[]): Promise<Sources[]> =>
    Promise.all(cases.map((one) => formattedSources(name, one)));
  const styles = catalog.styles.filter((style) => style !== bench.sampled);
  const correct = await formatAll([{ name: "solution", edits: {} }, ...styles]);
  const sampled = await formatAll([bench.sampled]);
  const faulty = await formatAll(catalog.mistakes);
  const runaways = await formatAll(bench.runaways);
  return Array.from({ length: size }, (_, index) => {
    let sources = correct[index % correct.length];
    if (index % 5 === 4) sources = faulty[Math.floor(index / 5) % faulty.length];
    if (index % 100 === 10) sources = sampled[0];
    if (index % 100 === 52) sources = runaways[Math.floor(index / 100) % runaways.length];
    return new Map(
      [...sources].map(([file, text]) => [file, `${text}// Invented student ${index}\n`]),
    );
  });
}
