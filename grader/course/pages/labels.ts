// How the class pages name people and amounts.
import type { Graded, RosterRow } from "../../model/class";
import { html, type Markup } from "../../reports/html";

export const REFERENCE = "the reference solution";

export function labelOf({ student, name }: RosterRow): string {
  return name && name !== student ? `${name} (${student})` : student;
}

/** One side of a similarity lead, where null is the reference solution. */
export function sideLabel(id: string | null, students: Graded[]): string {
  if (id === null) return REFERENCE;
  return labelOf(students.find(({ author }) => author.student === id)?.author ?? { student: id });
}

export function feedbackLink({ author, fileName }: Graded): Markup {
  return html`<a href="feedback/${encodeURIComponent(fileName)}.html">${labelOf(author)}</a>`;
}

export function percent(part: number): string {
  return part > 0 && part < 0.005 ? "<1%" : `${Math.round(part * 100)}%`;
}
