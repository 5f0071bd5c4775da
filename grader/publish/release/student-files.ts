import fs from "node:fs";
import { CAPS_FILE } from "../../../starter/kit/disk";
import { changedStarterFiles, kitPath } from "../../files/kit";
import type { Assignment } from "../../judging/assignment";
import { choicesOf } from "../../model/variant";
import { withPoints } from "../../scoring/points-table";
import type { Rubric } from "../../scoring/rubric";
import { keptForPackage, kitFiles, type Files } from "./files";
import { withoutCheckComments, withoutChecksOff } from "./steps-off";

/** Files that working in starter/ leaves behind. They may hold a solution. */
const LEFTOVERS = String.raw`(^|/)(node_modules|api-docs|\.git|\.DS_Store)$|\.zip$`;

/** Escapes a text for Markdown. A web address is left alone, so that it becomes a link. */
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

/** The starter for one assignment, with the rubric applied. `all` names every assignment. */
export function studentFiles(assignment: Assignment, all: string[], rubric: Rubric): Files {
  const { name, settings, variant } = assignment;
  const others = all.filter((other) => other !== name).map((other) => `^${other}$`);
  const files = new Map([
    ...kitFiles("starter", new RegExp([LEFTOVERS, ...others].join("|"))),
    ...changedStarterFiles(name),
  ]);
  for (const { picture } of choicesOf(settings, variant)) {
    if (!picture) continue;
    files.set(
      `${name}/screenshot.png`,
      fs.readFileSync(kitPath("grader", "assignments", name, picture)),
    );
  }
  const handout = `${name}/HANDOUT.md`;
  const text = String(files.get(handout)).replaceAll("\r\n", "\n");
  files.set(handout, withCourse(withPoints(text, rubric), rubric));
  files.set(`${name}/${CAPS_FILE}`, `${JSON.stringify(rubric.caps ?? {}, null, 2)}\n`);
  const start = `Start with [${handout}](${handout}):`;
  files.set("README.md", String(files.get("README.md")).replace(/Each assignment [^:]*:/, start));
  files.set(".gitignore", keptForPackage("starter/.gitignore", "starter.gitignore"));
  return withoutCheckComments(withoutChecksOff(files, assignment, rubric));
}
