// What is handed in besides the sources. Paths are below the assignment's folder.
import { dirname } from "pathe";
import { inBackupFolder } from "../code/file-names";
import { placeText } from "../code/findings";
import { commonFiles, isHelper, isIncluded, isOwnTest } from "../code/own-tests/files";
import { MAX_TESTS, unsupportedIn } from "../code/own-tests/unsupported";
import type { Project } from "./project";
import { withImports } from "./sources";
import type { StepsRun } from "./steps";

/** Those of half a million turns, and some to spare. */
const MAX_DRAWS = 700_000;

const textOf = ({ assignment, read }: Project, file: string): string =>
  read(`${assignment.name}/${file}`) ?? "";

/** The student's tests, and the helpers that those import. */
export function testCode(project: Project): string[] {
  const all = project
    .filesIn(project.assignment.name, true)
    .filter((file) => file.endsWith(".ts") && !inBackupFolder(dirname(file)));
  const read = (file: string): string => textOf(project, file);
  const tests = all.filter((file) => isOwnTest(file, read(file)));
  return [...withImports(tests, all, read, isHelper)];
}

/** A line for each thing in the tests that would not work when they are graded. */
export function testWarnings(project: Project, run: StepsRun): string[] {
  const { assignment } = project;
  if (!assignment.gradesTests) return [];
  const own = testCode(project);
  const importable = [...own, ...commonFiles(assignment)];
  const checks = run.own.flatMap((file) => file.checks);
  return [
    ...own
      .flatMap((file) => unsupportedIn(file, textOf(project, file), importable))
      .map((one) => `${assignment.name}/${placeText(one)}  ${one.text}`),
    ...checks
      .filter(({ draws = 0 }) => draws > MAX_DRAWS)
      .map(({ title }) => `"${title}" plays so many turns that the grader may stop it.`),
    ...(checks.length > MAX_TESTS
      ? [`The grader runs only ${MAX_TESTS} of your ${checks.length} tests.`]
      : []),
  ].map((line) => line.replace(/\p{Cc}/gu, " "));
}

/** The files that the course asks for, and a sentence on each that is missing or of no use. */
export function includedFiles(project: Project): { files: string[]; problems: string[] } {
  const { name, include = [] } = project.assignment;
  const all = project.filesIn(name, true);
  const files = all.filter((file) => include.some((pattern) => isIncluded(file, pattern)));
  const problems = [
    ...include
      .filter((pattern) => !files.some((file) => isIncluded(file, pattern)))
      .map((pattern) => `${name}/${pattern} is missing.`),
    ...files.flatMap((file) => {
      const text = textOf(project, file);
      if (text.trim() === "") return `${name}/${file} is empty.`;
      return /\0|^%PDF-|^\{\\rtf/.test(text) ? `${name}/${file} is not plain text.` : [];
    }),
  ];
  return { files, problems };
}
