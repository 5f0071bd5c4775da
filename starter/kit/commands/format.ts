// npm run format: lays the code out in the standard way, and ends with status 1 if it cannot.
import { forEachAssignment } from "./arguments";
import { formatWork } from "./formatting";
import { count, printFindings, printRemarks } from "./print";
import { codeOf, readWork } from "./work";

export default forEachAssignment(async (assignment, terminal) => {
  const { name, title } = assignment;
  const work = readWork(assignment);
  printRemarks(terminal, work);
  const changed = await formatWork(work);
  if (changed.length > 0) terminal.log(`${title}: formatted ${count(changed, "file")}.`);
  for (const file of changed) terminal.log(`  ${name}/src/${file}`);
  const errors = codeOf(work).diagnoses.filter(({ kind }) => kind === "syntax");
  if (errors.length > 0) {
    terminal.log(`${title}: a syntax error kept ${count(errors, "file")} from being formatted.`);
    printFindings(terminal, assignment, errors);
    terminal.log(`Fix it, then: npm run format -- ${name}\n`);
    return false;
  }
  if (changed.length === 0) terminal.log(`${title}: every file is already formatted.`);
  terminal.log(`Next: npm run lint -- ${name}\n`);
  return true;
});
