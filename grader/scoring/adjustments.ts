// The sheet that holds decisions of staff: a file given with --adjustments, or one in marks/.
import { readSheet, type Sheet } from "../files/sheet";
import type { Adjustment } from "../model/result";
import { UsageError } from "../model/usage-error";
import { quoted } from "./choices";
import { versionProblem } from "./format-version";
import { columnNamed, namedRows, refuseLine, type NamedRow } from "./named-columns";
import { parsePoints } from "./points";

export const COLUMNS = [
  "student",
  "points",
  "score",
  "comment",
  "check",
  "file",
  "line",
  "by",
  "round",
  "settles",
  "overrules",
  "formatVersion",
] as const;
export type Column = (typeof COLUMNS)[number];

/** One row. */
export interface Decision extends Adjustment {
  /** Empty if it only settles something about the whole class. */
  student: string;
  /** The round whose code it is about. */
  round: number;
  /** The key of the entry in the queue that it deals with. */
  settles?: string;
  /** The marks of others that it replaces, such as "tess=2; omar=3". */
  overrules?: string;
}

export interface DecisionRow extends Decision {
  source: { file: string; line: number };
}

export function refuseRow({ source }: DecisionRow, problem: string): never {
  refuseLine(source.file, source.line, problem);
}

function readRow(file: string, { line, cell: raw }: NamedRow<Column>): DecisionRow {
  const refuse = (problem: string): never => refuseLine(file, line, problem);
  // An apostrophe keeps a spreadsheet from taking a text for a formula.
  const cell = (column: Column): string | undefined =>
    raw(column).replace(/^'(?=[=+\-@])/, "") || undefined;
  const amount = (
    column: Column,
    isAllowed: (value: number) => boolean,
    kind: string,
  ): number | undefined => {
    const text = cell(column);
    if (text === undefined) return undefined;
    const value = parsePoints(text);
    return value !== undefined && isAllowed(value)
      ? value
      : refuse(`${quoted(text)} cannot go under ${column}. Allowed: ${kind}.`);
  };
  const counted = (column: Column): number | undefined =>
    amount(column, (value) => Number.isInteger(value) && value > 0, "a whole number from 1 up");
  const row = {
    student: cell("student") ?? "",
    points: amount("points", () => true, "a number such as 5 or -2.5, with at most two decimals"),
    score: amount("score", (value) => value >= 0, "a number from 0 up, with at most two decimals"),
    check: cell("check"),
    comment: cell("comment")?.replace(/\r\n?/g, "\n") ?? "",
    file: cell("file"),
    line: counted("line"),
    by: cell("by"),
    round: counted("round") ?? 1,
    settles: cell("settles"),
    overrules: cell("overrules"),
    source: { file, line },
  };
  const changesScore = row.points !== undefined || row.score !== undefined;
  if (row.student === "" && (!row.settles || changesScore))
    refuse("The student is missing. Copy it from grades.csv.");
  const needsNoReason = /^manual\./i.test(row.check ?? "") || (row.settles && !changesScore);
  if (row.comment === "" && !needsNoReason)
    refuse("The comment is missing. It tells the student why.");
  if (row.line !== undefined && !row.file) refuse("A line needs its file.");
  return row;
}

export function readAdjustmentsSheet(file: string): Sheet {
  // Two known names make a header, so that a misspelled third gets its own message.
  const isHeader = (cells: string[]): boolean =>
    cells.filter((name) => columnNamed(name, COLUMNS)).length >= 2;
  return readSheet(file, isHeader, "the columns student, points, score and comment");
}

/** @param skip - hears of each wrong row, which is then left out and not refused */
export function readAdjustments(
  file: string,
  skip?: (problem: UsageError) => void,
): { rows: DecisionRow[]; warnings: string[] } {
  const sheet = readAdjustmentsSheet(file);
  // The version comes first: a later format may have columns that this one does not know.
  const version = sheet.header.findIndex((name) => columnNamed(name, COLUMNS) === "formatVersion");
  for (const { line, cells } of sheet.rows) {
    const problem = versionProblem(cells[version]?.trim() || "1");
    if (problem) refuseLine(file, line, problem);
  }
  const { rows, warnings } = namedRows(file, sheet, "adjustments", COLUMNS, ["student", "comment"]);
  const read = (row: NamedRow<Column>): DecisionRow[] => {
    try {
      return [readRow(file, row)];
    } catch (error) {
      if (!skip || !(error instanceof UsageError)) throw error;
      skip(error);
      return [];
    }
  };
  return { rows: rows.flatMap(read), warnings };
}
