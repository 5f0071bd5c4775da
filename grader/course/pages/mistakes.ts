import type { Graded } from "../../model/class";
import { html, prose, type Markup } from "../../reports/html";
import { percent } from "./labels";

const SHOWN = 6;

interface Mistake {
  id: string;
  title: string;
  students: number;
  /** How many students got each hint. */
  hints: Map<string, number>;
}

/** Commonest first. Blocked checks and unwritten code show no mistake, so they do not count. */
function mistakesOf(students: Graded[]): Mistake[] {
  const mistakes = new Map<string, Mistake>();
  for (const { id, title, category, status, isUnwritten, feedback } of students.flatMap(
    ({ result }) => result.checks,
  )) {
    if (status !== "failed" || isUnwritten || category === "manual") continue;
    const mistake = mistakes.get(id) ?? {
      id,
      title,
      students: 0,
      hints: new Map<string, number>(),
    };
    mistakes.set(id, mistake);
    mistake.students++;
    const hint = feedback?.hint;
    if (hint) mistake.hints.set(hint, (mistake.hints.get(hint) ?? 0) + 1);
  }
  return [...mistakes.values()].sort((a, b) => b.students - a.students || (a.id < b.id ? -1 : 1));
}

function mistakeItem({ id, title, students, hints }: Mistake, graded: number): Markup {
  const [commonest] = [...hints].sort(([a, ofA], [b, ofB]) => ofB - ofA || (a < b ? -1 : 1));
  return html`<li>
    <p class="split">
      <span><strong>${title}</strong> <span class="small">${id}</span></span>
      <span class="amount">${students} failed (${percent(students / graded)})</span>
    </p>
    <div class="track">
      <span class="bar" style="width: ${((100 * students) / graded).toFixed(1)}%"></span>
    </div>
    ${commonest && html`<p class="small">Hint given to ${commonest[1]}: ${prose(commonest[0])}</p>`}
  </li>`;
}

export function mistakesSection(students: Graded[]): Markup {
  const graded = students.filter(({ result }) => result.status === "graded");
  const items = mistakesOf(graded).map((mistake) => mistakeItem(mistake, graded.length));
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
