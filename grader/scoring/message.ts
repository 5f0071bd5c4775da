// A check's feedback as plain text.
import { placeText, type Example, type Finding, type Picture } from "../model/feedback";
import type { CheckOutcome } from "../model/outcome";

const MAX_FINDINGS = 8;

/** Keeps student text on its line, and keeps it from steering a terminal. */
export function plain(text: string): string {
  return text.replace(/[\p{Cc}\p{Zl}\p{Zp}\u202a-\u202e\u2066-\u2069]/gu, "\ufffd");
}

/** Shows a repeated move once, with its count. */
export function movesText(moves: string[]): string {
  const runs: { move: string; count: number }[] = [];
  for (const move of moves) {
    const last = runs.at(-1);
    if (last?.move === move) last.count++;
    else runs.push({ move, count: 1 });
  }
  return runs
    .map(({ move, count }) => (count > 1 ? `${move} ${count} times` : move))
    .join(", then ");
}

function sideBySide(boards: [title: string, picture: Picture | undefined][]): string[] {
  const columns = boards.flatMap(([title, picture]) => {
    if (!picture) return [];
    const size = Math.max(...picture.flat().map((code) => code.length));
    const lines = [title, ...picture.map((row) => row.map((code) => code.padEnd(size)).join(" "))];
    const width = Math.max(...lines.map((line) => line.length));
    return [lines.map((line) => line.padEnd(width))];
  });
  return columns[0].map((_, row) =>
    columns
      .map((lines) => lines[row])
      .join("    ")
      .trimEnd(),
  );
}

function exampleLines({ before, moves, expected, actual, legend }: Example): string[] {
  const boards = sideBySide([
    ["Before", before],
    ["Expected", expected],
    ["Yours", actual],
  ]);
  return [
    ...(moves.length > 0 ? [`On this board, ${movesText(moves)}:`] : []),
    ...[...boards, `(${legend})`].map((line) => `  ${line}`),
  ];
}

function findingLines(findings: Finding[]): string[] {
  const more = findings.length - MAX_FINDINGS;
  return [
    ...findings.slice(0, MAX_FINDINGS).map((finding) => `${placeText(finding)}  ${finding.text}`),
    ...(more > 0 ? [`...and ${more} more.`] : []),
  ];
}

/** A spec is named like "Class.method"; anything else is a heading of the handout. */
export function ruleText(rule: string): string {
  return isSpec(rule) ? `the spec of ${rule}` : `"${rule}" in the handout`;
}

export function messageOf({
  feedback,
  rule,
  blockedBy,
}: Omit<CheckOutcome, "share" | "status"> & { status: string }): string {
  if (!feedback) return "";
  const { problem, list = [], example, code = [], findings = [], printed = [], hint } = feedback;
  const lines = [
    problem,
    ...list.map((item) => `  - ${item}`),
    ...code.map((line) => `  ${line}`),
    ...(example ? exampleLines(example) : []),
    ...findingLines(findings),
    ...printed.map((line) => `Your code printed: ${line}`),
    ...(hint ? [`Hint: ${hint}`] : []),
    ...(blockedBy ? [] : [`Rule: ${ruleText(rule)}`]),
  ];
  return lines.map(plain).join("\n");
}

/** Whether a check's rule is a spec, such as "Class.method", and not a heading of the handout. */
export function isSpec(rule: string): boolean {
  return /^\w+\.\w+$/.test(rule);
}
