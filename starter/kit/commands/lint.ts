// npm run lint: lists type errors and lint findings, and ends with status 1 if there are any.
import { chosenAssignments } from "./arguments";
import { count, printFindings } from "./code/findings";
import { lintFindings, typeErrors } from "./code/problems";
import { programOf } from "./code/sources";

for (const { name, title } of chosenAssignments(process.argv.slice(2))) {
  const errors = typeErrors(name, programOf(name));
  const findings = lintFindings(name);
  if (errors.length + findings.length === 0) {
    console.log(`${title}: no type errors and no lint findings.`);
    console.log(`Next: npm test -- ${name}\n`);
    continue;
  }
  console.log(`${title}: ${count(errors, "type error")} and ${count(findings, "lint finding")}.`);
  printFindings([...errors, ...findings]);
  console.log(`Start with the first, which may cause others. Then: npm run lint -- ${name}\n`);
  process.exitCode = 1;
}
