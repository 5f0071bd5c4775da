// Runs the steps and the student's own tests, and gathers what happened.
import { basename, dirname } from "pathe";
import type { Diagnosis } from "../code/diagnosis/diagnose";
import { inBackupFolder } from "../code/file-names";
import { stepOf } from "../code/own-tests/files";
import { Refusal, type Project, type TestLog } from "./project";
import { codeOf, readWork } from "./sources";

export const PLAYABLE = "game.playable";

export interface Check {
  title: string;
  /** Why it failed: a message, and perhaps a stack. */
  error?: string;
  printed: string[];
  /** How many random numbers it drew, which tells how many turns it played. */
  draws?: number;
}

export interface TestFile {
  path: string;
  /** "Step 3: ...", from the comment on its first line. A student's own file has none. */
  step?: string;
  /** Empty if the run never got this far. */
  checks: Check[];
  /** True if the run hung or crashed in this file. */
  endedRun?: boolean;
}

export interface StepsRun {
  steps: TestFile[];
  /** The games of the check game.playable, if the assignment has it and it is on. */
  game?: TestFile;
  own: TestFile[];
  diagnoses: Diagnosis[];
  /** A sentence on each file that is ignored. */
  remarks: string[];
  /** The lines of the given code, trimmed. */
  givenLines: string[];
}

export function passes({ checks }: TestFile): boolean {
  return checks.length > 0 && checks.every(({ error }) => error === undefined);
}

function testFiles({ assignment: { name }, filesIn, read }: Project): TestFile[] {
  const files = filesIn(name, true)
    .filter((file) => file.endsWith(".test.ts") && !inBackupFolder(dirname(file)))
    .flatMap((file) => {
      const path = `${name}/${file}`;
      const step = stepOf(file, read(path) ?? "");
      return step && dirname(file) !== "steps" ? [] : { path, step, checks: [] };
    });
  if (!files.some(({ step }) => step)) {
    throw new Refusal(`There are no step checks in ${name}/steps. Copy them from a fresh starter.`);
  }
  return files;
}

function gameFile({ assignment: { name, off }, read }: Project): TestFile | undefined {
  const path = `${name}/view/playable.ts`;
  return read(path) && !off?.includes(PLAYABLE) ? { path, checks: [] } : undefined;
}

function fillIn(files: TestFile[], { events, ending }: TestLog): void {
  const loading = (): Check => ({ title: "the code loads", printed: [] });
  let file = files[0];
  let check = loading();
  for (const event of events) {
    if (event.kind === "file") {
      file = files.find((each) => basename(each.path) === basename(event.path)) ?? file;
    } else if (event.kind === "test") {
      check.title = event.title;
    } else if (event.kind === "print") {
      check.printed.push(event.text);
    } else if (event.kind !== "end" && event.kind !== "loading") {
      const { kind, error, draws } = event;
      if (kind === "testDone" || error !== undefined) file.checks.push({ ...check, error, draws });
      check = loading();
    }
  }
  if (ending !== undefined) {
    file.checks.push({ ...check, error: ending });
    file.endedRun = true;
  }
}

/** Runs the step checks, the games of game.playable and the student's own tests. */
export async function runSteps(project: Project, tests = testFiles(project)): Promise<StepsRun> {
  const [steps, own] = [tests.filter(({ step }) => step), tests.filter(({ step }) => !step)];
  const game = gameFile(project);
  const given = game ? [...steps, game] : steps;
  const files = [...given, ...own];
  const paths = (some: TestFile[]): string[] => some.map((file) => file.path);
  const running = files.length > 0 ? project.runTests(paths(given), paths(own)) : { events: [] };

  // The tests run elsewhere, so the code is read meanwhile.
  const work = readWork(project);
  const all = codeOf(work).diagnoses;
  const givenLines = [...work.starter.sources.values()].flatMap((text) =>
    text.split("\n").map((line) => line.trim()),
  );
  fillIn(files, await running);
  // A type error may explain a failure, even in a course that does not charge for it.
  const isFree = project.assignment.off?.includes("design.types") && files.every(passes);
  const diagnoses = all.filter(({ kind }) => !isFree || kind !== "type");
  return { steps, game, own, diagnoses, remarks: work.remarks, givenLines };
}
