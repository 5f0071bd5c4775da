import { loadPart } from "../../cli/assignments";
import { zipOf } from "../../files/zip";
import { categoryOf } from "../../model/result";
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

/**
 * An invented class in which every file is distinct. Two in three have a rule mistake, and the rest
 * are the solution and the other styles. One in twelve is then replaced by a submission that
 * redraws, and one in a hundred by a runaway.
 */
export async function canvasDownload(name: string, size: number): Promise<Buffer> {
  const catalog = loadPart<Catalog>(name, "audit/index");
  const bench = loadPart<Bench>(name, BENCH);
  const mistakes = [
    ...catalog.restyled.map((one) => restyle(catalog.mistakes, one)),
    ...catalog.mistakes,
  ].filter(
    ({ fails, says }) =>
      fails.some((id) => categoryOf(id) === "rules") && !/endless|never finishes/.test(says.source),
  );
  const correct: Case[] = [{ name: "the solution", edits: {} }, ...catalog.styles];

  const taken = new Map<Case[], number>();
  const uploads: [string, Buffer][] = [];
  for (let index = 0; index < size; index++) {
    let cases = index % 3 === 0 ? correct : mistakes;
    if (index % 12 === 7) cases = bench.redrawing;
    if (index % 100 === 52) cases = bench.runaways;
    const turn = taken.get(cases) ?? 0;
    taken.set(cases, turn + 1);
    const sources = await formattedSources(name, cases[turn % cases.length]);
    const zip = await zipOf(
      [...sources].map(([file, text]) => [file, `${text}// Invented student ${index}\n`]),
    );
    uploads.push([`invented_${10000 + index}_${50000 + index}_work.zip`, zip]);
  }
  return zipOf(uploads);
}
