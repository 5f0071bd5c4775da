// The rows that the desk adds. Nothing is ever removed: a new row names those that it replaces.
import { workOf } from "../course/attempts";
import type { ClassBook } from "../course/book";
import type { Scored } from "../course/rounds";
import type { Student } from "../course/student";
import type { Decision, Statement } from "../scoring/adjustments";
import type { Mark } from "../scoring/identity";
import { checked } from "../scoring/marks";
import { isTick, topicsOf } from "../scoring/topics";

/** The people and the code that a decision is about. */
export interface Target {
  student: Student;
  attempt: Scored;
  /** Given if the decision is only about these, or goes by another name than the student's. */
  only?: { label: string; people: string[] };
}

export interface Change {
  decision: Decision;
  /** Those that it replaces. */
  replaced: Mark[];
  /** The id of the decision that it brings back. */
  restores?: string;
}

/** What one action has saved. */
export interface Step {
  changes: (Change & { decision: { id: string } })[];
  text: string;
}

/** The statement of a row that only takes others back. */
export const NO_STATEMENT: Statement = { comment: "" };

export function statementOf({
  points,
  score,
  check,
  comment,
  file,
  line,
  settles,
}: Statement): Statement {
  return { points, score, check, comment, file, line, settles };
}

/** With all that they replaced in turn, so that those stay ended in a folder that lacks a link of the chain. */
function idsOf(marks: Mark[]): string[] | undefined {
  const ids = marks.flatMap(({ id, replaces = [] }) => [id, ...replaces]);
  return ids.length > 0 ? [...new Set(ids)] : undefined;
}

/** Refuses a statement that the rubric has no place for. */
export function changeOf(
  book: ClassBook,
  { student, attempt, only }: Target,
  statement: Statement,
  replaced: Mark[] = [],
): Change {
  const row = {
    ...statement,
    student: only?.label ?? student.author.student,
    round: attempt.round,
  };
  const isAboutCode = !isTick(row);
  const decision = {
    ...checked({ ...row, source: { file: "", line: 0 } }, book.record.rubric.value),
    people: only?.people ?? book.peopleOf(student, isAboutCode ? attempt : undefined),
    work: isAboutCode ? workOf(attempt) : undefined,
    replaces: idsOf(replaced),
  };
  return { decision, replaced };
}

/** A row with no statement of its own, about the same people and code as `decision`. */
export function retractionOf({ student, round, people, work }: Decision, id: string): Change {
  return { decision: { student, round, people, work, comment: "", replaces: [id] }, replaced: [] };
}

/**
 * Takes a step's decisions back, and repeats those that they had replaced.
 * @param latest - gives the id that a decision has now
 * @param ended - the ids of the decisions that something has replaced
 */
export function undoing(step: Step, latest: (id: string) => string, ended: Set<string>): Change[] {
  return step.changes.flatMap(({ decision, replaced }) => {
    const id = latest(decision.id);
    // Someone has decided the matter again since.
    if (ended.has(id)) return [];
    const retraction = retractionOf(decision, id);
    const earlier = topicsOf(replaced).flatMap(({ inForce, marks }) => inForce ?? marks);
    const repeated = earlier.map((mark) => ({
      decision: {
        ...retraction.decision,
        ...statementOf(mark),
        by: mark.by,
        replaces: mark.replaces,
      },
      replaced: [],
      restores: mark.id,
    }));
    return [retraction, ...repeated];
  });
}
