// Turns a run into a checklist and the one failure to work on next.
import { dirname, join } from "pathe";
import type { Diagnosis } from "../code/diagnosis/diagnose";
import { hintForError } from "../code/diagnosis/thrown";
import { placeText } from "../code/findings";
import type { Project } from "./project";
import { passes, type Check, type StepsRun, type TestFile } from "./steps";
import { count, findingText, remarkLines } from "./wording";

const MAX_MESSAGE_LINES = 16;
const MAX_PRINTED_LINES = 10;
const MAX_LINE_LENGTH = 400;

// eslint-disable-next-line no-control-regex -- the codes that color a terminal's text
const uncolored = (text: string): string => text.replace(/\u001b\[[\d;?]*[a-z]/gi, "");

const failed = (check: Check): boolean => check.error !== undefined;
const checksIn = (files: TestFile[]): Check[] => files.flatMap(({ checks }) => checks);

/** A diagnosis of any other kind may be harmless. */
const mustBeFixed = ({ kind, stopsLoading }: Diagnosis): boolean =>
  kind === "type" || !!stopsLoading;

function allPass({ steps, own, diagnoses }: StepsRun): boolean {
  return steps.every(passes) && !checksIn(own).some(failed) && !diagnoses.some(mustBeFixed);
}

export interface Report {
  steps: { step: string; state: "done" | "next" | "later"; tally: string }[];
  /** What follows the checklist, each as its lines. */
  paragraphs: string[][];
  isDone: boolean;
}

/** @param warnings - on the checks that cap the score */
export function report(project: Project, run: StepsRun, warnings: string[]): Report {
  const { steps, own } = run;
  const isDone = allPass(run) && warnings.length === 0;
  const next = steps.find((file) => !passes(file));
  // A hang comes first, since it keeps the checks after it from running.
  const failure = next?.endedRun ? next.checks.at(-1) : next?.checks.find(failed);
  // While a step fails, that is the one failure to work on.
  const ownFailure = next ? undefined : checksIn(own).find(failed);
  const later =
    next && checksIn(own).some(failed) ? " A failure is shown once the steps pass." : "";
  const paragraphs = [
    remarkLines(run),
    likeliestCause(project, run),
    failure ? [`Next, in ${next?.step}`, ...describe(project, failure, run)] : [],
    printed(failure?.printed.length ? [failure] : checksIn(steps)),
    warnings,
    own.length > 0 ? [`Your own tests: ${tally(own)}.${later}`] : [],
    ownFailure ? describe(project, ownFailure, run) : [],
    printed(ownFailure ? [ownFailure] : checksIn(own)),
    [
      ...(isDone
        ? [`All steps pass. To hand in: npm run submit -- ${project.assignment.name}`]
        : []),
      "The hidden grader checks more than these steps do, so read the handout and the specs.",
    ],
  ];
  return {
    steps: steps.map((file) => ({
      step: file.step ?? "",
      state: passes(file) ? "done" : file === next ? "next" : "later",
      tally: tally([file]),
    })),
    paragraphs: paragraphs.filter((lines) => lines.length > 0),
    isDone,
  };
}

function tally(files: TestFile[]): string {
  if (files.some(({ endedRun }) => endedRun)) return "did not finish";
  const checks = checksIn(files);
  if (checks.length === 0) return "not run";
  return `${checks.filter((check) => !failed(check)).length} of ${checks.length} pass`;
}

function likeliestCause(project: Project, { diagnoses }: StepsRun): string[] {
  const { assignment } = project;
  if (diagnoses.length === 0) return [];
  const [first] = diagnoses;
  const others = diagnoses.slice(1).filter((one) => one.stopsLoading || !first.stopsLoading);
  const more =
    others.length > 0
      ? [`  See ${count(others, "more thing")} to fix: npm run lint -- ${assignment.name}`]
      : [];
  return [
    "Fix this first:",
    ...excerpt(findingText(assignment, first), MAX_MESSAGE_LINES),
    ...excerpt(`  ${lineOf(project, `${assignment.name}/src/${first.file}`, first.line ?? 1)}`, 1),
    ...more,
  ];
}

function lineOf({ read }: Project, file: string, line: number): string {
  return read(file)?.split("\n")[line - 1]?.trim() ?? "";
}

/**
 * A test's error without its colors, and with "/" in the paths of its stack.
 * @public for the proof of a release
 */
export function partsOf(error: string): { message: string; stack: string } {
  const text = uncolored(error);
  const stackStart = text.search(/^\s+at .*(:\d+:\d+|<anonymous>)\)?$/m);
  const message = (stackStart < 0 ? text : text.slice(0, stackStart))
    .replace(/^Error: (expect\(.*\n)?/, "")
    // Jest puts advice on its own settings before a syntax error.
    .replace(
      /^[^]*Jest encountered an unexpected token[^]*?Details:\s+(?:.*[\\/](.*):\d+\n)?/,
      "$1\n",
    )
    .trim();
  return { message, stack: stackStart < 0 ? "" : text.slice(stackStart).replaceAll("\\", "/") };
}

export function describe(project: Project, { title, error = "" }: Check, run: StepsRun): string[] {
  const { givenLines, diagnoses } = run;
  const { message, stack } = partsOf(error);
  const heading = `  Failed: ${title}`;
  // The stack of a file that cannot load shows only the innocent code that needed it.
  const broken = diagnoses.find(
    ({ file, text, stopsLoading }) =>
      stopsLoading && (message === text || message.startsWith(`${file} cannot be run`)),
  );
  if (broken) return [heading, `    This cannot run until you fix ${placeText(broken)}.`];
  // Given code throws only because of the student's, so the student's own line is named.
  const frames = message.includes(" cannot be run: ")
    ? []
    : [...stack.matchAll(/[\w-]+\/src\/[^:()]+\.ts(?=:(\d+))/g)];
  const own = frames.find(
    ([file, line]) => !givenLines.includes(lineOf(project, file, Number(line))),
  );
  const test = /[\w-]+\/steps\/[^:()/]+\.test\.ts(?=:(\d+))/.exec(stack);
  // A diagnosis of that very line knows the cause, and a hint could only guess at it.
  const isDiagnosed = diagnoses.some(
    (one) => own && `${own[0]}:${own[1]}`.endsWith(`/src/${placeText(one)}`),
  );
  const guess = isDiagnosed ? undefined : hintForError(message);
  const hint = frames.length > 0 ? guess : test && missingImport(project, message, test[0]);
  return [
    heading,
    ...excerpt(hint ? `${message}\n${hint}` : message, MAX_MESSAGE_LINES).map((line) =>
      `  ${line}`.trimEnd(),
    ),
    ...place(project, "Thrown at", own),
    ...place(project, "Checked at", test),
  ];
}

/** The import that a test lacks. The compiler does not check the types of tests. */
function missingImport(
  { filesIn, read }: Project,
  message: string,
  testFile: string,
): string | undefined {
  const name = /^ReferenceError: (\w+) is not defined/.exec(message)?.[1];
  if (!name) return undefined;
  const exports = new RegExp(`^export (?:abstract )?(?:class|enum|function|const) ${name}\\b`, "m");
  const steps = dirname(testFile);
  const home = ["../src", "."]
    .flatMap((folder) => filesIn(join(steps, folder), false).map((file) => `${folder}/${file}`))
    .filter((file) => file.endsWith(".ts"))
    .find((file) => exports.test(read(join(steps, file)) ?? ""));
  return (
    home &&
    `Add this at the top of the test's file: import { ${name} } from "${home.replace(/\.ts$/, "")}";`
  );
}

/** A file:line from a stack, and the code on that line. */
function place(project: Project, label: string, match?: RegExpExecArray | null): string[] {
  const code = match && lineOf(project, match[0], Number(match[1]));
  return code ? [`  ${label} ${match[0]}:${match[1]}`, ...excerpt(`  ${code}`, 1)] : [];
}

/** What the first check that printed anything printed. */
function printed(checks: Check[]): string[] {
  const check = checks.find((each) => each.printed.length > 0);
  if (!check) return [];
  return [
    `Printed during "${check.title}":`,
    ...excerpt(check.printed.join("\n"), MAX_PRINTED_LINES),
  ];
}

/** The start of a text, indented, and without anything that would steer the terminal. */
function excerpt(text: string, maxLines: number): string[] {
  const lines = uncolored(text)
    .split(/\r?\n/)
    .map((line) => line.replace(/\p{Cc}/gu, " "))
    .map((line) => (line.length > MAX_LINE_LENGTH ? `${line.slice(0, MAX_LINE_LENGTH)}...` : line));
  const cut = lines.length > maxLines ? ["... (more lines are not shown)"] : [];
  return [...lines.slice(0, maxLines), ...cut].map((line) => `  ${line}`);
}
