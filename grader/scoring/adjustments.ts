// The instructor's changes to single students' scores, from a sheet.
import type { Adjustment, Result } from "../model/result";
import type { Note } from "../model/submission";
import { UsageError } from "../model/usage-error";
import { readSheet } from "../files/sheet";
import { choiceOf, folded, notAChoice, quoted } from "./choices";
import { versionProblem } from "./format-version";
import { parsePoints, total } from "./points";

const COLUMNS = ["student", "points", "score", "comment", "formatVersion"] as const;
type Column = (typeof COLUMNS)[number];

interface Row {
  line: number;
  student: string;
  adjustment: Adjustment;
}

function refuse(file: string, line: number, problem: string): never {
  throw new UsageError(`${file}, line ${line}: ${problem}`);
}

function adjustedScore(automatic: number | null, adjustments: Adjustment[]): number | null {
  const base = adjustments.find(({ score }) => score !== undefined)?.score ?? automatic;
  if (base === null) return null;
  return Math.max(0, total([base, ...adjustments.map(({ points = 0 }) => points)]));
}

function doubtsAbout({ score, maxScore }: Result, adjustments: Adjustment[]): Note[] {
  if (score === null && adjustments.some(({ points }) => points)) {
    const text = "The adjustment's points have no score to change. Fill in its score column.";
    return [{ kind: "review", text }];
  }
  const text = `The adjusted score, ${score}, is above the maximum of ${maxScore}.`;
  return score !== null && score > maxScore ? [{ kind: "review", text }] : [];
}

export class Adjustments {
  private ids = new Set<string>();

  constructor(
    private readonly file: string,
    private readonly rows: Row[],
  ) {}

  /** Refuses a row that does not name exactly one of these students. Call it before `apply`. */
  checkStudents(ids: string[]): void {
    this.ids = new Set(ids);
    for (const row of this.rows) {
      const matches = ids.filter((id) => this.isFor(row, id));
      if (matches.length === 1) this.rowsOf(matches[0]);
      else if (matches.length === 0) {
        refuse(this.file, row.line, notAChoice(row.student, "a student who handed in work", ids));
      } else {
        const rivals = matches.map(quoted).join(" or ");
        refuse(this.file, row.line, `${quoted(row.student)} could be ${rivals}. Write it exactly.`);
      }
    }
  }

  /** The result with this student's rows applied. Its status stays, even if it gains a score. */
  apply(student: string, result: Result): Result {
    const adjustments = this.rowsOf(student).map(({ adjustment }) => adjustment);
    if (adjustments.length === 0) return result;
    const adjusted = { ...result, score: adjustedScore(result.score, adjustments) };
    const notes = [...result.notes, ...doubtsAbout(adjusted, adjustments)];
    return { ...adjusted, automaticScore: result.score, adjustments, notes };
  }

  /** Letter case counts only where it tells two students apart. */
  private isFor({ student }: Row, id: string): boolean {
    return this.ids.has(student) ? student === id : folded(student) === folded(id);
  }

  /** Refuses two rows that both set the score. */
  private rowsOf(id: string): Row[] {
    const rows = this.rows.filter((row) => this.isFor(row, id));
    const [first, second] = rows.filter(({ adjustment }) => adjustment.score !== undefined);
    if (second) {
      const problem = `Line ${first.line} already sets the score of ${quoted(id)}. Keep one.`;
      refuse(this.file, second.line, problem);
    }
    return rows;
  }
}

function headerProblem(header: string[]): string | undefined {
  const names = header.filter((name) => name.trim() !== "");
  const unknown = names.find((name) => !choiceOf(name, COLUMNS));
  if (unknown) return notAChoice(unknown, "a column of adjustments", COLUMNS);
  const columns = names.map((name) => choiceOf(name, COLUMNS));
  const twice = columns.find((column, index) => columns.indexOf(column) < index);
  if (twice) return `The column ${twice} is there twice. Keep one.`;
  const missing = (["student", "comment"] as const).find((column) => !columns.includes(column));
  return missing && `The column ${missing} is missing. Allowed: ${COLUMNS.join(", ")}.`;
}

function readRow(file: string, line: number, cell: (column: Column) => string): Row {
  const amount = (column: "points" | "score", least: number, kind: string): number | undefined => {
    if (cell(column) === "") return undefined;
    const points = parsePoints(cell(column));
    if (points !== undefined && points >= least) return points;
    const allowed = `Allowed: ${kind}, with at most two decimals.`;
    return refuse(file, line, `${quoted(cell(column))} cannot go under ${column}. ${allowed}`);
  };
  const [student, comment] = [cell("student"), cell("comment").replace(/\r\n?/g, "\n")];
  if (student === "") refuse(file, line, "The student is missing. Copy it from grades.csv.");
  const points = amount("points", -Infinity, "a number such as 5 or -2.5");
  const score = amount("score", 0, "a number from 0 up");
  if (comment === "") refuse(file, line, "The comment is missing. It tells the student why.");
  return { line, student, adjustment: { points, score, comment } };
}

export function readAdjustments(file: string): Adjustments {
  // Two known names make a header, so that a misspelled third gets its own message.
  const isHeader = (cells: string[]): boolean =>
    cells.filter((name) => choiceOf(name, COLUMNS)).length >= 2;
  const { header, rows } = readSheet(
    file,
    isHeader,
    "the columns student, points, score and comment",
  );
  const columns = header.map((name) => choiceOf(name, COLUMNS));
  const cellOf = (cells: string[], column: Column): string =>
    cells[columns.indexOf(column)]?.trim() ?? "";
  // The version comes first: a later format may have columns that this one does not know.
  for (const { line, cells } of rows) {
    const problem = versionProblem(cellOf(cells, "formatVersion") || "1");
    if (problem) refuse(file, line, problem);
  }
  const problem = headerProblem(header);
  if (problem) throw new UsageError(`${file}, header line: ${problem}`);
  const read = rows.map(({ line, cells }) => {
    const stray = cells.find((text, index) => !columns[index] && text.trim() !== "");
    if (stray) {
      const advice = "Put quotes around a value that holds the separator.";
      refuse(file, line, `${quoted(stray)} is under no column. ${advice}`);
    }
    return readRow(file, line, (column) => cellOf(cells, column));
  });
  return new Adjustments(file, read);
}
