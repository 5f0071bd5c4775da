import { sourcesOf, type Edits } from "../../dev/audit/cases";
import type { Result } from "../../model/result";
import { built } from "./outside";

export function edited(name: string, edits: Edits = {}, base?: "starter") {
  return { name, files: Object.fromEntries(sourcesOf(name, { edits, base })) };
}

export async function gradeCase({
  name,
  files,
  only,
}: ReturnType<typeof edited> & { only?: string }) {
  const { assignmentUnder, rubricOf } =
    built<typeof import("../../cli/rubric")>("grader/cli/rubric");
  const { grade } = built<typeof import("../../judging/grade")>("grader/judging/grade");
  const { score } = built<typeof import("../../scoring/score")>("grader/scoring/score");
  const assignment = assignmentUnder(name);
  const submission = { sources: new Map(Object.entries(files)), renamedFrom: new Map(), notes: [] };
  const options = { only: only === undefined ? undefined : new RegExp(only) };
  const grading = await grade(assignment, async () => submission, options);
  // As a user gets it, in result.json.
  return JSON.parse(JSON.stringify(score(name, grading, rubricOf(assignment)))) as Result;
}

/** Grades the cases in order before the tests, and gives each one's result by its key. */
export function gradeBeforeAll<Key extends string>(cases: Record<Key, ReturnType<typeof edited>>) {
  const results = {} as Record<Key, Result>;
  beforeAll(async () => {
    for (const key in cases) results[key] = await gradeCase(cases[key]);
  });
  return results;
}

/** The ids of the rule checks that did not pass, or of those with one status. It leaves out game.playable. */
export function lostRules(result: Result, status?: string) {
  expect(result.cause).toBeUndefined();
  return result.checks
    .filter((check) => check.category === "rules" && check.status !== "passed")
    .filter(({ id }) => id !== "game.playable")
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

/** The ids of the checks that did not pass. */
export const lostBy = ({ checks }: Result) =>
  checks.filter(({ status }) => status !== "passed").map(({ id }) => id);
