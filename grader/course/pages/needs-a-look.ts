import type { GradedClass } from "../../model/class";
import { html, type Markup } from "../../reports/html";
import { feedbackLink, labelOf } from "./labels";
import { standingOf, type Standing } from "./standing";

/** A longer list starts folded. */
const MAX_OPEN = 8;

export function needsALookSection(graded: GradedClass): Markup {
  const { students } = graded;
  const byId = new Map(students.map((one) => [one.author.student, one]));
  const standing = (name: Standing): Markup[] =>
    students
      .filter(({ result }) => standingOf(result) === name)
      .map((one) => html`${feedbackLink(one)}${one.result.cause && `: ${one.result.cause}`}`);
  const lists: Record<string, (Markup | string)[]> = {
    Warnings: graded.warnings,
    "Grader error, so no grade": standing("Grader error"),
    "Unreadable, so no grade": standing("Unreadable"),
    "Earned zero": standing("Earned zero"),
    "Notes to review": students.flatMap((one) =>
      one.result.notes
        .filter(({ kind }) => kind === "review")
        .map(({ text }) => html`${feedbackLink(one)}: ${text}`),
    ),
    "Files that match no student": graded.unmatchedFiles.map(
      ({ file, reason }) => `${file}: ${reason}`,
    ),
    "Not in the gradebook": graded.notInGradebook.map((id) => {
      const one = byId.get(id);
      return one ? feedbackLink(one) : id;
    }),
    "No submission": graded.noSubmission.map(labelOf),
  };
  const filled = Object.entries(lists).filter(([, items]) => items.length > 0);
  if (filled.length === 0) return html`<p class="card">Nothing needs a look.</p>`;
  const list = ([name, items]: (typeof filled)[number]): Markup =>
    html`<details ${items.length <= MAX_OPEN && "open"}>
      <summary><strong>${name}</strong> (${items.length})</summary>
      <ul>
        ${items.map((item) => html`<li>${item}</li>`)}
      </ul>
    </details>`;
  return html`<div class="card">${filled.map(list)}</div>`;
}
