// npm run submit: formats the code, writes the zip to hand in, and warns about what is unfinished.
import { writeFileSync } from "node:fs";
import path from "node:path";
import { buffer } from "node:stream/consumers";
import { ZipFile } from "yazl";
import { STARTER_ROOT, type Assignment } from "../code/assignments";
import { chosenAssignments } from "./arguments";
import { count } from "./code/findings";
import { formatSources } from "./code/formatting";
import { lintFindings, typeErrors } from "./code/problems";
import { programOf, sourceFiles } from "./code/sources";
import { undocumented } from "./code/undocumented";
import { unfinishedSteps } from "./steps/run";

/** Returns the names in the zip, which are paths from src/. */
async function writeZip({ name, zipName, notHandedIn = [] }: Assignment): Promise<string[]> {
  const entries = sourceFiles(name)
    .map((file) => path.posix.relative(`${name}/src`, file))
    .filter((entry) => !notHandedIn.includes(entry));
  const zip = new ZipFile();
  for (const entry of entries) zip.addFile(path.join(STARTER_ROOT, name, "src", entry), entry);
  zip.end();
  writeFileSync(path.join(STARTER_ROOT, zipName), await buffer(zip.outputStream));
  return entries;
}

/** Each kind of unfinished work, with the command that shows it in full. */
async function warningsFor(name: string): Promise<string[]> {
  const program = programOf(name);
  const steps = await unfinishedSteps(name);
  const warn = (items: unknown[], noun: string, command: string): string[] =>
    items.length > 0 ? [`${count(items, noun)}. See: npm ${command} -- ${name}`] : [];
  return [
    ...warn(steps, "unfinished step", "test"),
    ...steps.map((step) => `  ${step}`),
    ...warn(typeErrors(name, program), "type error", "run lint"),
    ...warn(lintFindings(name), "lint finding", "run lint"),
    ...warn(undocumented(name, program), "missing or incomplete spec", "run docs"),
  ];
}

for (const assignment of chosenAssignments(process.argv.slice(2))) {
  const { name, title, zipName } = assignment;
  const { changed } = await formatSources(name);
  if (changed.length > 0) console.log(`${title}: formatted ${count(changed, "file")}.`);

  // The zip comes first, so that nothing the checks meet can hold it up.
  const entries = await writeZip(assignment);
  console.log(`${title}: wrote ${zipName} with ${count(entries, "file")}.`);
  for (const entry of entries) console.log(`  ${entry}`);

  console.log("Checking your work...");
  const warnings = await warningsFor(name);
  const zipPath = path.join(STARTER_ROOT, zipName);
  if (warnings.length === 0) {
    console.log("No warnings. The grader checks more cases than these checks do.");
    console.log(`Hand in ${zipPath}\n`);
  } else {
    console.log("Warning: this work is not finished.");
    for (const warning of warnings) console.log(`  ${warning}`);
    console.log(`You can hand in ${zipPath} as it is, for partial credit.`);
    console.log(`After any change, make a new zip: npm run submit -- ${name}\n`);
  }
}
