// Whose grade a run has changed, and why.
import type { GradeChange, Graded } from "../model/class";
import { statementText } from "../reports/wording";
import { shortKey, type Mark } from "../scoring/identity";
import { isShown } from "../scoring/marks";
import { inForceOf } from "../scoring/topics";
import type { Rubric } from "../scoring/rubric";
import { workOf, type Attempt } from "./attempts";
import type { ClassBook } from "./book";
import { idOfHolder } from "./hand-in-names";
import type { StoredHandIn } from "./record";
import { peopleIn, type Student } from "./student";

/** One person's grade, before or after the run. */
interface Side {
  book: ClassBook;
  student?: Student;
}

export function gradeOf(student: Graded | undefined): string {
  const { score = null, maxScore } = student?.result ?? {};
  return score === null ? "no grade" : `${score} / ${maxScore}`;
}

const nameOf = ({ author, code }: StoredHandIn, round: number): string =>
  `${round} ${author.student} ${code}`;

function handInsOf({ record }: ClassBook): Set<string> {
  return new Set(
    record.rounds.flatMap(({ handIns }, index) => handIns.map((one) => nameOf(one, index + 1))),
  );
}

const attemptsOf = ({ student }: Side): Map<string, Attempt> =>
  new Map(
    student?.attempts.flatMap((one) =>
      one.handIn.work ? [[nameOf(one.handIn, one.round), one]] : [],
    ),
  );

const sharesOf = ({ grading }: Attempt): string[] =>
  grading.status === "graded"
    ? grading.checks.map(({ id, share }) => id + share)
    : [grading.status];

/** @param handIns - the hand-ins of the whole folder, before the run and after it */
function otherWork(was: Side, is: Side, handIns: Set<string>[]): (string | false)[] {
  const [had, has] = handIns;
  const [before, now] = [attemptsOf(was), attemptsOf(is)];
  const gained = [...now.keys()].filter((name) => !before.has(name));
  const lost = [...before.keys()].filter((name) => !now.has(name));
  const isNew = gained.some((name) => !had.has(name));
  const hasMoved =
    gained.some((name) => had.has(name)) || (!isNew && lost.some((name) => has.has(name)));
  // The first release kept no code, so there new code cannot be told from the same.
  const isUnsure = [...before.values()].some((one) => workOf(one) === undefined);
  return [
    isNew && (isUnsure ? "new code, or the grader's version" : "new code"),
    hasMoved && "the roster",
    lost.length > 0 && !isNew && !hasMoved && "a hand-in that this download lacks",
  ];
}

function otherGrading(was: Side, is: Side): (string | false)[] {
  const [old, now] = [was, is].map(({ book }) => book.record.rubric.value);
  // A new check without points changes no grade, except by its cap.
  const textOf = (rubric: Rubric, key: keyof Rubric): string =>
    JSON.stringify(
      key === "points" ? Object.entries(rubric.points).filter(([, most]) => most > 0) : rubric[key],
    );
  const differs = (key: keyof Rubric): boolean => textOf(old, key) !== textOf(now, key);
  const before = attemptsOf(was);
  const isRegraded = [...attemptsOf(is)].some(([name, one]) => {
    const shares = new Set(sharesOf(one));
    return sharesOf(before.get(name) ?? one).some((share) => !shares.has(share));
  });
  return [
    (["points", "off", "manual", "resubmissions", "variant"] as const).some(differs) &&
      "the rubric",
    isRegraded && !differs("variant") && "the grader's version",
  ];
}

/** Names a cap that lowers this side's grade, and that the other side's rubric does not have. */
function otherCap({ student }: Side, { book }: Side, which: string): string | false {
  const cap = student?.result.cap;
  if (!cap || book.record.rubric.value.caps?.[cap.check] === cap.percent) return false;
  return `the ${which} cap of ${cap.percent}% for ${cap.check}`;
}

/** The marks that bear on a grade, by id. A ruling that has carried over keeps its first id. */
function marksOf({ student }: Side): Map<string, Mark> {
  const { counting, held, isHeld } = student ?? {};
  const topics = [...(counting?.topics ?? []), ...(held && isHeld ? [held] : [])];
  return new Map(
    inForceOf(topics)
      .filter(isShown)
      .map((mark) => [mark.id.split("@")[0], mark]),
  );
}

/** Names the marks that only one side has. */
function onlyOn(side: Side, other: Side, verb: string): string | false {
  const others = marksOf(other);
  const marks = [...marksOf(side)].flatMap(([id, mark]) => (others.has(id) ? [] : mark));
  if (!side.student || marks.length === 0) return false;
  if (marks.length > 1) return `${marks.length} marks that ${verb}`;
  return `a mark that ${verb} (${statementText(marks[0], side.student.result, side.book.record.rubric.value)})`;
}

function whyChanged(was: Side, is: Side, handIns: Set<string>[]): string[] {
  const causes = [
    ...otherWork(was, is, handIns),
    ...otherGrading(was, is),
    otherCap(is, was, "new") || otherCap(was, is, "end of the"),
    onlyOn(was, is, "lapsed"),
  ];
  const newMarks = onlyOn(is, was, "came into force");
  if (!causes.some(Boolean)) {
    if (was.student?.result.isProvisional) return [];
    return [newMarks || "the marks in marks/"];
  }
  return [...causes, newMarks].filter((reason) => reason !== false);
}

/**
 * The changes from one book to the next, joined with those that nobody has dealt with yet.
 * A provisional grade that has only been marked further is no change.
 */
export function changesOf(before: ClassBook, after: ClassBook): GradeChange[] {
  const idsNow = (id: string): string[] => {
    const ids = after.directory.withIds([id]).map(idOfHolder);
    return ids.length > 0 ? ids : [id];
  };
  const byPerson = ({ students }: ClassBook): [string, Student][] =>
    students.flatMap((student) => peopleIn(student).map((id): [string, Student] => [id, student]));
  // A hand-in that matched nobody may have found its owners since.
  const was = new Map([
    ...byPerson(before).flatMap(([id, student]) =>
      idsNow(id).map((now) => [now, student] as const),
    ),
    ...byPerson(before).filter(([id]) => idsNow(id).includes(id)),
  ]);
  const is = new Map(byPerson(after));
  const { changes = [] } = before.record;
  const open = new Map(
    changes.filter(({ key }) => !after.ticks.has(key)).map((one) => [one.person, one]),
  );
  const known = [before, after].map(handInsOf);
  for (const person of new Set([...is.keys(), ...was.keys()])) {
    const [old, now] = [was.get(person), is.get(person)];
    const to = gradeOf(now);
    if (gradeOf(old) === to) continue;
    const { from = gradeOf(old), why = [] } = open.get(person) ?? {};
    const reasons = whyChanged(
      { book: before, student: old },
      { book: after, student: now },
      known,
    );
    if (reasons.length === 0) continue;
    const key = shortKey("k", person, from, to, after.record.runs);
    if (from === to) open.delete(person);
    else open.set(person, { person, from, to, why: [...new Set([...why, ...reasons])], key });
  }
  return [...open.values()];
}
