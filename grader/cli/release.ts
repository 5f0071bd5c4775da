import path from "node:path";
import { RELEASES_FILE } from "../../starter/kit/work/project";
import { OutFolder } from "../files/out-folder";
import { zipOf } from "../files/zip";
import { registeredChecks } from "../judging/harness/run-tests";
import { problemText } from "../model/problem";
import { UsageError } from "../model/usage-error";
import { choicesOf } from "../model/variant";
import { prove, type Draft, type Proof } from "../publish/proof/proof";
import { autograderFiles } from "../publish/release/autograder";
import { demoFiles } from "../publish/release/demo";
import { prefixed, sourcesIn } from "../publish/release/files";
import { siteFiles, starterZipName } from "../publish/release/site";
import { checksWithoutTests } from "../publish/release/steps";
import { adaptedFiles, studentFiles } from "../publish/release/student-files";
import { compareTerms, rulesText } from "../publish/release/terms";
import { recordRelease, updateFiles } from "../publish/release/updates";
import { total } from "../scoring/points";
import { gradesTests, type Rubric } from "../scoring/rubric";
import { assignmentNames, unlistedChecks } from "./assignments";
import { assignmentUnder, readRubric } from "./rubric";
import { consoleOf, type Terminal } from "./terminal";

interface ReleaseOptions {
  out: string;
  rubric?: string;
  demo?: boolean;
}

export async function draftOf(name: string, rubricFile?: string): Promise<Draft> {
  const assignment = assignmentUnder(name, rubricFile);
  const checks = registeredChecks(assignment);
  const ids = checks.map(({ id }) => id);
  const rubric = readRubric(assignment, ids, rubricFile);
  const starter = await studentFiles(assignment, assignmentNames(), rubric);
  const solution = adaptedFiles("solution", assignment, rubric);
  return { assignment, checks, rubric, starter, solution };
}

function refusal({ problems, warnings, isComplete }: Proof): UsageError {
  const count = problems.length === 1 ? "1 thing is" : `${problems.length} things are`;
  const paragraphs = [
    `Nothing was released, because ${count} wrong.`,
    ...problems.map(problemText),
    ...warnings.map((warning) => `Warning: ${problemText(warning)}`),
    ...(isComplete ? [] : ["The solution will be tried once the code can be read."]),
  ];
  return new UsageError(paragraphs.join("\n\n"));
}

function gradescopePoints({ points, manual }: Rubric): string {
  const byHand = total(Object.values(manual).map((item) => item.points));
  const more = byHand > 0 ? `, and put the ${byHand} manual ones in its own rubric` : "";
  return `Enter ${total(Object.values(points))} as Gradescope's autograder points${more}.`;
}

/** `oop-arcade release`. It writes nothing unless the proof finds all in order. */
export async function releaseCommand(
  name: string,
  options: ReleaseOptions,
  terminal: Terminal,
): Promise<void> {
  const console = consoleOf(terminal);
  const draft = await draftOf(name, options.rubric);
  const { assignment, rubric, starter } = draft;
  const proof = await prove(draft, assignmentNames());
  if (proof.problems.length > 0) throw refusal(proof);

  const site = await siteFiles(assignment, rubric, starter);
  const out = new OutFolder(options.out);
  const record = recordRelease(name);
  const updateName = `${name}-update.zip`;
  const [zipName, autograderName] = [starterZipName(name), `${name}-autograder.zip`];
  const [siteName, demoName, solutionName] = [`${name}-site`, `${name}-demo`, `${name}-solution`];
  const files = [
    [zipName, site.get(zipName) as Buffer] as const,
    ...prefixed(`${siteName}/`, site),
    ...prefixed(`${demoName}/`, options.demo ? await demoFiles(name) : new Map()),
    ...prefixed(`${solutionName}/`, sourcesIn(draft.solution, name)),
    [autograderName, await zipOf(autograderFiles(name, rubric, options.rubric))] as const,
  ];
  const isSecond = record.hasEarlier || out.read(zipName) !== undefined;
  if (isSecond) out.write(updateName, await zipOf(updateFiles(assignment, starter)));
  for (const [file, content] of files) out.write(file, content);
  for (const folder of [siteName, demoName, solutionName]) out.sweepTree(folder);

  const at = (file: string): string => path.join(options.out, file);
  const rules = choicesOf(assignment.settings, assignment.variant).map(({ says }) => `  ${says}`);
  if (rules.length > 0)
    console.log([`The rules in force (${rulesText(rubric)}):`, ...rules, ""].join("\n"));
  console.log("The solution gets full marks, and passes the students' steps, lint and docs.\n");
  console.log(`For students:         ${at(zipName)}`);
  if (isSecond)
    console.log(`For those who began:  ${at(updateName)}  (safe to unzip over their work)`);
  console.log(`For the course page:  ${at(siteName)}  (the handout and the workspace)`);
  if (options.demo) console.log(`Playable demo:        ${at(demoName)}  (its code can be read)`);
  console.log(`For staff only:       ${at(solutionName)}  (the model answer)`);
  console.log(
    `For Gradescope only:  ${at(autograderName)}  (it holds the hidden checks${gradesTests(rubric) ? " and the solution" : ""})`,
  );
  console.log(gradescopePoints(rubric));
  if (record.isNew)
    console.log(
      `Commit starter/${name}/${RELEASES_FILE}: by it, the given code of each release is accepted.`,
    );
  for (const file of out.kept) console.log(`A file that you had changed is now ${at(file)}`);
  const warnings = [
    ...proof.warnings.map(problemText),
    ...unlistedChecks(assignment),
    ...checksWithoutTests(assignment, rubric).map(
      (id) =>
        `${id} still earns points, but its tests need a check that is off. Should it be off too?`,
    ),
    ...compareTerms(out, name, rubric),
    ...record.changed
      .filter((file) => assignment.toComplete.includes(file))
      .map(
        (file) =>
          `${file} has changed, but students write in it, so the update leaves it out. If they have begun, tell them what to change.`,
      ),
  ];
  for (const warning of warnings) console.log(`\nWarning: ${warning}`);
}
