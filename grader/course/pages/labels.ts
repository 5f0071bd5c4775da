// How the class pages name people and amounts.
import type { Graded } from "../../model/class";
import { labelOf } from "../../model/download";
import type { Result } from "../../model/result";
import { adjustmentText, changeText } from "../../reports/wording";
import { html, type Markup } from "../../reports/html";
import type { Side } from "../similarity/leads";

export function sideLabel(side: Side, students: Graded[]): string {
  if (side === null) return "the reference solution";
  if (typeof side !== "string")
    return `${side.who ?? "the solution"} in the archive ${side.archive}`;
  const student = students.find(({ author }) => author.student === side);
  return labelOf(student?.author ?? { student: side });
}

/** The address of a student's own page. */
export type LinkOf = (student: Graded) => string;

export const feedbackAddress: LinkOf = ({ fileName }) =>
  `feedback/${encodeURIComponent(fileName)}.html`;

export function studentLink(student: Graded, linkOf: LinkOf): Markup {
  return html`<a href="${linkOf(student)}">${labelOf(student.author)}</a>`;
}

/** Each change that staff made to a score, with its reason and its author. */
export function changesOf(result: Result): string[] {
  return (result.adjustments ?? [])
    .filter((one) => changeText(one, result) !== "")
    .map((one) => adjustmentText(one, result) + (one.by ? ` (${one.by})` : ""));
}

export function percent(part: number): string {
  return part > 0 && part < 0.005 ? "<1%" : `${Math.round(part * 100)}%`;
}
