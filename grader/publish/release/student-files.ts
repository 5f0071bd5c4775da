import fs from "node:fs";
import { CAPS_FILE, RELEASES_FILE } from "../../../starter/kit/work/project";
import { adapted } from "../../files/adapt";
import { adaptableFiles, kitPath, markedText, type Side } from "../../files/kit";
import type { Assignment } from "../../judging/assignment";
import { choicesOf } from "../../model/variant";
import { gradesTests, type Rubric } from "../../scoring/rubric";
import { changesUnder } from "./changes";
import { keptForPackage, kitFiles, type Files } from "./files";
import { releasedHandout } from "./handout";
import { withStepsOn } from "./steps";
import { studentsRecord } from "./updates";

/** Files that working in starter/ leaves behind. They may hold a solution. */
const LEFTOVERS = String.raw`(^|/)(node_modules|api-docs|\.git|\.DS_Store)$|\.zip$`;

const json = (value: object): string => `${JSON.stringify(value, null, 2)}\n`;

/** The texts of one side under a rubric, by their paths below it. The proof names what does not fit. */
export function adaptedFiles(
  side: Side,
  assignment: Assignment,
  rubric: Rubric,
): Map<string, string> {
  const changes = changesUnder(assignment, rubric);
  return new Map(
    adaptableFiles(side, assignment.name, changes).map((file) => [
      file.slice(side.length + 1),
      adapted(file, markedText(file), changes).text,
    ]),
  );
}

/** The starter for one assignment, with the rubric applied. `all` names every assignment. */
export async function studentFiles(
  assignment: Assignment,
  all: string[],
  rubric: Rubric,
): Promise<Files> {
  const { name, settings, variant } = assignment;
  const others = all.filter((other) => other !== name).map((other) => `^${other}$`);
  const whole: Files = new Map([
    ...kitFiles("starter", new RegExp([LEFTOVERS, ...others].join("|"))),
    ...adaptedFiles("starter", assignment, rubric),
  ]);
  const files = withStepsOn(whole, assignment, rubric);
  for (const { picture } of choicesOf(settings, variant)) {
    if (!picture) continue;
    files.set(
      `${name}/screenshot.png`,
      fs.readFileSync(kitPath("grader", "assignments", name, picture)),
    );
  }
  const [handout, manifest] = [`${name}/HANDOUT.md`, `${name}/assignment.json`];
  files.set(handout, await releasedHandout(String(files.get(handout)), rubric));
  files.set(`${name}/${CAPS_FILE}`, json(rubric.caps ?? {}));
  files.set(`${name}/${RELEASES_FILE}`, studentsRecord(name, changesUnder(assignment, rubric)));
  const terms = {
    off: rubric.off.length > 0 ? rubric.off : undefined,
    variant,
    include: rubric.include,
    gradesTests: gradesTests(rubric) || undefined,
  };
  if (Object.values(terms).some(Boolean))
    files.set(manifest, json({ ...JSON.parse(String(files.get(manifest))), ...terms }));
  return files
    .set(".gitignore", keptForPackage("starter/.gitignore", "starter.gitignore"))
    .set(
      "README.md",
      String(files.get("README.md")).replace("`HANDOUT.md`", `[${handout}](${handout})`),
    );
}
