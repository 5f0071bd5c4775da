// What grade-class prints when it is done.
import type { GradedRun } from "../course/grade-class";
import { taskText, type TaskKind } from "../course/task";
import { plain } from "../scoring/message";

const MAX_LISTED = 10;
/** The kinds of task that bear on a grade which staff have seen before. */
const ASKED: TaskKind[] = [
  "Marks that are gone",
  "Marks that differ",
  "Scores set on other code",
  "Grades that changed",
];

export function listing(title: string, items: string[]): string[] {
  if (items.length === 0) return [];
  const more =
    items.length > MAX_LISTED
      ? [`...and ${items.length - MAX_LISTED} more, on the class page`]
      : [];
  return [
    `${title}: ${items.length}`,
    ...[...items.slice(0, MAX_LISTED), ...more].map((item) => `  ${plain(item)}`),
  ];
}

export function summaryOf(graded: GradedRun): string[] {
  const withStatus = (status: string): string[] =>
    graded.handIns
      .filter((one) => one.status === status)
      .map(({ student, cause }) => `${student}: ${cause?.split("\n")[0]}`);
  const openOf = (kind: TaskKind): string[] =>
    graded.queue.filter((task) => task.kind === kind && !task.doneBy).map(taskText);
  return [
    `${graded.title}: ${withStatus("graded").length} of ${graded.handIns.length} submissions graded`,
    ...listing("Unreadable", withStatus("unreadable")),
    ...listing("Grader errors", withStatus("grader-error")),
    ...listing(
      "No submission",
      graded.noSubmission.map(({ student, name }) => `${student} ${name ?? ""}`),
    ),
    ...listing("Not in the gradebook", graded.notInGradebook),
    ...listing(
      "Files that belong to nobody",
      graded.unmatchedFiles.map(({ file, reason }) => `${file}: ${reason}`),
    ),
    ...listing("Warnings", openOf("Warnings")),
    ...ASKED.flatMap((kind) => listing(kind, openOf(kind))),
  ];
}
