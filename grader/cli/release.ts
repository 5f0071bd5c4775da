import path from "node:path";
import { assignmentNames } from "./assignments";
import type { Assignment } from "../judging/assignment";
import { OutFolder, PRIVATE } from "../files/out-folder";
import { grade } from "../judging/grade";
import { kitSources } from "../files/kit";
import { UsageError } from "../model/usage-error";
import { zipOf } from "../files/zip";
import { autograderFiles } from "../publish/release/autograder";
import { demoFiles } from "../publish/release/demo";
import { prefixed } from "../publish/release/files";
import { secretsIn } from "../publish/release/secrets";
import { siteFiles } from "../publish/release/site";
import { checksWithoutTests } from "../publish/release/steps-off";
import { choicesOf, variantText } from "../model/variant";
import { studentFiles } from "../publish/release/student-files";
import { RELEASES_FILE } from "../../starter/kit/disk";
import type { CheckOutcome } from "../model/outcome";
import { recordRelease, updateFiles } from "../publish/release/updates";
import type { Rubric } from "../scoring/rubric";
import { assignmentUnder, rubricOf } from "./rubric";
import { consoleOf, type Terminal } from "./terminal";

interface ReleaseOptions {
  out: string;
  rubric?: string;
  demo?: boolean;
}

async function checksOf(
  assignment: Assignment,
  side: "starter" | "solution",
): Promise<CheckOutcome[]> {
  const sources = kitSources(side, assignment.name);
  const grading = await grade(assignment, async () => ({
    sources,
    renamedFrom: new Map(),
    notes: [],
  }));
  if (grading.status !== "graded") throw new Error(grading.cause);
  return grading.checks;
}

/** Stubs that were filled in look like given code, but they earn points. */
async function solvedStubs(assignment: Assignment): Promise<string[]> {
  const earning = (await checksOf(assignment, "starter"))
    .filter(({ share }) => share > 0)
    .map(({ id }) => id);
  return earning.length > 0
    ? [`${assignment.name}/src holds solution code: it earns points in ${earning.join(", ")}`]
    : [];
}

async function refuseFaultySolution(assignment: Assignment, { off }: Rubric): Promise<void> {
  const lost = (await checksOf(assignment, "solution")).filter(
    ({ id, share }) => share < 1 && !off.includes(id),
  );
  if (lost.length === 0) return;
  const { name } = assignment;
  throw new UsageError(
    `Nothing was released: the solution does not get full marks in ${lost.map(({ id }) => id).join(", ")}.\n` +
      `To see why: npx oop-arcade grade ${name} solution/${name}`,
  );
}

/** `oop-arcade release`. It writes nothing if the starter or the solution is at fault. */
export async function releaseCommand(
  name: string,
  options: ReleaseOptions,
  terminal: Terminal,
): Promise<void> {
  const console = consoleOf(terminal);
  const assignment = assignmentUnder(name, options.rubric);
  const rubric = rubricOf(assignment, options.rubric);
  const starter = studentFiles(assignment, assignmentNames(), rubric);
  const secrets = [...secretsIn(starter, assignmentNames()), ...(await solvedStubs(assignment))];
  if (secrets.length > 0) {
    throw new UsageError(`Nothing was released. In starter/:\n  ${secrets.join("\n  ")}`);
  }
  await refuseFaultySolution(assignment, rubric);
  const out = new OutFolder(options.out);
  const record = recordRelease(name);
  starter.set(`${name}/${RELEASES_FILE}`, record.text);
  const updateName = `${name}-update.zip`;
  const [zipName, autograderName] = [`${name}-starter.zip`, `${name}-autograder.zip`];
  const [siteName, demoName, solutionName] = [`${name}-site`, `${name}-demo`, `${name}-solution`];
  const zip = await zipOf(starter);
  const site = (await siteFiles(assignment, starter, zipName)).set(zipName, zip);
  const files = [
    [zipName, zip] as const,
    ...prefixed(`${siteName}/`, site),
    ...prefixed(`${demoName}/`, options.demo ? await demoFiles(name) : new Map()),
    ...prefixed(`${solutionName}/`, new Map(kitSources("solution", name))),
    [autograderName, await zipOf(autograderFiles(name, options.rubric))] as const,
  ];
  const source = assignment.variant ? variantText(assignment.variant) : "the original ones";
  const rulesFile = `${PRIVATE}/${name}-rules.txt`;
  const lastRules = out.read(rulesFile)?.toString() ?? source;
  out.replace(rulesFile, source);
  const isSecond = record.hasEarlier || out.read(zipName) !== undefined;
  if (isSecond) out.write(updateName, await zipOf(updateFiles(assignment, starter)));
  for (const [file, content] of files) out.write(file, content);
  for (const folder of [siteName, demoName, solutionName]) out.sweepTree(folder);

  const at = (file: string): string => path.join(options.out, file);
  const rules = choicesOf(assignment.settings, assignment.variant).map(({ says }) => `  ${says}`);
  if (rules.length > 0) console.log([`The rules in force (${source}):`, ...rules, ""].join("\n"));
  console.log(`For students:         ${at(zipName)}`);
  if (isSecond)
    console.log(`For those who began:  ${at(updateName)}  (safe to unzip over their work)`);
  console.log(`For the course page:  ${at(siteName)}`);
  if (options.demo) console.log(`Playable demo:        ${at(demoName)}  (its code can be read)`);
  console.log(`For staff only:       ${at(solutionName)}  (the model answer)`);
  console.log(`For Gradescope only:  ${at(autograderName)}  (it holds the hidden checks)`);
  for (const id of checksWithoutTests(assignment, rubric)) {
    console.log(
      `Warning: ${id} still earns points, but its tests need a check that is off. Should it be off too?`,
    );
  }
  if (lastRules !== source)
    console.log(
      `Warning: the last release here had other rules (${lastRules}). If students have begun on it, give them none of this, and release again with its --rubric.`,
    );
  for (const file of record.changed.filter((file) => assignment.toComplete.includes(file)))
    console.log(
      `Warning: ${file} has changed, but students write in it, so the update leaves it out. Tell them what to change.`,
    );
  if (record.isNew)
    console.log(
      `Commit starter/${name}/${RELEASES_FILE}: by it, the given code of each release is accepted.`,
    );
  for (const file of out.kept) console.log(`A file that you had changed is now ${at(file)}`);
}
