import { styleText } from "node:util";
import type { Category, CheckResult, Result } from "../model/result";
import { plain } from "../scoring/message";
import { total } from "../scoring/score";

const CATEGORIES: Record<Category, string> = { rules: "Rules", docs: "Docs", design: "Design" };
const MARKS = { passed: ["✓", "green"], failed: ["✗", "red"], blocked: ["-", "yellow"] } as const;

type Style = Parameters<typeof styleText>[0];

function styled(style: Style, text: string): string {
  return process.stdout.isTTY && process.stdout.hasColors() ? styleText(style, text) : text;
}

function pointsText(checks: CheckResult[]): string {
  const [earned, most] = [checks.map((c) => c.points), checks.map((c) => c.maxPoints)].map(total);
  return `${earned} / ${most}`;
}

function checkLines(check: CheckResult): string[] {
  const [mark, color] = MARKS[check.status];
  const head = `${styled(color, mark)} ${check.title} (${pointsText([check])})`;
  if (check.blockedBy) return [`${head}: blocked by ${check.blockedBy}`];
  const details = check.message.split("\n").map((line) => `    ${line}`);
  return [`${head}  ${styled("dim", check.id)}`, ...details, ""];
}

function categoryLines(name: string, checks: CheckResult[]): string[] {
  const open = checks.filter(({ status }) => status !== "passed");
  const passed = `${checks.length - open.length} of ${checks.length} checks pass`;
  return [
    `${styled("bold", `${name}: ${pointsText(checks)}`)}  (${passed})`,
    ...open.flatMap(checkLines),
    "",
  ];
}

/** A result for a person to read. Checks that pass are only counted. */
export function terminalReport(title: string, result: Result): string {
  if (result.status !== "graded") {
    const what =
      result.status === "unreadable" ? "The submission cannot be read" : "The grader failed";
    const cause = (result.cause ?? "").split("\n").map(plain).join("\n");
    return `${styled("bold", `${title}: not graded`)}\n${what}. ${cause}\n`;
  }
  const lines = [
    styled("bold", `${title}: ${result.score} / ${result.maxScore}`),
    "",
    ...Object.entries(CATEGORIES).flatMap(([category, name]) =>
      categoryLines(
        name,
        result.checks.filter((check) => check.category === category),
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
