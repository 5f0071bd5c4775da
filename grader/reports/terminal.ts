import { styleText } from "node:util";
import type { CheckResult, Result } from "../model/result";
import { plain } from "../scoring/message";
import { CATEGORIES, pointsText, whyNotGraded } from "./wording";

const MARKS = { passed: ["✓", "green"], failed: ["✗", "red"], blocked: ["-", "yellow"] } as const;

type Style = Parameters<typeof styleText>[0];

function styled(style: Style, text: string): string {
  return process.stdout.isTTY && process.stdout.hasColors() ? styleText(style, text) : text;
}

function headOf(check: CheckResult): string {
  const [mark, color] = MARKS[check.status];
  return `${styled(color, mark)} ${check.title} (${pointsText([check])})`;
}

function checkLines(check: CheckResult): string[] {
  const head = headOf(check);
  if (check.blockedBy) return [`${head}: blocked by ${check.blockedBy}`];
  const details = check.message.split("\n").map((line) => `    ${line}`);
  return [`${head}  ${styled("dim", check.id)}`, ...details, ""];
}

function categoryLines(name: string, checks: CheckResult[], fixFirst?: string): string[] {
  const open = checks.filter(({ status }) => status !== "passed");
  const passed = `${checks.length - open.length} of ${checks.length} checks pass`;
  return [
    `${styled("bold", `${name}: ${pointsText(checks)}`)}  (${passed})`,
    ...open.flatMap((check) =>
      check.id === fixFirst ? [`${headOf(check)}: see above`] : checkLines(check),
    ),
    "",
  ];
}

function leadLines({ checks, fixFirst, verdict }: Result): string[] {
  const first = checks.find(({ id }) => id === fixFirst);
  const toFix = checks.filter(({ id }) => verdict?.toFix.includes(id));
  return [
    ...(first ? [styled("bold", "Fix this first"), ...checkLines(first)] : []),
    ...(verdict ? [styled("bold", `Verdict: ${verdict.outcome}`)] : []),
    ...toFix.map(({ title }) => `  To fix: ${title}`),
    "",
  ];
}

/** A result for a person to read. Checks that pass are only counted. */
export function terminalReport(title: string, result: Result): string {
  if (result.status !== "graded") {
    const cause = whyNotGraded(result).split("\n").map(plain).join("\n");
    return `${styled("bold", `${title}: not graded`)}\n${cause}\n`;
  }
  const lines = [
    styled("bold", `${title}: ${result.score} / ${result.maxScore}`),
    "",
    ...leadLines(result),
    ...Object.entries(CATEGORIES).flatMap(([category, name]) =>
      categoryLines(
        name,
        result.checks.filter((check) => check.category === category),
        result.fixFirst,
      ),
    ),
    ...result.notes.map(
      ({ kind, text }) => `${kind === "review" ? "For staff" : "Note"}: ${plain(text)}`,
    ),
  ];
  return `${lines
    .join("\n")
    .replace(/\n{3,}/g, "\n\n")
    .trimEnd()}\n`;
}
