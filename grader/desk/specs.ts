// The spec comments of a whole class, and what it means to accept or reject one.
import type { ClassBook, Student } from "../course/book";
import { groupBy } from "../model/collections";
import { commentKey } from "../course/queue";
import type { Scored } from "../course/rounds";
import { digest } from "../files/digest";
import { CHARGED, type JudgedComment } from "../model/outcome";
import type { Decision } from "../scoring/adjustments";
import { overruling } from "../scoring/marks";
import { stakeOf } from "../scoring/points";

const CHECK = "docs.truth";

/** One student's comment, in their latest work. */
export interface ClassComment extends JudgedComment {
  student: Student;
  attempt: Scored;
  key: string;
}

/** All who wrote one text on one member. */
export interface Wording {
  id: string;
  member: string;
  suspicion: number;
  all: ClassComment[];
}

export function commentsOf(student: Student): ClassComment[] {
  const attempt = student.attempts[student.attempts.length - 1];
  const { comments = [] } = attempt.grading.status === "graded" ? attempt.grading : {};
  return comments.map((one) => ({
    ...one,
    student,
    attempt,
    key: commentKey(attempt.round, one.file, one.line, one.text),
  }));
}

const textOf = ({ member, text }: ClassComment): string =>
  `${member} ${text.toLowerCase().replace(/\.$/, "")}`;

export const wordingIdOf = (written: ClassComment): string =>
  `t${digest(textOf(written)).slice(0, 12)}`;

/** The most suspect first, then the commonest. */
export function wordingsOf({ students }: ClassBook): Wording[] {
  return groupBy(students.flatMap(commentsOf), textOf)
    .map((all) => ({
      id: wordingIdOf(all[0]),
      member: all[0].member,
      suspicion: Math.max(...all.map(({ suspicion }) => suspicion)),
      all,
    }))
    .sort((a, b) => b.suspicion - a.suspicion || b.all.length - a.all.length);
}

/** What staff have decided about a comment, if anything. */
export function rulingOn({
  attempt,
  key,
  suspicion,
}: ClassComment): { isAccepted: boolean; by?: string } | undefined {
  const row = attempt.rows.findLast(({ settles }) => settles === key);
  return row && { isAccepted: suspicion === CHARGED ? !!row.points : !row.points, by: row.by };
}

/** Points change only where staff differ from the grader. */
export function ruling(
  written: ClassComment,
  isAccepted: boolean,
  reason: string,
  { record }: ClassBook,
): Decision {
  const { student, attempt, key, member, file, line, share, suspicion } = written;
  const most = record.rubric.value.points[CHECK];
  const stake = stakeOf(share, most ?? 0);
  const isChanged = isAccepted === (suspicion === CHARGED);
  const decision = {
    student: student.author.student,
    round: attempt.round,
    settles: key,
    check: most === undefined ? undefined : CHECK,
    points: isChanged ? (isAccepted ? stake : -stake) : undefined,
    comment: reason || `The spec of ${member} is ${isAccepted ? "right" : "not true"}.`,
    file,
    line,
  };
  return { ...decision, overrules: overruling(attempt.rows, decision) };
}
