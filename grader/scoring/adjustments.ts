// The sheet that holds decisions of staff: a file given with --adjustments, or one in marks/.
import { stringify } from "csv-stringify/sync";
import { parseNumber } from "../files/number";
import { mapRows, readSheet, type Row, type SheetOptions } from "../files/sheet";
import type { Adjustment } from "../model/result";
import { quoted } from "./choices";
import { versionProblem } from "./format-version";
import { columnNamed, namedRows, refuseLine, type NamedRow } from "./named-columns";
import { parsePoints } from "./points";

const TYPED_COLUMNS = [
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
] as const;
/** Version 2 has all of these. In a sheet with only some, they are the instructor's own. */
const LEDGER_COLUMNS = ["id", "time", "people", "work", "replaces"] as const;
const COLUMNS = [...TYPED_COLUMNS, ...LEDGER_COLUMNS, "formatVersion"] as const;
const VERSION = 2;
type Column = (typeof COLUMNS)[number];

/** What a decision says. */
export interface Statement extends Adjustment {
  /** The key of the entry in the queue, or of the spec comment, that it deals with. */
  settles?: string;
}

/** One row. */
export interface Decision extends Statement {
  /** Empty if it only settles something about the whole class. */
  student: string;
  /** The round whose code it is about. */
  round: number;
  /** How version 1 named the marks that a row replaces, such as "tess=2; omar=3". */
  overrules?: string;
  id?: string;
  time?: string;
  /** The ids of those whom it is about. They count, and `student` is then only a label. */
  people?: string[];
  /** Names the code that it is about. It applies to no other. */
  work?: string;
  /** The ids of the decisions that end with this one. */
  replaces?: string[];
}

export interface DecisionRow extends Decision {
  source: { file: string; line: number };
}

export function refuseRow({ source }: DecisionRow, problem: string): never {
  refuseLine(source.file, source.line, problem);
}

function idsIn(json: string): string[] | undefined {
  try {
    const ids: unknown = JSON.parse(json);
    return Array.isArray(ids) && ids.every((id) => typeof id === "string") ? ids : undefined;
  } catch {
    return undefined;
  }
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
  const people = cell("people");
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
    id: cell("id"),
    time: cell("time"),
    people:
      people === undefined
        ? undefined
        : (idsIn(people) ??
          refuse(
            `${quoted(people)} cannot go under people. Allowed: a list such as ["ada","bo"].`,
          )),
    work: cell("work"),
    replaces: cell("replaces")?.split(/[\s,;]+/),
    source: { file, line },
  };
  const changesScore = row.points !== undefined || row.score !== undefined;
  const isBookkeeping = !changesScore && (row.settles ?? row.replaces);
  if (row.student === "" && !isBookkeeping)
    refuse("The student is missing. Copy it from grades.csv.");
  if (row.comment === "" && !isBookkeeping && !/^manual\./i.test(row.check ?? ""))
    refuse("The comment is missing. It tells the student why.");
  if (row.line !== undefined && !row.file) refuse("A line needs its file.");
  return row;
}

export function readAdjustments(
  file: string,
  options: SheetOptions = {},
): { rows: DecisionRow[]; warnings: string[] } {
  // Two known names make a header, so that a misspelled third gets its own message.
  const isHeader = (cells: string[]): boolean =>
    cells.filter((name) => columnNamed(name, TYPED_COLUMNS)).length >= 2;
  const sheet = readSheet(
    file,
    isHeader,
    "the columns student, points, score and comment",
    options,
  );
  const known = sheet.header.map((name) => columnNamed(name, COLUMNS));
  const isLedger = LEDGER_COLUMNS.every((column) => known.includes(column));
  // The version comes first: a later format may have columns that this one does not know.
  const ofKnownVersion = ({ line, cells }: Row): Row => {
    const version = cells[known.indexOf("formatVersion")]?.trim() || "1";
    const problem = versionProblem(version, VERSION);
    if (problem) refuseLine(file, line, problem);
    if (parseNumber(version) === VERSION && !isLedger)
      refuseLine(file, line, `formatVersion 2 needs the columns ${LEDGER_COLUMNS.join(", ")}.`);
    return { line, cells };
  };
  const { rows, warnings } = namedRows<Column>(
    file,
    { ...sheet, rows: mapRows(sheet.rows, ofKnownVersion, options.skip) },
    "adjustments",
    isLedger ? COLUMNS : [...TYPED_COLUMNS, "formatVersion"],
    ["student", "comment"],
    options.skip,
  );
  return { rows: mapRows(rows, (row) => readRow(file, row), options.skip), warnings };
}

/** The first line of a sheet that the desk writes. Excel needs the byte order mark to read UTF-8. */
export const LEDGER_HEADER = `\uFEFF${COLUMNS.join(",")}\r\n`;

/** The lines that go under {@link LEDGER_HEADER}. */
export function ledgerLines(decisions: Decision[]): string {
  const records = decisions.map((decision) => ({
    ...decision,
    replaces: decision.replaces?.join(" "),
    formatVersion: VERSION,
  }));
  return stringify(records, {
    columns: [...COLUMNS],
    record_delimiter: "windows",
    quoted_match: /[\r\n]/,
    cast: { string: (text) => text.replace(/^[=+\-@]/, "'$&") },
  });
}
