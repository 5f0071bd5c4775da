// npm run lint: lists what is wrong with the code and its design, and ends with status 1 if any is.
import { placeText } from "../code/findings";
import { designCharges, diagnosesOn } from "../code/review";
import { forEachAssignment } from "./arguments";
import { chargeWarnings, gameWarning, isCapping } from "./caps";
import { count, printFindings, printRemarks } from "./print";
import { runSteps } from "./steps/run";
import { codeOf, readWork } from "./work";

export default forEachAssignment(async (assignment, terminal) => {
  const { name, title } = assignment;
  const playing = runSteps(assignment, []);
  const work = readWork(assignment);
  printRemarks(terminal, work);
  const code = codeOf(work);
  // A file that cannot load causes errors wherever it is used, so nothing else is listed beside it.
  const blockers = code.diagnoses.filter(({ stopsLoading }) => stopsLoading);
  const diagnoses = blockers.length > 0 ? blockers : diagnosesOn(code);
  // The diagnosis of a line says it better than a lint rule does.
  const diagnosed = new Set(diagnoses.map(placeText));
  const charges = (blockers.length > 0 ? [] : await designCharges(code)).filter(
    (charge) => charge.check !== "design.format" && !diagnosed.has(placeText(charge)),
  );
  const findings = [...diagnoses, ...charges.filter((one) => !isCapping(assignment, one))];
  const capping = charges.filter((one) => isCapping(assignment, one));
  const all = [...findings, ...capping];
  const isClean = all.length === 0;
  terminal.log(
    `${title}: ${isClean ? "no type errors and no lint findings" : `${count(all, "thing")} to fix`}.`,
  );
  printFindings(terminal, assignment, findings);
  const warnings = [
    ...chargeWarnings(assignment, capping),
    // A diagnosis may well be the cause, and says it better.
    ...gameWarning(assignment, await playing).slice(0, diagnoses.length > 0 ? 1 : undefined),
  ];
  for (const line of warnings) terminal.log(line);
  terminal.log(
    isClean
      ? `Next: npm test -- ${name}\n`
      : `Start with the first, which may cause others. Then: npm run lint -- ${name}\n`,
  );
  return isClean;
});
