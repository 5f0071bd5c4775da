// One student or group: their attempts, the decisions about them, and the grade that follows.
import type { Graded, Ticks } from "../model/class";
import { add, groupBy } from "../model/collections";
import type { Author } from "../model/download";
import type { Sources } from "../model/submission";
import { mapRows } from "../files/sheet";
import type { Mark } from "../scoring/identity";
import { checked } from "../scoring/marks";
import type { Rubric } from "../scoring/rubric";
import { isTick, isWholeScore, standing, topicsOf, type Topic } from "../scoring/topics";
import { attemptOf, type Attempt } from "./attempts";
import { membersOf, type Entry } from "./entries";
import type { Person } from "./lms/format";
import { idsOf, keyOf } from "./lms/names";
import { heldOf, lapsedOf, type Held, type Lapsed, type MarkedAttempt } from "./marks/lapses";
import { withRulings } from "./marks/rulings";
import { notApplied } from "./marks/sheet";
import { scoreAttempts, type Scored } from "./rounds";

export interface Student extends Graded {
  people: Person[];
  /** A member of a group who has marks of their own, and so is scored apart from it. */
  isApart: boolean;
  attempts: Scored[];
  latest: Scored;
  counting: Scored;
  lapsed: Lapsed[];
  held?: Held;
  /** Staff have not yet let that score lapse, so it applies. */
  isHeld: boolean;
  ticks: Ticks;
  /** On each mark that the rubric has no place for. */
  warnings: string[];
  /** Their hand-ins' authors, whose file names tell the LMS where each feedback file goes. */
  uploads: Author[];
}

/** What scoring one student needs of the class. */
interface Setting {
  assignment: string;
  rubric: Rubric;
  sourcesOf(attempt: Attempt): Sources;
}

/** The ids of those who get a student's grade. A hand-in that matches nobody stands for itself. */
export const peopleIn = ({ people, author }: Student): string[] =>
  people.length > 0 ? people.map(({ id }) => id) : [author.student];

export const ticksIn = (marks: Mark[]): Ticks =>
  new Map(marks.flatMap(({ settles, by = "staff" }) => (settles ? [[settles, by]] : [])));

/** Puts each mark on its attempt. The `strays` are about code that no attempt has. */
function placed(
  attempts: Attempt[],
  marks: Mark[],
  replaced: Set<string>,
): { marked: MarkedAttempt[]; strays: Topic[] } {
  const marksOn = new Map<Attempt | undefined, Mark[]>();
  for (const mark of marks) add(marksOn, attemptOf(mark, attempts), mark);
  const strays = marksOn.get(undefined) ?? [];
  let current: Mark[] = [];
  const marked = attempts.map((attempt) => {
    const earlier = [...current, ...strays.filter(({ round }) => round === attempt.round)];
    const own = withRulings(attempt, marksOn.get(attempt) ?? [], earlier);
    current = own.filter(({ id }) => !replaced.has(id));
    return { ...attempt, topics: topicsOf(current) };
  });
  return { marked, strays: groupBy(strays, ({ work }) => work).flatMap(topicsOf) };
}

/** Gives each comment on a line the text of that line. */
function quoteLines(attempt: Scored, { sourcesOf }: Setting): void {
  const onLines = attempt.result.adjustments?.filter(({ file, line }) => file && line) ?? [];
  const sources = onLines.length > 0 ? sourcesOf(attempt) : undefined;
  for (const one of onLines) {
    const lines = sources?.get(one.file ?? "")?.split("\n");
    one.code = lines?.[(one.line ?? 0) - 1]?.trim();
  }
}

/** @param rows - all decisions about them, with those that were replaced */
export function studentOf(
  { id, author, people, group, attempts, notes }: Entry,
  rows: Mark[],
  setting: Setting,
): Omit<Student, "fileName" | "uploads" | "isApart"> {
  const { assignment, rubric } = setting;
  const warnings: string[] = [];
  const marks = mapRows(
    standing(rows),
    (mark) => checked(mark, rubric),
    (problem) => warnings.push(`${id}: ${notApplied(problem)}`),
  );
  const ticks = ticksIn(marks);
  const { marked, strays } = placed(
    attempts,
    marks.filter((mark) => !isTick(mark)),
    new Set(rows.flatMap(({ replaces = [] }) => replaces)),
  );
  const plain = scoreAttempts(assignment, marked, rubric);
  const counts = marked.findIndex(({ round }) => round === plain.counting.round);
  const held = heldOf(marked, counts, strays);
  const isHeld = !!held && !ticks.has(held.key);
  const { all, counting } = isHeld ? scoreAttempts(assignment, marked, rubric, held) : plain;
  for (const attempt of all) quoteLines(attempt, setting);
  const isOwnId = people.length === 1 && idsOf(people[0]).includes(keyOf(id));
  const names = people.flatMap(({ name }) => name || []);
  const latest = all[all.length - 1];
  return {
    author: {
      ...author,
      student: id,
      name: names.join("; ") || author.name,
      members: isOwnId ? undefined : membersOf({ people, author }),
    },
    group,
    result: { ...counting.result, notes: [...counting.result.notes, ...notes] },
    round: latest.round,
    grader: people.find(({ grader }) => grader)?.grader,
    section: people.find(({ section }) => section)?.section,
    people,
    attempts: all,
    latest,
    counting,
    lapsed: lapsedOf(marked, strays, setting.sourcesOf).filter(
      ({ mark }) => !held || !isWholeScore(mark),
    ),
    held,
    isHeld,
    ticks,
    warnings,
  };
}
