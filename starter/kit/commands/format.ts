// npm run format: lays the code out in the standard way, and ends with status 1 if it cannot.
import { codeOf, readWork } from "../work/sources";
import { count, findingLines, remarkLines } from "../work/wording";
import { forEachAssignment } from "./arguments";
import { formatFiles } from "./formatting";

export default forEachAssignment(async (project, print) => {
  const { name, title } = project.assignment;
  const work = readWork(project);
  print(...remarkLines(work));
  const changed = await formatFiles(project);
  if (changed.length > 0)
    print(`${title}: formatted ${count(changed, "file")}.`, ...changed.map((file) => `  ${file}`));
  const errors = codeOf(work).diagnoses.filter(({ kind }) => kind === "syntax");
  if (errors.length > 0) {
    print(
      `${title}: a syntax error kept ${count(errors, "file")} from being formatted.`,
      ...findingLines(project.assignment, errors),
      `Fix it, then: npm run format -- ${name}\n`,
    );
    return false;
  }
  if (changed.length === 0) print(`${title}: every file is already formatted.`);
  print(`Next: npm run lint -- ${name}\n`);
  return true;
});
