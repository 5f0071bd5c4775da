// The items that staff mark by hand, and the deductions that they share.
import { BY_HAND } from "../../course/queue";
import { anchorOf } from "../../course/task";
import type { CheckResult } from "../../model/result";
import { html, type Markup } from "../../reports/html";
import { deductionsOf, type Deduction } from "../../scoring/rubric";
import { marksIn } from "../../scoring/topics";
import { targetFields } from "../fields";
import { form } from "./forms";
import { scoreForm, type Marking } from "./marks";

const KEYS = "123456789";

/** The buttons of all deductions, for a line's form. It needs {@link deductionFields}. */
export function deductionButtons({ rubric }: Marking): Markup[] {
  return deductionsOf(rubric).map(
    ({ id, title, points }) =>
      html`<button name="deduction" value="${id}">
        ${title} <span class="points">−${points}</span>
      </button>`,
  );
}

/** The buttons of one item's deductions, each with its key and whether it applies. */
function keyedButtons({ attempt, rubric }: Marking, item: string): Markup[] {
  const applied = new Set(attempt.result.adjustments?.map(({ deduction }) => deduction));
  const button = ({ id, title, points }: Deduction, key?: string): Markup =>
    html`<button
      name="deduction"
      value="${id}"
      id="deduct-${id}"
      aria-pressed="${`${applied.has(id)}`}"
      ${key && html`data-key="${key}"`}
    >
      ${key && html`<kbd>${key}</kbd>`} <span class="what">${title}</span>
      <span class="points">−${points}</span>
    </button>`;
  return deductionsOf(rubric).flatMap((one, index) =>
    one.item === item ? button(one, KEYS[index]) : [],
  );
}

/** A deduction that the page shows can be taken back from it. */
export function deductionFields({
  student,
  attempt,
  rubric,
}: Marking): Record<string, string | undefined> {
  const ids = deductionsOf(rubric).map(({ id }) => id);
  const shown = marksIn(attempt.topics).filter(({ check = "" }) => ids.includes(check));
  return { ...targetFields(student, attempt), shown: shown.map(({ id }) => id).join(" ") };
}

export function manualItems(marking: Marking): Markup | false {
  const { student, attempt, rubric } = marking;
  const items = attempt.result.checks.filter(({ category }) => category === "manual");
  const item = (check: CheckResult, index: number): Markup => {
    const { description, deductions } = rubric.manual[check.id];
    const then = index + 1 < items.length ? `points-${items[index + 1].id}` : "next";
    return html`<h3>
        ${check.title}
        <span class="points"
          >${check.status === "unmarked" ? "–" : check.points} / ${check.maxPoints}</span
        >
      </h3>
      ${description && html`<p class="small">${description}</p>`}
      ${deductions && form("mark", deductionFields(marking), html`${keyedButtons(marking, check.id)}`, html`class="deductions on-line"`)}
      ${scoreForm(marking, check, { input: html`${index === 0 && html`data-key="m"`}`, then })}`;
  };
  const full = html`<button id="full" data-key="0">
    <kbd>0</kbd> <span class="what">Nothing to deduct</span>
  </button>`;
  return (
    items.length > 0 &&
    html`<section
      class="card"
      id="${anchorOf({ who: student.author, key: BY_HAND })}"
      tabindex="-1"
    >
      <h2>To mark by hand</h2>
      ${items.map(item)}
      ${deductionsOf(rubric).length > 0 && form("full", targetFields(student, attempt), full, html`class="deductions"`)}
    </section>`
  );
}
