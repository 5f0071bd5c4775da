// What goes in the zip to hand in, and what the grader will charge for it.
import { allCharges } from "../code/review";
import { chargeWarnings, gameWarning, isCapping } from "./caps";
import { includedFiles, testCode, testWarnings } from "./extras";
import type { Project } from "./project";
import { codeOf, readWork, type Work } from "./sources";
import { passes, runSteps } from "./steps";
import { count, findingText, remarkLines } from "./wording";

const MAX_LISTED = 12;

export const NO_WARNINGS =
  "No warnings. The grader tries more cases, and staff may read whether each spec is true.";

function zippedWork(project: Project): Work {
  const { notHandedIn = [] } = project.assignment;
  const work = readWork(project);
  const sources = new Map([...work.sources].filter(([file]) => !notHandedIn.includes(file)));
  return { ...work, sources };
}

/** The path of each file to hand in, by its name in the zip, and the lines that list them. */
export function handInFiles(project: Project): { paths: Map<string, string>; lines: string[] } {
  const { name, title, zipName } = project.assignment;
  const work = zippedWork(project);
  const extras = [...testCode(project), ...includedFiles(project).files];
  const paths = new Map([
    ...[...work.sources.keys()].map((file) => [file, `${name}/src/${file}`] as const),
    ...extras.map((file) => [file, `${name}/${file}`] as const),
  ]);
  const lines = [
    `${title}: wrote ${zipName} with ${count([...paths], "file")}.`,
    ...[...paths.keys()].map((file) => `  ${file}`),
    ...(work.hasMisplaced ? [] : remarkLines(work)),
  ];
  return { paths, lines };
}

function section(title: string, items: string[]): string[] {
  const more = items.length > MAX_LISTED ? [`...and ${items.length - MAX_LISTED} more.`] : [];
  return items.length > 0
    ? [title, ...[...items.slice(0, MAX_LISTED), ...more].map((item) => `  ${item}`)]
    : [];
}

/** What is wrong with the files of the zip, with the gravest last, where it is seen. */
export async function handInWarnings(project: Project): Promise<string[]> {
  const { assignment } = project;
  const zipped = zippedWork(project);
  const { name, verdict, toComplete } = assignment;
  const running = runSteps(project);
  const code = codeOf(zipped);
  const broken = code.diagnoses.filter(({ stopsLoading, lacksFile }) => stopsLoading || lacksFile);
  const charges = (await allCharges(code)).filter(
    ({ file, text }) => zipped.sources.has(file) && !broken.some((one) => one.text === text),
  );
  const run = await running;
  const steps = run.steps
    .filter((file) => !passes(file))
    .map(({ step }) => `Unfinished: ${step}. See: npm test -- ${name}`);
  const ownChecks = assignment.gradesTests ? run.own.flatMap(({ checks }) => checks) : [];
  const failing = ownChecks
    .filter(({ error }) => error !== undefined)
    .map(({ title }) => `${JSON.stringify(title)} fails. Either it or your code is wrong.`);
  if (assignment.gradesTests && ownChecks.length <= 1)
    failing.push(
      `Your tests are graded, and there is at most one. See "Your own tests" in the handout.`,
    );
  const texts = (isDecisive: boolean): string[] =>
    charges
      .filter((charge) => !isCapping(project, charge))
      .filter(({ check }) => !!verdict?.includes(check) === isDecisive)
      .map((charge) => `${findingText(assignment, charge)} [${charge.check}]`);
  const unloadable = [
    ...toComplete
      .filter((file) => !zipped.sources.has(file))
      .map((file) => `${name}/src/${file} is missing.`),
    ...broken.map((finding) => findingText(assignment, finding)),
  ];
  return [
    ...section("These are not in the zip:", zipped.hasMisplaced ? zipped.remarks : []),
    ...section("The course asks for these files:", includedFiles(project).problems),
    ...section("These cost points for your tests:", [...testWarnings(project, run), ...failing]),
    ...section("These cost points:", [...(verdict ? [] : steps), ...texts(false)]),
    ...section('These would make the verdict "fix and resubmit":', [
      ...(verdict ? steps : []),
      ...texts(true),
    ]),
    ...chargeWarnings(project, charges),
    ...gameWarning(project, run).slice(0, unloadable.length > 0 ? 1 : undefined),
    ...section(
      "A file will not load at all, so every check that needs it earns nothing:",
      unloadable,
    ),
  ];
}
