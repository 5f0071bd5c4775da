// How the class pages name people and amounts.
import type { Graded } from "../../model/class";
import { labelOf } from "../../model/download";
import type { Result } from "../../model/result";
import { adjustmentText, changeText } from "../../reports/wording";
import { html, type Markup } from "../../reports/html";

export const REFERENCE = "the reference solution";

/** One side of a similarity lead, where null is the reference solution. */
export function sideLabel(id: string | null, students: Graded[]): string {
  if (id === null) return REFERENCE;
  return labelOf(students.find(({ author }) => author.student === id)?.author ?? { student: id });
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
