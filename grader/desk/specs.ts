// The spec comments of a whole class, and what it means to accept or reject one.
import type { ClassBook } from "../course/book";
import { commentsIn, rulesOn, type KeyedComment } from "../course/marks/rulings";
import type { Scored } from "../course/rounds";
import type { Student } from "../course/student";
import { digest } from "../files/digest";
import { groupBy } from "../model/collections";
import { CHARGED, TRUTH } from "../model/outcome";
import { stakeOf } from "../scoring/points";
import { marksIn } from "../scoring/topics";
import { changeOf, type Change } from "./changes";

/** One student's comment, in their latest work. */
export interface ClassComment extends KeyedComment {
  student: Student;
  attempt: Scored;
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
  const attempt = student.latest;
  return commentsIn(attempt).map((one) => ({ ...one, student, attempt }));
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

export const DIFFER = "Rulings differ";

const defaultReason = (member: string, isAccepted: boolean): string =>
  `The spec of ${member} is ${isAccepted ? "right" : "not true"}.`;

/** The ruling of staff that is in force on a comment, in words, if there is one. */
export function rulingOn({ attempt, key, member, suspicion }: ClassComment): string | undefined {
  const topic = attempt.topics.find(({ marks }) => marks[0].settles === key);
  if (!topic?.inForce) return topic && DIFFER;
  const { points, comment, by } = topic.inForce;
  const isAccepted = points ? points > 0 : suspicion !== CHARGED;
  // A row without points agreed with the grader. It lapses if a regrade has reversed the charge.
  if (!points && comment === defaultReason(member, !isAccepted)) return undefined;
  return `${isAccepted ? "Accepted" : "Rejected"} by ${by}`;
}

/** One decision for each check at stake. Points change only where staff differ from the grader. */
export function ruling(
  written: ClassComment,
  isAccepted: boolean,
  reason: string,
  book: ClassBook,
): Change[] {
  const { attempt, key, member, file, line, share, suspicion } = written;
  const { points } = book.record.rubric.value;
  const earlier = marksIn(attempt.topics).filter((mark) => rulesOn(mark, key));
  const isChanged = isAccepted === (suspicion === CHARGED);
  return Object.entries(written.lost ?? { [TRUTH]: share }).map(([check, part], index) => {
    const stake = stakeOf(part, points[check] ?? 0);
    const statement = {
      settles: index === 0 ? key : `${key}-${check}`,
      check: check in points ? check : undefined,
      points: isChanged ? (isAccepted ? stake : -stake) : undefined,
      comment: reason || defaultReason(member, isAccepted),
      file,
      line,
    };
    return changeOf(book, written, statement, index === 0 ? earlier : []);
  });
}
