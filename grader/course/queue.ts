// The queue: the tasks that need a person, and whether each is done.
// The desk, the class page and steps.txt all show this one list.
import type { GradeChange, Graded, GradedClass, RosterRow, Ticks } from "../model/class";
import { labelOf } from "../model/download";
import { shortKey } from "../scoring/identity";
import { isWholeScore, thingOf, tokenOf } from "../scoring/topics";
import { gradeOf } from "./changes";
import { percent, sideLabel } from "./pages/labels";
import { standingOf } from "./pages/standing";
import type { Lead } from "./similarity/leads";
import { inOrder, type Subject, type Task, type TaskKind } from "./task";

/** The key of the task of marking the manual items. */
export const BY_HAND = "manual";

const keyOf = (...parts: unknown[]): string => shortKey("k", ...parts);

function forClass(kind: TaskKind, text: string, ticks?: Ticks, key = keyOf(kind, text)): Task {
  return { kind, text, key, tick: "class", doneBy: ticks?.get(key) };
}

/** The one task of reading the class's spec comments. Each round opens it again. */
export function specsTask(round: number, ticks: Ticks | undefined): Task {
  return forClass("Spec comments", "Read the suspect ones", ticks, keyOf(round, "specs"));
}

export function leadTask(lead: Lead, index: number, students: Graded[], ticks?: Ticks): Task {
  const [a, b] = [lead.a, lead.b].map((side) => sideLabel(side, students));
  const text = `${a} and ${b}, ${percent(lead.similarity)} alike`;
  return { ...forClass("Similarity leads", text, ticks), href: `similarity/${index + 1}.html` };
}

const whoOf = ({ author, grader, section }: Graded): RosterRow => ({ ...author, grader, section });

export function changeTask(change: GradeChange, graded: Subject | undefined, ticks?: Ticks): Task {
  const { person, from, to, why, key } = change;
  const since =
    graded && gradeOf(graded) !== to ? `. Staff have since made it ${gradeOf(graded)}` : "";
  const member =
    graded?.author.members && graded.author.student !== person ? `for ${person}, ` : "";
  const text = `${member}from ${from} to ${to}, because of ${why.join(" and ")}${since}`;
  const who = graded ? whoOf(graded) : { student: person };
  return { ...forClass("Grades that changed", text, ticks, key), who, graded };
}

function conflictsOf({ attempts = [] }: Subject): Task[] {
  return attempts.flatMap((attempt) =>
    attempt.topics
      .filter(({ inForce }) => !inForce)
      .map((topic): Task => {
        const [first] = topic.marks;
        const what = first.check ?? (topic.marks.some(isWholeScore) ? "the score" : first.comment);
        const round = attempts.length > 1 ? `round ${attempt.round}, ` : "";
        return {
          kind: "Marks that differ",
          text: `${round}${what}: ${topic.marks.map(tokenOf).sort().join(", ")}`,
          key: keyOf(attempt.round, thingOf(first), first.apart),
          conflict: { attempt, topic },
        };
      }),
  );
}

/** The tasks that follow from one student's work and marks. */
export function tasksOf(graded: Subject, isInGradebook = true): Task[] {
  const { result, round = 1, lapsed = [], held, isHeld, ticks } = graded;
  const standing = standingOf(result);
  const ticked = (kind: TaskKind, text: string, key: string, doneBy?: string): Task => ({
    kind,
    text,
    key,
    tick: "student",
    doneBy: doneBy ?? ticks?.get(key),
  });
  const authorOf = (test: (check: string | undefined) => boolean): string | undefined => {
    const mark = result.adjustments?.findLast(
      ({ score, check, deduction }) => (score !== undefined || deduction) && test(check),
    );
    return mark && (mark.by ?? "staff");
  };
  const scoredBy = isHeld ? undefined : authorOf((check) => check === undefined);
  const items = result.checks.filter(({ category }) => category === "manual");
  const unmarked = items.filter(({ status }) => status === "unmarked");
  const unused = lapsed.filter(({ isUsed }) => !isUsed);
  const strays = lapsed.flatMap(({ mark, attempt }) => (attempt ? [] : mark.id));
  const alias = `the alias is "${labelOf(graded.author)}"`;
  const kinds = {
    unreadable: "Unreadable",
    "grader-error": "Grader error",
    "no-submission": "No submission",
  } as const;
  const tasks: (Task | false | undefined)[] = [
    !isInGradebook && ticked("Not in the gradebook", alias, keyOf("Not in the gradebook", alias)),
    result.status !== "graded" &&
      ticked(
        kinds[result.status],
        result.cause?.split("\n")[0] ?? "",
        keyOf(round, result.status),
        scoredBy,
      ),
    ...conflictsOf(graded),
    held &&
      ticked(
        "Scores set on other code",
        held.marks
          .map(({ score, comment, by = "staff" }) => `${by} gave ${score} (${comment})`)
          .join(", "),
        held.key,
      ),
    standing === "Earned zero" && ticked(standing, "", keyOf(round, standing)),
    ...[...new Set(result.notes.flatMap(({ kind, text }) => (kind === "review" ? text : [])))].map(
      (text) => ticked("Notes to review", text, keyOf(round, text)),
    ),
    lapsed.length > 0 &&
      ticked(
        "Marks of an earlier round",
        unused.length > 0 ? `${unused.length} to look at` : "all are decided again",
        keyOf(round, "earlier", ...strays.sort()),
        unused.length === 0 ? "staff" : undefined,
      ),
    items.length > 0 && {
      kind: "To mark by hand",
      text: (unmarked.length > 0 ? unmarked : items).map(({ title }) => title).join(", "),
      key: BY_HAND,
      doneBy:
        scoredBy ??
        (unmarked.length === 0
          ? (authorOf((check) => !!check?.startsWith("manual.")) ?? "staff")
          : undefined),
    },
  ];
  const who = whoOf(graded);
  return tasks.flatMap((task) => (task ? { ...task, who, graded } : []));
}

export function queueOf(graded: GradedClass, leads: Lead[]): Task[] {
  const { students, ticks, specsRound, vanished, changes = [] } = graded;
  const unknown = new Set(graded.notInGradebook);
  const byPerson = new Map(
    students.flatMap((one) =>
      [
        one.author.student,
        ...(one.author.members ?? []),
        ...((one as Subject).people ?? []).map(({ id }) => id),
      ].map((id) => [id, one] as const),
    ),
  );
  const gone = `marks/ lacks ${vanished} of the decisions that it once had`;
  const absence = keyOf(1, "no-submission");
  return inOrder([
    ...(vanished ? [{ kind: "Marks that are gone", text: gone, key: "gone" } as const] : []),
    ...(specsRound ? [specsTask(specsRound, ticks)] : []),
    ...graded.warnings.map((text) => forClass("Warnings", text, ticks)),
    ...graded.unmatchedFiles.map(({ file, reason }) =>
      forClass("Files that match no student", `${file}: ${reason}`, ticks),
    ),
    ...leads.map((lead, index) => leadTask(lead, index, students, ticks)),
    ...changes.map((change) => changeTask(change, byPerson.get(change.person), ticks)),
    ...graded.noSubmission.map((who): Task =>
      // A folder of the first release has rows that no decision can name.
      who.ticks
        ? {
            kind: "No submission",
            who,
            text: "",
            key: absence,
            tick: "student",
            doneBy: who.ticks.get(absence),
          }
        : { ...forClass("No submission", "", ticks, keyOf(absence, who.student)), who },
    ),
    ...students.flatMap((one) => tasksOf(one, !unknown.has(one.author.student))),
  ]);
}
