// The queue: the tasks that need a person, with what to do about each and whether it is done.
import { digest } from "../files/digest";
import type { Graded, GradedClass, RosterRow } from "../model/class";
import { labelOf } from "../model/download";
import { percent, sideLabel } from "./pages/labels";
import { standingOf } from "./pages/standing";
import type { Lead } from "./similarity/leads";

/** What to do about each kind, in the order of the queue. */
export const ACTIONS = {
  Warnings: "Do what it says and grade again, or tick it off.",
  "Grader error": "Grade again. If it stays, set a score by hand.",
  Unreadable: "Get the files from the student and grade again, or set a score by hand.",
  "Not in the gradebook": "Give its owner a row in the roster with this alias, and grade again.",
  "Files that match no student":
    "If it is someone's work, rename it in the download and grade again.",
  "Marks that differ":
    "Agree on the points, and enter them again. Until then, neither mark applies.",
  "Earned zero": "Check that these are the right files.",
  "Notes to review": "Read it, change the points if need be, and tick it off.",
  "Spec comments":
    "The grader does not judge what a comment means. Reject those that are false, and tick this off.",
  "Marks of an earlier round":
    "The code has changed, so they no longer apply. Use again those that still hold.",
  "To mark by hand": "Read the code, and give each item its points.",
  "Similarity leads": "Read the two side by side.",
  "No submission": "Tick it off, or set a score. Nothing is uploaded for them otherwise.",
};
export type TaskKind = keyof typeof ACTIONS;

export interface Task {
  kind: TaskKind;
  /** Whom it is about, if anyone. */
  who?: RosterRow;
  graded?: Graded;
  text: string;
  /** A page that shows it. */
  href?: string;
  /** A decision with this key under `settles` ends the task. Absent if it cannot be ticked off. */
  key?: string;
  /** Who did it, once it is done. */
  doneBy?: string;
}

/** A key starts with a letter, so that a spreadsheet does not take it for a number. */
const keyOf = (...parts: unknown[]): string => `k${digest(JSON.stringify(parts)).slice(0, 10)}`;

/** The key under which a spec comment is accepted or rejected. */
export function commentKey(
  round: number,
  file: string | undefined,
  line: number | undefined,
  text: string,
): string {
  return keyOf(round, file, line, text);
}

/** The one task of reading the class's spec comments. Each round opens it again. */
export function specsTask({ specsRound, settled }: GradedClass): Task | undefined {
  if (specsRound === undefined) return undefined;
  const key = keyOf(specsRound, "specs");
  const text = "Read the suspect ones on the Spec comments page of `oop-arcade review`.";
  return { kind: "Spec comments", text, key, doneBy: settled?.get(` ${key}`) };
}

function tasksOf(graded: Graded): Omit<Task, "who">[] {
  const { result, round = 1, conflicts = [], earlierMarks = 0 } = graded;
  const standing = standingOf(result);
  const authorOf = (test: (check: string | undefined) => boolean): string | undefined => {
    const mark = result.adjustments?.findLast(
      ({ score, check }) => score !== undefined && test(check),
    );
    return mark && (mark.by ?? "staff");
  };
  const scoredBy = authorOf((check) => check === undefined);
  const items = result.checks.filter(({ category }) => category === "manual");
  const unmarked = items.filter(({ status }) => status === "unmarked");
  const tasks: (Omit<Task, "who"> | false)[] = [
    result.status !== "graded" && {
      kind: (
        {
          unreadable: "Unreadable",
          "grader-error": "Grader error",
          "no-submission": "No submission",
        } as const
      )[result.status],
      text: result.cause?.split("\n")[0] ?? "",
      key: keyOf(round, result.status),
      doneBy: scoredBy,
    },
    standing === "Earned zero" && { kind: standing, text: "", key: keyOf(round, standing) },
    ...conflicts.map((text) => ({ kind: "Marks that differ" as const, text })),
    ...result.notes
      .filter(({ kind }) => kind === "review")
      .map(({ text }) => ({ kind: "Notes to review" as const, text, key: keyOf(round, text) })),
    earlierMarks > 0 && {
      kind: "Marks of an earlier round",
      text: `${earlierMarks} to look at`,
      key: keyOf(round, "earlier"),
    },
    items.length > 0 && {
      kind: "To mark by hand",
      text: (unmarked.length > 0 ? unmarked : items).map(({ title }) => title).join(", "),
      doneBy:
        scoredBy ??
        (unmarked.length === 0
          ? (authorOf((check) => !!check?.startsWith("manual.")) ?? "staff")
          : undefined),
    },
  ];
  return tasks.filter((task) => task !== false);
}

export function queueOf(graded: GradedClass, leads: Lead[]): Task[] {
  const { students, settled } = graded;
  const general = (kind: TaskKind, text: string, href?: string): Task => ({
    kind,
    text,
    href,
    key: keyOf(kind, text),
  });
  const unknown = new Set(graded.notInGradebook);
  const specs = specsTask(graded);
  const tasks: Task[] = [
    ...(specs ? [specs] : []),
    ...graded.warnings.map((text) => general("Warnings", text)),
    ...graded.unmatchedFiles.map(({ file, reason }) =>
      general("Files that match no student", `${file}: ${reason}`),
    ),
    ...leads.map(({ a, b, similarity }, index) =>
      general(
        "Similarity leads",
        `${sideLabel(a, students)} and ${sideLabel(b, students)}, ${percent(similarity)} alike`,
        `similarity/${index + 1}.html`,
      ),
    ),
    ...graded.noSubmission.map((who): Task => ({
      kind: "No submission",
      who,
      text: "",
      key: keyOf(1, "no-submission"),
    })),
    ...students.flatMap((one) => {
      const who = { ...one.author, grader: one.grader, section: one.section };
      const isUnknown = unknown.has(who.student);
      const own = [
        ...(isUnknown ? [general("Not in the gradebook", `the alias is "${labelOf(who)}"`)] : []),
        ...tasksOf(one),
      ];
      return own.map((task) => ({ ...task, who, graded: one }));
    }),
  ];
  const order = Object.keys(ACTIONS);
  return tasks
    .map((task) => ({
      ...task,
      doneBy: task.doneBy ?? settled?.get(`${task.who?.student ?? ""} ${task.key}`),
    }))
    .sort((a, b) => order.indexOf(a.kind) - order.indexOf(b.kind));
}
