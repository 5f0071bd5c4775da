import type { Case } from "../audit/cases";
import { formattedSources } from "../audit/formatted";
import { jmanCatalog } from "../audit/jman";
import { percentages } from "../audit/jman/styles/percentages";
import type { Sources } from "../model/submission";

function inWalkersAct(name: string, code: string): Case {
  return { name, edits: { "Walker.ts": [["act(gui: JManGUI): void {", `$& ${code}`]] } };
}

const RUNAWAYS = [
  inWalkersAct("an endless loop", "while (gui.getWidth() > 0) {}"),
  inWalkersAct("runaway memory", "for (const all = []; gui; ) all.push(Array(1e5).fill(1));"),
  inWalkersAct("a hang in a built-in", "Array(2 ** 32 - 1).indexOf(1);"),
];

/**
 * A class in which every file is distinct. One in five has a mistake of the audit's, one in a
 * hundred hangs or eats memory, and another draws in a way that takes the most sampling. The
 * rest are the solution and the audit's other styles, by turns.
 */
export async function classOf(size: number): Promise<Sources[]> {
  const formatAll = (cases: Case[]): Promise<Sources[]> =>
    Promise.all(cases.map((one) => formattedSources("jman", one)));
  const styles = jmanCatalog.styles.filter((style) => style !== percentages);
  const correct = await formatAll([{ name: "solution", edits: {} }, ...styles]);
  const sampled = await formatAll([percentages]);
  const faulty = await formatAll(jmanCatalog.mistakes);
  const runaways = await formatAll(RUNAWAYS);
  return Array.from({ length: size }, (_, index) => {
    let sources = correct[index % correct.length];
    if (index % 5 === 4) sources = faulty[Math.floor(index / 5) % faulty.length];
    if (index % 100 === 10) sources = sampled[0];
    if (index % 100 === 52) sources = runaways[Math.floor(index / 100) % runaways.length];
    const own = [...sources].filter(([file]) => !["Color.ts", "Direction.ts"].includes(file));
    return new Map(own.map(([file, text]) => [file, `${text}// Invented student ${index}\n`]));
  });
}
