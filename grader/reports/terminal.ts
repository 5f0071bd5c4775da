import { styleText } from "node:util";
import type { Adjustment, CheckResult, Result } from "../model/result";
import { plain } from "../scoring/message";
import {
  adjustmentText,
  automaticLines,
  countingHeading,
  otherRoundsOf,
  progressLists,
  scoreRemarks,
  ADJUSTMENTS_HEADING,
  CATEGORIES,
  pointsText,
  sectionsOf,
  stakeText,
  whyNotGraded,
} from "./wording";

const MARKS = {
  passed: ["✓", "green"],
  failed: ["✗", "red"],
  blocked: ["-", "yellow"],
  unmarked: ["?", "yellow"],
} as const;

type Styled = (style: Parameters<typeof styleText>[0], text: string) => string;

const unstyled: Styled = (_, text) => text;

function headOf(check: CheckResult, styled: Styled): string {
  const [mark, color] = MARKS[check.status];
  return `${styled(color, mark)} ${check.title} (${stakeText(check)})`;
}

function checkLines(check: CheckResult, styled: Styled): string[] {
  const head = headOf(check, styled);
  if (check.blockedBy) return [`${head}: blocked by ${check.blockedBy}`];
  const details = check.message.split("\n").map((line) => `    ${line}`);
  return [`${head}  ${styled("dim", check.id)}`, ...details, ""];
}

function categoryLines(
  name: string,
  checks: CheckResult[],
  fixFirst: string | undefined,
  styled: Styled,
): string[] {
  const open = checks.filter(({ status }) => status !== "passed");
  const passed = `${checks.length - open.length} of ${checks.length} checks pass`;
  return [
    `${styled("bold", `${name}: ${pointsText(checks)}`)}  (${passed})`,
    ...open.flatMap((check) =>
      check.id === fixFirst ? [`${headOf(check, styled)}: see above`] : checkLines(check, styled),
    ),
    "",
  ];
}

function leadLines({ checks, fixFirst, verdict }: Result, styled: Styled): string[] {
  const first = checks.find(({ id }) => id === fixFirst);
  const toFix = checks.filter(({ id }) => verdict?.toFix.includes(id));
  return [
    ...(first ? [styled("bold", "Fix this first"), ...checkLines(first, styled)] : []),
    ...(verdict ? [styled("bold", `Verdict: ${verdict.outcome}`)] : []),
    ...toFix.map(({ title }) => `  To fix: ${title}`),
    "",
  ];
}

/** A result as text. Checks that pass are only counted. For a student, pass it through `forStudent`. */
export function terminalReport(title: string, result: Result, isColored = false): string {
  const styled = isColored ? styleText : unstyled;
  const { score, maxScore, cap, status, fixFirst, subtotals = [] } = result;
  const linesOf = (marks: Adjustment[] = []): string[] =>
    marks.flatMap((one) => [
      ...adjustmentText(one, result).split("\n"),
      ...(one.code ? [`    ${one.code}`] : []),
    ]);
  const section = (heading: string, items: string[]): string[] =>
    items.length > 0
      ? [styled("bold", heading), ...items.map((line) => `  ${plain(line)}`), ""]
      : [];
  const progress = result.progress ? progressLists(result.progress) : [];
  const lines = [
    styled("bold", `${title}: ${score === null ? "not graded" : `${score} / ${maxScore}`}`),
    ...(status === "graded" ? [] : whyNotGraded(result).split("\n").map(plain)),
    ...scoreRemarks(result),
    "",
    ...progress.flatMap(([heading, titles]) => [
      styled("bold", heading),
      ...(titles.length > 0 ? titles : ["Nothing"]).map((title) => `  ${title}`),
    ]),
    "",
    ...otherRoundsOf(result).flatMap(([heading, marks]) => section(heading, linesOf(marks))),
    countingHeading(result) ?? "",
    "",
    ...section(ADJUSTMENTS_HEADING, [...automaticLines(result), ...linesOf(result.adjustments)]),
    ...leadLines(result, styled),
    ...sectionsOf(result).flatMap(([name, checks]) =>
      categoryLines(name, checks, fixFirst, styled),
    ),
    ...subtotals.map((part) => `${CATEGORIES[part.category]}: ${pointsText([part])}`),
    cap ? styled("bold", `Cap: ${cap.points}`) : "",
    "",
    ...result.notes.map(
      ({ kind, text }) => `${kind === "review" ? "For staff" : "Note"}: ${plain(text)}`,
    ),
  ];
  return `${lines
    .join("\n")
    .replace(/\n{3,}/g, "\n\n")
    .trimEnd()}\n`;
}
