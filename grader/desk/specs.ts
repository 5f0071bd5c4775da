// The spec comments of a whole class, and what it means to accept or reject one.
import type { ClassBook, Student } from "../course/book";
import { groupBy } from "../model/collections";
import { commentKey } from "../course/queue";
import { commentsIn, type Scored } from "../course/rounds";
import { digest } from "../files/digest";
import { CHARGED, TRUTH, type JudgedComment } from "../model/outcome";
import type { Decision } from "../scoring/adjustments";
import { overruling } from "../scoring/marks";
import { stakeOf } from "../scoring/points";

/** One student's comment, in their latest work. */
export interface ClassComment extends JudgedComment {
  student: Student;
  attempt: Scored;
  key: string;
}

/** One text on one member, with the comments of all who wrote it. */
export interface Wording {
  id: string;
  member: string;
  suspicion: number;
  /** The most suspect first. They can differ, as a text is charged only where it is a copy. */
  all: ClassComment[];
}

function commentsOf(student: Student): ClassComment[] {
  const attempt = student.attempts[student.attempts.length - 1];
  return commentsIn(attempt).map((one) => ({
    ...one,
    student,
    attempt,
    key: commentKey(attempt.round, one.file, one.line, one.text),
  }));
}

const textOf = ({ member, text }: ClassComment): string =>
  `${member} ${text.toLowerCase().replace(/\.$/, "")}`;

/** The most suspect first, then the commonest. */
export function wordingsOf({ students }: Pick<ClassBook, "students">): Wording[] {
  return groupBy(students.flatMap(commentsOf), textOf)
    .map((group) => {
      const all = group.sort((a, b) => b.suspicion - a.suspicion);
      const [{ member, suspicion }] = all;
      return { id: `t${digest(textOf(all[0])).slice(0, 12)}`, member, suspicion, all };
    })
    .sort((a, b) => b.suspicion - a.suspicion || b.all.length - a.all.length);
}

const defaultReason = (member: string, isAccepted: boolean): string =>
  `The spec of ${member} is ${isAccepted ? "right" : "not true"}.`;

/** What staff have decided about a comment, if anything. */
export function rulingOn({
  attempt,
  key,
  member,
  suspicion,
}: ClassComment): { isAccepted: boolean; by?: string } | undefined {
  const row = attempt.rows.findLast(({ settles }) => settles === key);
  if (!row) return undefined;
  if (row.points) return { isAccepted: row.points > 0, by: row.by };
  // A row without points agreed with the grader. It lapses if a regrade has reversed the charge.
  const isAccepted = suspicion !== CHARGED;
  return row.comment === defaultReason(member, !isAccepted)
    ? undefined
    : { isAccepted, by: row.by };
}

/** One decision for each check at stake. Points change only where staff differ from the grader. */
export function ruling(
  written: ClassComment,
  isAccepted: boolean,
  reason: string,
  { record }: ClassBook,
): Decision[] {
  const { student, attempt, key, member, file, line, share, suspicion } = written;
  const { points } = record.rubric.value;
  const isChanged = isAccepted === (suspicion === CHARGED);
  return Object.entries(written.lost ?? { [TRUTH]: share }).map(([check, part], index) => {
    const stake = stakeOf(part, points[check] ?? 0);
    const decision = {
      student: student.author.student,
      round: attempt.round,
      settles: index === 0 ? key : `${key}-${check}`,
      check: check in points ? check : undefined,
      points: isChanged ? (isAccepted ? stake : -stake) : undefined,
      comment: reason || defaultReason(member, isAccepted),
      file,
      line,
    };
    return { ...decision, overrules: overruling(attempt.rows, decision) };
  });
}
