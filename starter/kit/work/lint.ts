// What is wrong with the code and its design, as `npm run lint` lists it.
import { placeText, type Finding } from "../code/findings";
import { designCharges, diagnosesOn } from "../code/review";
import { chargeWarnings, gameWarning, isCapping } from "./caps";
import type { Project } from "./project";
import { codeOf, readWork } from "./sources";
import type { StepsRun } from "./steps";
import { count, findingLines, remarkLines } from "./wording";

export interface Listing {
  findings: Finding[];
  lines: string[];
}

/** @param playing - a run that includes the games of game.playable */
export async function lintListing(project: Project, playing: Promise<StepsRun>): Promise<Listing> {
  const { assignment } = project;
  const work = readWork(project);
  const code = codeOf(work);
  // A file that cannot load causes errors wherever it is used, so nothing else is listed beside it.
  const blockers = code.diagnoses.filter(({ stopsLoading }) => stopsLoading);
  const diagnoses = blockers.length > 0 ? blockers : diagnosesOn(code);
  // The diagnosis of a line says it better than a lint rule does.
  const diagnosed = new Set(diagnoses.map(placeText));
  const charges = (blockers.length > 0 ? [] : await designCharges(code)).filter(
    (charge) => charge.check !== "design.format" && !diagnosed.has(placeText(charge)),
  );
  const findings = [...diagnoses, ...charges];
  const sum =
    findings.length === 0
      ? "no type errors and no lint findings"
      : `${count(findings, "thing")} to fix`;
  const lines = [
    ...remarkLines(work),
    `${assignment.title}: ${sum}.`,
    ...findingLines(assignment, [
      ...diagnoses,
      ...charges.filter((one) => !isCapping(project, one)),
    ]),
    ...chargeWarnings(project, charges),
    // A diagnosis may well be the cause, and says it better.
    ...gameWarning(project, await playing).slice(0, diagnoses.length > 0 ? 1 : undefined),
  ];
  return { findings, lines };
}
