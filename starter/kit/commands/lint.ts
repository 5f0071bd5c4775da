// npm run lint: lists what is wrong with the code and its design, and ends with status 1 if any is.
import { placeText } from "../code/findings";
import { designCharges } from "../code/review";
import { forEachAssignment } from "./arguments";
import { count, printFindings, printRemarks } from "./print";
import { codeOf, readWork } from "./work";

export default forEachAssignment(async (assignment, terminal) => {
  const { name, title } = assignment;
  const work = readWork(assignment);
  printRemarks(terminal, work);
  const code = codeOf(work);
  // The diagnosis of a line says it better than a lint rule does.
  const diagnosed = new Set(code.diagnoses.map(placeText));
  const charges = (await designCharges(code)).filter(
    (charge) => charge.check !== "design.format" && !diagnosed.has(placeText(charge)),
  );
  const findings = [...code.diagnoses, ...charges];
  if (findings.length === 0) {
    terminal.log(`${title}: no type errors and no lint findings.`);
    terminal.log(`Next: npm test -- ${name}\n`);
    return true;
  }
  terminal.log(`${title}: ${count(findings, "thing")} to fix.`);
  printFindings(terminal, assignment, findings);
  terminal.log(`Start with the first, which may cause others. Then: npm run lint -- ${name}\n`);
  return false;
});
