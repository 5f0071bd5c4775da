import { stringify } from "csv-stringify/sync";
import type { Graded, GradedClass } from "../model/class";
import { plain } from "../scoring/message";
import { subtotalsOf } from "../scoring/for-student";
import { changesOf } from "./pages/labels";

const COLUMNS = [
  "student",
  "name",
  "group",
  "status",
  "score",
  "max_score",
  "rules",
  "docs",
  "design",
  "verdict",
  "late",
  "submitted_at",
  "note",
  "manual",
  "round",
  "provisional",
  "automatic_score",
  "adjustments",
  "grader",
  "cap",
  "capped_by",
  "tests",
];

/** Keeps a spreadsheet from running a student's text as a formula. */
function asText(text: string): string {
  return plain(text).replace(/^(?=\s*[=+\-@＝＋－＠])/, "'");
}

function rowsOf({ author, group, result, grader }: Graded): object[] {
  const subtotals = subtotalsOf(result.checks).map(({ category, points }) => [category, points]);
  const reviews = result.notes.filter(({ kind }) => kind === "review").map(({ text }) => text);
  return (author.members ?? [author.student]).map((student) => ({
    student,
    name: author.name,
    group,
    status: result.status,
    score: result.score,
    max_score: result.maxScore,
    ...Object.fromEntries(subtotals),
    verdict: result.verdict?.outcome,
    late: author.isLate ? "late" : undefined,
    submitted_at: author.submittedAt,
    note: result.cause?.split("\n")[0] ?? reviews.join(" "),
    round: result.round ?? 1,
    provisional: result.isProvisional ? "provisional" : undefined,
    automatic_score: result.automaticScore,
    adjustments: changesOf(result).join(" | ").replaceAll("\n", " "),
    grader,
    cap: result.cap?.points,
    capped_by: result.cap?.check,
  }));
}

/** A row for each student, for people to read. Only a grade fills the score column. */
export function gradesCsv({ students, noSubmission }: GradedClass): string {
  const absent = noSubmission.map((row) => ({ ...row, status: "no-submission" }));
  const text = stringify([...students.flatMap(rowsOf), ...absent], {
    header: true,
    columns: COLUMNS,
    cast: { string: asText },
  });
  // Excel needs a byte order mark to read other letters as UTF-8.
  return /[^\n -~]/.test(text) ? `\ufeff${text}` : text;
}
