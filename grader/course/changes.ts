// Whose grade a run has changed, and why.
import type { GradeChange } from "../model/class";
import { adjustmentText } from "../reports/wording";
import { shortKey, type Mark } from "../scoring/identity";
import { adjustmentsOf, isShown } from "../scoring/marks";
import { inForceOf } from "../scoring/topics";
import type { Attempt } from "./attempts";
import type { ClassBook } from "./book";
import { idOfHolder } from "./hand-in-names";
import type { StoredHandIn } from "./record";
import { peopleIn, type Student } from "./student";

/** One person's grade, before or after the run. */
interface Side {
  book: ClassBook;
  student?: Student;
}

function gradeOf(student: Student | undefined): string {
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

const marksOf = ({ student }: Side): Mark[] =>
  inForceOf(student?.counting.topics ?? []).filter(isShown);

const sharesOf = ({ grading }: Attempt): string =>
  grading.status === "graded"
    ? grading.checks.map(({ id, share }) => id + share).join()
    : grading.status;

function rulesOf({ book }: Side): string {
  const { points, off, manual, resubmissions, variant } = book.record.rubric.value;
  return JSON.stringify([points, off, manual, resubmissions, variant]);
}

/** @param known - the hand-ins that the folder had before the run, and has after it */
function whyChanged(was: Side, is: Side, [had, has]: Set<string>[]): string[] {
  const [before, now] = [attemptsOf(was), attemptsOf(is)];
  const gained = [...now.keys()].filter((name) => !before.has(name));
  const lost = [...before.keys()].filter((name) => !now.has(name));
  const isRegraded = [...now].some(
    ([name, one]) => sharesOf(before.get(name) ?? one) !== sharesOf(one),
  );
  const [variantWas, variantIs] = [was, is].map(({ book }) =>
    JSON.stringify(book.record.rubric.value.variant),
  );
  // The first release kept no code, so there new code cannot be told from the same.
  const isUnsure = [...before.values()].some(
    ({ handIn, grading }) => !handIn.code && grading.status === "graded",
  );
  const isNew = gained.some((name) => !had.has(name));
  const only = (side: Side, other: Side): Mark[] =>
    marksOf(side).filter(
      ({ id }) => !marksOf(other).some((one) => one.id.split("@")[0] === id.split("@")[0]),
    );
  const counted = (
    marks: Mark[],
    { book, student }: Side,
    one: string,
    several: string,
  ): string | false => {
    if (marks.length !== 1 || !student)
      return marks.length > 1 && `${marks.length} marks that ${several}`;
    const [adjustment] = adjustmentsOf(marks, book.record.rubric.value);
    return `a mark that ${one} (${adjustmentText(adjustment, student.result)})`;
  };
  const isHeld = ({ id }: Mark): boolean =>
    !!is.student?.held?.marks.some((one) => one.id === id) &&
    !is.student.ticks.has(is.student.held.key);
  const reasons = [
    isNew && (isUnsure ? "new code, or the grader's version" : "new code"),
    gained.length === 0 &&
      lost.some((name) => !has.has(name)) &&
      "a hand-in that this download lacks",
    (gained.some((name) => had.has(name)) || (!isNew && lost.some((name) => has.has(name)))) &&
      "the roster",
    rulesOf(was) !== rulesOf(is) && "the rubric",
    isRegraded && variantWas === variantIs && "the grader's version",
    counted(
      only(was, is).filter((mark) => !isHeld(mark)),
      was,
      "lapsed",
      "lapsed",
    ),
    counted(only(is, was), is, "now applies", "now apply"),
  ].filter((reason) => reason !== false);
  return reasons.length > 0 ? reasons : ["the roster"];
}

/**
 * The changes from one book to the next, joined with those that nobody has dealt with yet.
 * Both books have the same marks/, so what staff have decided there is no change.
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
    changes.filter(({ key }) => !before.ticks.has(key)).map((one) => [one.person, one]),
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
    const key = shortKey("k", person, from, to, after.record.runs);
    if (from === to) open.delete(person);
    else open.set(person, { person, from, to, why: [...new Set([...why, ...reasons])], key });
  }
  return [...open.values()];
}
