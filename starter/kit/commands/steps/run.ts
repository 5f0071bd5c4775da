import { existsSync, readFileSync } from "node:fs";
import path from "node:path";
import type { Manifest } from "../../code/assignments";
import type { Diagnosis } from "../../code/diagnosis/diagnose";
import { inBackupFolder } from "../../code/file-names";
import { stepOf } from "../../code/own-tests/files";
import { filesIn, STARTER_ROOT } from "../../disk";
import { Refusal } from "../command";
import { runWatched } from "./watchdog";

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
  /** Empty if Jest never got this far. */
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

function testFiles(name: string): TestFile[] {
  const folder = path.join(STARTER_ROOT, name, "steps");
  const files = filesIn(name, true)
    .filter((file) => file.endsWith(".test.ts") && !inBackupFolder(path.posix.dirname(file)))
    .flatMap((file) => {
      const full = path.join(STARTER_ROOT, name, file);
      const step = stepOf(file, readFileSync(full, "utf8"));
      return step && path.dirname(full) !== folder ? [] : { path: full, step, checks: [] };
    });
  if (!files.some(({ step }) => step)) {
    throw new Refusal(`There are no step checks in ${folder}. Copy them from a fresh starter.`);
  }
  return files;
}

function gameFile({ name, off }: Manifest): TestFile | undefined {
  const file = path.join(STARTER_ROOT, name, "view", "playable.ts");
  return existsSync(file) && !off?.includes(PLAYABLE) ? { path: file, checks: [] } : undefined;
}

/** Runs the step checks, the games of game.playable and the student's own tests. */
export async function runSteps(
  assignment: Manifest,
  tests = testFiles(assignment.name),
): Promise<StepsRun> {
  const [steps, own] = [tests.filter(({ step }) => step), tests.filter(({ step }) => !step)];
  const game = gameFile(assignment);
  const run: StepsRun = { steps, game, own, diagnoses: [], remarks: [], givenLines: [] };
  const given = game ? [...steps, game] : steps;
  const files = [...given, ...own];
  if (files.length === 0) return run;
  const paths = (some: TestFile[]): string[] => some.map((file) => file.path);
  const { events, ending } = await runWatched({
    assignment,
    steps: paths(given),
    own: paths(own),
  });

  const loading = (): Check => ({ title: "the code loads", printed: [] });
  let file = files[0];
  let check = loading();
  for (const event of events) {
    if (event.kind === "diagnosis") {
      Object.assign(run, event);
    } else if (event.kind === "file") {
      file = files.find((each) => path.basename(each.path) === path.basename(event.path)) ?? file;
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
  // A type error may explain a failure, even in a course that does not charge for it.
  if (assignment.off?.includes("design.types") && files.every(passes))
    run.diagnoses = run.diagnoses.filter(({ kind }) => kind !== "type");
  return run;
}
