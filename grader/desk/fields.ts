// Reads what a form of the desk has sent.
import { attemptOf, workOf } from "../course/attempts";
import type { ClassBook } from "../course/book";
import { idOfHolder } from "../course/hand-in-names";
import type { Scored } from "../course/rounds";
import type { Student } from "../course/student";
import { UsageError } from "../model/usage-error";
import type { Decision, Statement } from "../scoring/adjustments";
import { quoted } from "../scoring/choices";
import type { Mark } from "../scoring/identity";
import { parsePoints } from "../scoring/points";
import type { Target } from "./changes";

/** Gives a field's text, trimmed, unless it is empty. */
export type Form = (name: string) => string | undefined;

function amount(form: Form, name: string): number | undefined {
  const text = form(name);
  const points = text === undefined ? undefined : parsePoints(text);
  if (text !== undefined && (points === undefined || (name === "score" && points < 0))) {
    throw new UsageError(`${quoted(text)} is not a number of points.`);
  }
  return points;
}

export function statementIn(form: Form): Statement {
  return {
    points: amount(form, "points"),
    score: amount(form, "score"),
    check: form("check"),
    comment: form("comment") ?? "",
    file: form("file"),
    line: amount(form, "line"),
    settles: form("settles"),
  };
}

/** It differs once a run has changed that code, or has added a later round. */
const workShown = ({ latest }: Student, attempt: Scored): string =>
  `${workOf(attempt)} ${workOf(latest)}`;

export function targetIn(book: ClassBook, form: Form): Target {
  const [label = "", round] = [form("student"), Number(form("round") ?? 1)];
  const row = { student: label, round, comment: "", source: { file: "", line: 0 } };
  if (!(round >= 1 && round <= book.record.rounds.length))
    throw new UsageError(`Round ${round} has not been graded in this folder.`);
  let student = book.withId(label);
  let only: Target["only"];
  if (!student) {
    const holders = book.directory.named(label) ?? book.directory.refuse(row);
    only = { label, people: holders.map(idOfHolder) };
    student = book.studentHolding(holders[0]) ?? book.directory.refuse(row);
  }
  // What comes from a student's earlier work is not about a new partner.
  if (form("own")) only ??= { label, people: book.peopleOf(student) };
  const attempt = attemptOf(row, student.attempts) as Scored;
  if (form("work") && form("work") !== workShown(student, attempt))
    throw new UsageError("A run has changed this student's code. Reload the page.");
  return { student, attempt, only };
}

/** The fields by which a form names its target, and the marks that it replaces. */
export function targetFields(
  student: Student,
  attempt: Scored,
  replaced: Mark[] = [],
): Record<string, string | undefined> {
  return {
    student: student.author.student,
    round: `${attempt.round}`,
    work: workShown(student, attempt),
    replaces: replaced.map(({ id }) => id).join(" ") || undefined,
  };
}

const SIGNED = [
  "student",
  "points",
  "score",
  "check",
  "comment",
  "file",
  "line",
  "round",
  "settles",
] as const;

/** How a form names a decision: by all that it says. */
export function signatureOf(decision: Decision): string {
  return JSON.stringify(SIGNED.map((name) => decision[name]));
}

/** The fields of the decision that a form's signature names. */
export function signedIn(form: Form): Form {
  try {
    const values: unknown[] = [...JSON.parse(form("signature") ?? "")];
    return (name) => `${values[SIGNED.indexOf(name as never)] ?? ""}` || undefined;
  } catch {
    throw new UsageError("That names no mark. Reload the page.");
  }
}
