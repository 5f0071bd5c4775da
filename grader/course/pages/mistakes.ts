import type { Graded } from "../../model/class";
import { groupBy } from "../../model/collections";
import type { CheckResult } from "../../model/result";
import { compareText } from "../../submission/intake/paths";
import { html, prose, type Markup } from "../../reports/html";
import { percent } from "./labels";

const SHOWN = 6;

/** The groups of those with the same key, the largest first. */
function commonestFirst<One>(all: One[], keyOf: (one: One) => string): One[][] {
  return groupBy(all, keyOf).sort(
    (a, b) => b.length - a.length || compareText(keyOf(a[0]), keyOf(b[0])),
  );
}

/** @param failures - those of one check */
function mistakeItem(failures: CheckResult[], graded: number): Markup {
  const [{ id, title }] = failures;
  const students = failures.length;
  const hints = failures.flatMap(({ feedback }) => feedback?.hint || []);
  const [commonest] = commonestFirst(hints, (hint) => hint);
  return html`<li>
    <p class="split">
      <span><strong>${title}</strong> <span class="small">${id}</span></span>
      <span class="amount">${students} failed (${percent(students / graded)})</span>
    </p>
    <div class="track">
      <span class="bar" style="width: ${((100 * students) / graded).toFixed(1)}%"></span>
    </div>
    ${commonest && html`<p class="small">Hint given to ${commonest.length}: ${prose(commonest[0])}</p>`}
  </li>`;
}

export function mistakesSection(students: Graded[]): Markup {
  const graded = students.filter(({ result }) => result.status === "graded");
  // Blocked checks and unwritten code show no mistake, so they do not count.
  const failures = graded
    .flatMap(({ result }) => result.checks)
    .filter((one) => one.status === "failed" && !one.isUnwritten && one.category !== "manual");
  const items = commonestFirst(failures, ({ id }) => id).map((some) =>
    mistakeItem(some, graded.length),
  );
  if (items.length === 0) return html`<p class="card">No check failed.</p>`;
  return html`<div class="card">
    <ol class="rows">
      ${items.slice(0, SHOWN)}
    </ol>
    ${
      items.length > SHOWN &&
      html`<details>
        <summary>${items.length - SHOWN} more</summary>
        <ol class="rows">
          ${items.slice(SHOWN)}
        </ol>
      </details>`
    }
  </div>`;
}
