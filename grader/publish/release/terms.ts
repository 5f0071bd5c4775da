// Remembers what the first release into a folder asked of students, and warns of one that differs.
import path from "node:path";
import { PRIVATE, type OutFolder } from "../../files/out-folder";
import { variantText } from "../../model/variant";
import { capsOf } from "../../scoring/caps";
import { maximumsOf, type Rubric } from "../../scoring/rubric";

export const rulesText = ({ variant }: Rubric): string =>
  variant ? variantText(variant) : "the original ones";

const listed = (numbers: Record<string, number>): string =>
  Object.entries(numbers).sort().join(" ");

/** Each term, as a line of the record and in words. An older record has only the first line. */
const TERMS: [line: (rubric: Rubric) => string, words: (line: string) => string][] = [
  [rulesText, (line) => `other rules (${line})`],
  [({ off }) => off.toSorted().join(", "), (line) => `other checks off (${line || "none"})`],
  [(rubric) => listed(maximumsOf(rubric)), () => "other points"],
  [(rubric) => listed(capsOf(rubric)), () => "other caps"],
];

/** Gives a warning if the terms differ. They stay on record until the instructor removes them. */
export function compareTerms(out: OutFolder, name: string, rubric: Rubric): string[] {
  const file = `${PRIVATE}/${name}-rules.txt`;
  const now = TERMS.map(([line]) => line(rubric));
  const first = out.read(file)?.toString().split("\n");
  if (!first) out.replace(file, now.join("\n"));
  const others = (first ?? [])
    .slice(0, now.length)
    .flatMap((line, index) => (line === now[index] ? [] : TERMS[index][1](line)));
  if (others.length === 0) return [];
  return [
    `The first release here had ${new Intl.ListFormat("en").format(others)}. If students have begun on that one, give them none of this, and release again with its --rubric. If you mean the change, delete ${path.join(out.root, file)} and release again.`,
  ];
}
