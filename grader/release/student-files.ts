import { LAYOUTS } from "../assignments/layouts";
import { withPoints } from "../scoring/points-table";
import type { Rubric } from "../scoring/rubric";
import { keptForPackage, kitFiles, type Files } from "./files";

/** What is left by working in starter/, and may hold a solution. */
const LEFTOVERS = String.raw`(^|/)(node_modules|api-docs|\.git|\.DS_Store)$|\.zip$`;

function withCourse(handout: string, { course, due, handIn }: Rubric): string {
  const facts = [course && `**${course}**`, due && `Due: ${due}`, handIn && `Hand in: ${handIn}`];
  const list = facts.flatMap((fact) => (fact ? `- ${fact}\n` : [])).join("");
  return handout
    .replace(/^# .*\n/, (title) => (list ? `${title}\n${list}` : title))
    .replace(/^## Handing in\n/m, (heading) =>
      handIn ? `${heading}\nWhere: ${handIn}\n` : heading,
    );
}

/** The starter with one assignment only, and its handout filled in from the rubric. */
export function studentFiles(assignment: string, rubric: Rubric): Files {
  const others = Object.keys(LAYOUTS).filter((name) => name !== assignment);
  const files = kitFiles(
    "starter",
    new RegExp([LEFTOVERS, ...others.map((name) => `^${name}$`)].join("|")),
  );
  const handout = `${assignment}/HANDOUT.md`;
  const text = String(files.get(handout)).replaceAll("\r\n", "\n");
  files.set(handout, withCourse(withPoints(text, rubric), rubric));
  return files.set(".gitignore", keptForPackage("starter.gitignore"));
}
