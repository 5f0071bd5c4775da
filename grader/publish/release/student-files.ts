import { withPoints } from "../../scoring/points-table";
import type { Rubric } from "../../scoring/rubric";
import { keptForPackage, kitFiles, type Files } from "./files";

/** What is left by working in starter/, and may hold a solution. */
const LEFTOVERS = String.raw`(^|/)(node_modules|api-docs|\.git|\.DS_Store)$|\.zip$`;

/** Markdown that shows a text as it is. A web address is left alone, to become a link. */
function literal(text: string): string {
  return text
    .replace(/https?:\/\/[^\s<>]+|[\\`*_[\]<>&~#]/g, (found) =>
      found.length > 1 ? found : `\\${found}`,
    )
    .replace(/\s*\n\s*/g, "<br>");
}

function withCourse(handout: string, rubric: Rubric): string {
  const [course, due, handIn] = [rubric.course, rubric.due, rubric.handIn].map((text = "") =>
    literal(text),
  );
  const facts = [
    course && `Course: ${course}`,
    due && `Due: ${due}`,
    handIn && `Hand in: ${handIn}`,
  ];
  const list = facts.flatMap((fact) => (fact ? `- ${fact}\n` : [])).join("");
  return handout
    .replace(/^# .*\n/, (title) => (list ? `${title}\n${list}` : title))
    .replace(/^## Handing in\n/m, (heading) =>
      handIn ? `${heading}\nWhere: ${handIn}\n` : heading,
    );
}

/** The starter with one of `all` the assignments, and its handout filled in from the rubric. */
export function studentFiles(assignment: string, all: string[], rubric: Rubric): Files {
  const others = all.filter((name) => name !== assignment);
  const files = kitFiles(
    "starter",
    new RegExp([LEFTOVERS, ...others.map((name) => `^${name}$`)].join("|")),
  );
  const handout = `${assignment}/HANDOUT.md`;
  const text = String(files.get(handout)).replaceAll("\r\n", "\n");
  files.set(handout, withCourse(withPoints(text, rubric), rubric));
  const start = `Start with [${handout}](${handout}):`;
  files.set("README.md", String(files.get("README.md")).replace(/Each assignment [^:]*:/, start));
  return files.set(".gitignore", keptForPackage("starter/.gitignore", "starter.gitignore"));
}
