// npm run submit: formats the code, writes the zip to hand in, and tells what the grader will charge.
import { readFileSync, writeFileSync } from "node:fs";
import path from "node:path";
import { buffer } from "node:stream/consumers";
import { ZipFile } from "yazl";
import type { Manifest } from "../code/assignments";
import { allCharges } from "../code/review";
import { STARTER_ROOT } from "../disk";
import { forEachAssignment } from "./arguments";
import { chargeWarnings, gameWarning, isCapping } from "./caps";
import { includedFiles, testCode, testWarnings } from "./extras";
import { formatWork } from "./formatting";
import { count, findingText, printRemarks } from "./print";
import { passes, runSteps } from "./steps/run";
import { codeOf, pathOf, readWork, type Work } from "./work";

const MAX_LISTED = 12;

/** @param packed - the path on the disk of each file, by its name in the zip */
async function writeZip(file: string, packed: Map<string, string>): Promise<void> {
  const zip = new ZipFile();
  for (const [name, from] of packed) zip.addBuffer(readFileSync(from), name);
  zip.end();
  writeFileSync(file, await buffer(zip.outputStream));
}

function section(title: string, items: string[]): string[] {
  const more = items.length > MAX_LISTED ? [`...and ${items.length - MAX_LISTED} more.`] : [];
  return items.length > 0
    ? [title, ...[...items.slice(0, MAX_LISTED), ...more].map((item) => `  ${item}`)]
    : [];
}

/** What is wrong with the files of the zip, with the gravest last, where it is seen. */
async function warningsFor(
  assignment: Manifest,
  zipped: Work,
  onIncluded: string[],
): Promise<string[]> {
  const { name, verdict, toComplete } = assignment;
  const running = runSteps(assignment);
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
      .filter((charge) => !isCapping(assignment, charge))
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
    ...section("The course asks for these files:", onIncluded),
    ...section("These cost points for your tests:", [...testWarnings(assignment, run), ...failing]),
    ...section("These cost points:", [...(verdict ? [] : steps), ...texts(false)]),
    ...section('These would make the verdict "fix and resubmit":', [
      ...(verdict ? steps : []),
      ...texts(true),
    ]),
    ...chargeWarnings(assignment, charges),
    ...gameWarning(assignment, run).slice(0, unloadable.length > 0 ? 1 : undefined),
    ...section(
      "A file will not load at all, so every check that needs it earns nothing:",
      unloadable,
    ),
  ];
}

export default forEachAssignment(async (assignment, terminal) => {
  const { name, title, zipName, notHandedIn = [] } = assignment;
  const changed = await formatWork(readWork(assignment));
  if (changed.length > 0) terminal.log(`${title}: formatted ${count(changed, "file")}.`);

  // The zip comes first, so that nothing the checks meet can hold it up.
  const work = readWork(assignment);
  const sources = new Map([...work.sources].filter(([file]) => !notHandedIn.includes(file)));
  const zipPath = path.join(STARTER_ROOT, zipName);
  const included = includedFiles(assignment);
  const extras = [...testCode(assignment), ...included.files];
  const packed = new Map([
    ...[...sources.keys()].map((file) => [file, pathOf(assignment, file)] as const),
    ...extras.map((file) => [file, path.join(STARTER_ROOT, name, file)] as const),
  ]);
  await writeZip(zipPath, packed);
  terminal.log(`${title}: wrote ${zipName} with ${count([...packed], "file")}.`);
  for (const file of packed.keys()) terminal.log(`  ${file}`);
  if (!work.hasMisplaced) printRemarks(terminal, work);

  terminal.log("Checking the zip...");
  const warnings = await warningsFor(assignment, { ...work, sources }, included.problems);
  if (warnings.length === 0) {
    terminal.log(
      "No warnings. The grader tries more cases, and staff may read whether each spec is true.",
    );
    terminal.log(`Hand in ${zipPath}\n`);
  } else {
    terminal.log(
      `Warning: this work is not finished. You can hand in ${zipPath} for partial credit.`,
    );
    terminal.log(`After any change, make a new zip: npm run submit -- ${name}\n`);
    terminal.log(`${warnings.join("\n")}\n`);
  }
  return true;
});
