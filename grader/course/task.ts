// An entry of the queue: its kinds, what to do about each, and where on the desk that is done.
import type { Graded, RosterRow } from "../model/class";
import { labelOf } from "../model/download";
import { shortKey } from "../scoring/identity";
import type { Topic } from "../scoring/topics";
import type { Scored } from "./rounds";
import type { Student } from "./student";

/** The port that a desk takes if it is free. */
export const DESK_PORT = 4300;

/** What to do about each kind, in the order of the queue. */
export const ACTIONS = {
  "Marks that are gone": "Copy the newer sheet back, or save them again at the desk.",
  Warnings: "Do what it says and grade again, or tick it off.",
  "Grader error": "Grade again. If it stays, set a score by hand.",
  Unreadable: "Get the files from the student and grade again, or set a score by hand.",
  "Not in the gradebook": "Give its owner a row in the roster with this alias, and grade again.",
  "Files that match no student":
    "If it is someone's work, rename it in the download and grade again.",
  "Marks that differ": "Keep one of them. Until then, none applies and the grade is left out.",
  "Scores set on other code":
    "Keep the score, or let it lapse. Until then it holds, and the grade is left out.",
  "Grades that changed": "See that each change is meant, and tick it off.",
  "Earned zero": "Check that these are the right files.",
  "Notes to review": "Read it, change the points if need be, and tick it off.",
  "Spec comments":
    "The grader does not judge what a comment means. Reject those that are false, and tick this off.",
  "Marks of an earlier round":
    "The code has changed, so they no longer apply. Use again those that still hold.",
  "To mark by hand": "Read the code, and give each item its points.",
  "Similarity leads": "Read the two side by side, and tick it off.",
  "No submission": "Tick it off, or set a score. Nothing is uploaded for them otherwise.",
};
export type TaskKind = keyof typeof ACTIONS;

/** A class without marks or rounds has only the part that is `Graded`. */
export type Subject = Graded & Partial<Student>;

export interface Task {
  kind: TaskKind;
  /** Whom it is about, if anyone. */
  who?: RosterRow;
  graded?: Subject;
  text: string;
  /** A page that shows it. */
  href?: string;
  /** It is unique in the queue, unless several students share the task. A tick has it under `settles`. */
  key: string;
  /** A tick ends it: one for this student, or one for the class. Otherwise it takes a decision. */
  tick?: "student" | "class";
  /** The marks that differ, and their attempt. */
  conflict?: { attempt: Scored; topic: Topic };
  /** Who did it, once it is done. */
  doneBy?: string;
}

/** The id of a task's element on a page. */
export const anchorOf = ({ who, key }: Pick<Task, "who" | "key">): string =>
  shortKey("t", who?.student, key);

/** The desk's page on which a task is settled, with its query and its place on that page. */
export function placeOf(task: Task): [path: string, query: Record<string, string>, anchor: string] {
  const { kind, graded, conflict } = task;
  if (kind === "Spec comments") return ["/specs", {}, ""];
  if (!graded) return ["/", {}, `#${anchorOf(task)}`];
  const round = conflict && { round: `${conflict.attempt.round}` };
  return ["/student", { id: graded.author.student, ...round }, `#${anchorOf(task)}`];
}

/** That place, for a reader who is not at the desk. */
export function deskAddress(task: Task): string {
  const [path, query, anchor] = placeOf(task);
  const search = String(new URLSearchParams(query));
  return `http://localhost:${DESK_PORT}${path}${search && `?${search}`}${anchor}`;
}

export function inOrder(tasks: Task[]): Task[] {
  const order = Object.keys(ACTIONS);
  return tasks.toSorted((a, b) => order.indexOf(a.kind) - order.indexOf(b.kind));
}

/** A task in one line, without its kind. */
export function taskText({ who, text }: Task): string {
  return [who && labelOf(who), text].filter(Boolean).join(": ");
}
