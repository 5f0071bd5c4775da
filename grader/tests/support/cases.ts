import { execFileSync } from "node:child_process";
import path from "node:path";
import { sourcesOf, type Edits } from "../../dev/audit/cases";
import type { Result } from "../../model/result";

export function edited(name: string, edits: Edits = {}, base?: "starter") {
  return { name, files: Object.fromEntries(sourcesOf(name, { edits, base })) };
}

/** Grades all the cases in one process before the tests, and gives each one's result by its key. */
export function gradeBeforeAll<Key extends string>(cases: Record<Key, ReturnType<typeof edited>>) {
  const results = {} as Record<Key, Result>;
  beforeAll(() => {
    const output = execFileSync(process.execPath, [path.join(__dirname, "grade-cases.js")], {
      input: JSON.stringify(Object.values(cases)),
      maxBuffer: 2 ** 28,
    });
    const graded = JSON.parse(String(output));
    Object.keys(cases).forEach((key, index) => (results[key as Key] = graded[index]));
  });
  return results;
}

/** The ids of the rule checks that did not pass, or of those with one status. */
export function lostRules(result: Result, status?: string) {
  expect(result.cause).toBeUndefined();
  return result.checks
    .filter((check) => check.category === "rules" && check.status !== "passed")
    .filter((check) => status === undefined || check.status === status)
    .map(({ id }) => id);
}

export function checkOf(result: Result, id: string) {
  return result.checks.find((check) => check.id === id)!;
}

/** The line of a case's file on which some text stands, as feedback names it. */
export function placeOf({ files }: ReturnType<typeof edited>, file: string, text: string) {
  return `${file}:${files[file].split("\n").findIndex((line) => line.includes(text)) + 1}`;
}
