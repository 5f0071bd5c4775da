// Turns a run into a checklist and the one failure to work on next.
import { existsSync, readFileSync } from "node:fs";
import path from "node:path";
import { stripVTControlCharacters } from "node:util";
import { STARTER_ROOT, type Assignment } from "../../code/assignments";
import { count } from "../code/findings";
import { passes, type Check, type Progress, type TestFile } from "./run";

const MAX_MESSAGE_LINES = 16;
const MAX_PRINTED_LINES = 10;
const MAX_LINE_LENGTH = 200;

const failed = (check: Check): boolean => check.error !== undefined;
const checksIn = (files: TestFile[]): Check[] => files.flatMap(({ checks }) => checks);

export function allPass({ steps, own, compileErrors }: Progress): boolean {
  return steps.every(passes) && !checksIn(own).some(failed) && compileErrors.length === 0;
}

export function report({ name, title }: Assignment, progress: Progress): string {
  const { steps, own } = progress;
  const next = steps.find((file) => !passes(file));
  // A hang comes first, since it keeps the checks after it from running.
  const failure = next?.endedRun ? next.checks.at(-1) : next?.checks.find(failed);
  // While a step fails, that is the one failure to work on.
  const ownFailure = next ? undefined : checksIn(own).find(failed);
  const mark = (file: TestFile): string => (passes(file) ? "[x]" : file === next ? "[>]" : "[ ]");
  const paragraphs = [
    [title, ...steps.map((file) => `  ${mark(file)} ${file.step} (${tally([file])})`)],
    compileError(name, progress),
    failure ? [`Next, in ${next?.step}`, ...describe(failure)] : [],
    printed(failure?.printed.length ? [failure] : checksIn(steps)),
    own.length > 0 ? [`Your own tests: ${tally(own)}.`] : [],
    ownFailure ? describe(ownFailure) : [],
    printed(ownFailure ? [ownFailure] : checksIn(own)),
    [
      ...(allPass(progress) ? [`All steps pass. To hand in: npm run submit -- ${name}`] : []),
      "The hidden grader checks more than these steps do, so read the handout and the specs.",
    ],
  ];
  return paragraphs
    .filter((lines) => lines.length > 0)
    .map((lines) => `${lines.join("\n")}\n`)
    .join("\n");
}

function tally(files: TestFile[]): string {
  if (files.some(({ endedRun }) => endedRun)) return "did not finish";
  const checks = checksIn(files);
  if (checks.length === 0) return "not run";
  return `${checks.filter((check) => !failed(check)).length} of ${checks.length} pass`;
}

function compileError(name: string, { compileErrors }: Progress): string[] {
  if (compileErrors.length === 0) return [];
  const [{ file, line, text }] = compileErrors;
  const others = compileErrors.length > 1 ? ` (see all: npm run lint -- ${name})` : "";
  return [
    `The compiler found ${count(compileErrors, "error")}${others}, which you also have to fix:`,
    ...excerpt(`${file}:${line}  ${text}`, MAX_MESSAGE_LINES),
  ];
}

function describe({ title, error = "" }: Check): string[] {
  const text = stripVTControlCharacters(error);
  const stackStart = text.search(/^\s+at .*(:\d+:\d+|<anonymous>)\)?$/m);
  const message = (stackStart < 0 ? text : text.slice(0, stackStart))
    .replace(/^Error: (expect\(.*\n)?/, "")
    .trim();
  const stack = stackStart < 0 ? "" : text.slice(stackStart).replaceAll("\\", "/");
  return [
    `  Failed: ${title}`,
    ...excerpt(message, MAX_MESSAGE_LINES).map((line) => `  ${line}`.trimEnd()),
    ...place("Thrown at", /\w+\/src\/[^:()]+\.ts(?=:(\d+))/.exec(stack)),
    ...place("Checked at", /\w+\/steps\/[^:()]+\.test\.ts(?=:(\d+))/.exec(stack)),
  ];
}

/** A file:line from a stack, and the code on that line. */
function place(label: string, match: RegExpExecArray | null): string[] {
  if (!match) return [];
  const [file, line] = match;
  const fullPath = path.join(STARTER_ROOT, file);
  if (!existsSync(fullPath)) return [];
  const code = readFileSync(fullPath, "utf8").split("\n")[Number(line) - 1] ?? "";
  return [`  ${label} ${file}:${line}`, ...excerpt(`  ${code.trim()}`, 1)];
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
  const lines = stripVTControlCharacters(text)
    .split(/\r?\n/)
    .map((line) => line.replace(/\p{Cc}/gu, " "))
    .map((line) => (line.length > MAX_LINE_LENGTH ? `${line.slice(0, MAX_LINE_LENGTH)}...` : line));
  const cut = lines.length > maxLines ? ["... (more lines are not shown)"] : [];
  return [...lines.slice(0, maxLines), ...cut].map((line) => `  ${line}`);
}
