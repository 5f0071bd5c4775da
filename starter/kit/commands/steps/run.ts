import { existsSync, readdirSync, readFileSync } from "node:fs";
import path from "node:path";
import { STARTER_ROOT } from "../../code/assignments";
import type { Finding } from "../code/findings";
import { typeErrors } from "../code/problems";
import { programOf } from "../code/sources";
import { runJest } from "./watchdog";

export interface Check {
  title: string;
  /** Why it failed: a message, and perhaps a stack. */
  error?: string;
  printed: string[];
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

export interface Progress {
  steps: TestFile[];
  own: TestFile[];
  compileErrors: Finding[];
}

export function passes({ checks }: TestFile): boolean {
  return checks.length > 0 && checks.every(({ error }) => error === undefined);
}

function testFiles(name: string): TestFile[] {
  const folder = path.join(STARTER_ROOT, name, "steps");
  const files = (existsSync(folder) ? readdirSync(folder) : [])
    .filter((file) => /^[^.].*\.test\.ts$/.test(file))
    .sort()
    .map((file) => {
      const text = readFileSync(path.join(folder, file), "utf8");
      const step = /^\d/.test(file) ? /^\W*(Step \d+: .*)/.exec(text)?.[1] : undefined;
      return { path: path.join(folder, file), step, checks: [] };
    });
  if (!files.some(({ step }) => step)) {
    console.error(`There are no step checks in ${folder}. Copy them from a fresh starter.`);
    process.exit(2);
  }
  return files;
}

/** Runs an assignment's step checks and the student's own tests. */
export async function runSteps(name: string): Promise<Progress> {
  const files = testFiles(name);
  const compileErrors = typeErrors(name, programOf(name));
  const paths = files.map((file) => file.path);
  const { entries, ending } = await runJest(paths, compileErrors.length > 0);

  const loading = (): Check => ({ title: "the code loads", printed: [] });
  let file = files[0];
  let check = loading();
  for (const entry of entries) {
    if (entry.kind === "file") {
      file = files.find((each) => path.basename(each.path) === path.basename(entry.path)) ?? file;
    } else if (entry.kind === "test") {
      check.title = entry.title;
    } else if (entry.kind === "print") {
      check.printed.push(entry.text);
    } else {
      const { kind, error } = entry;
      if (kind === "testDone" || error !== undefined) file.checks.push({ ...check, error });
      check = loading();
    }
  }
  if (entries.at(-1)?.kind !== "fileDone") {
    file.checks.push({ ...check, error: ending });
    file.endedRun = true;
  }
  return {
    steps: files.filter(({ step }) => step),
    own: files.filter(({ step }) => !step),
    compileErrors,
  };
}

/** The titles of the steps whose checks do not all pass, such as "Step 3: ...". */
export async function unfinishedSteps(name: string): Promise<string[]> {
  const { steps } = await runSteps(name);
  return steps.filter((file) => !passes(file)).map(({ step }) => step!);
}
