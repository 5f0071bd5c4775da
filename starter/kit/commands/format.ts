// npm run format: lays the code out in the standard way, and ends with status 1 if it cannot.
import { forEachAssignment } from "./arguments";
import { formatWork } from "./formatting";
import { count, printFindings, printRemarks } from "./print";
import { codeOf, readWork } from "./work";

forEachAssignment(async (assignment) => {
  const { name, title } = assignment;
  const work = readWork(assignment);
  printRemarks(work);
  const changed = await formatWork(work);
  if (changed.length > 0) console.log(`${title}: formatted ${count(changed, "file")}.`);
  for (const file of changed) console.log(`  ${name}/src/${file}`);
  const errors = codeOf(work).diagnoses.filter(({ kind }) => kind === "syntax");
  if (errors.length > 0) {
    console.log(`${title}: a syntax error kept ${count(errors, "file")} from being formatted.`);
    printFindings(assignment, errors);
    console.log(`Fix it, then: npm run format -- ${name}\n`);
    process.exitCode = 1;
    return;
  }
  if (changed.length === 0) console.log(`${title}: every file is already formatted.`);
  console.log(`Next: npm run lint -- ${name}\n`);
});
