import type { GradedClass } from "../../model/class";
import { html, type Markup } from "../../reports/html";
import { standingOf, type Standing } from "./standing";

const BINS = 10;

function rounded(points: number): number {
  return Math.round(points * 100) / 100;
}

/** Each hand-in is in exactly one count. */
export function counts({ students, noSubmission }: GradedClass): Markup {
  const count = (standing: Standing): number =>
    students.filter(({ result }) => standingOf(result) === standing).length;
  const tile = (label: string, amount: number, alerts = true): Markup =>
    html`<div class="card ${alerts && amount > 0 && "alert"}">
      <dt>${label}</dt>
      <dd>${amount}</dd>
    </div>`;
  return html`<dl class="counts">
    ${tile("Graded", count("Graded"), false)}
    ${count("Graded by hand") > 0 && tile("Graded by hand", count("Graded by hand"), false)}
    ${(["Earned zero", "Unreadable", "Grader error"] as const).map((name) => tile(name, count(name)))}
    ${tile("No submission", noSubmission.length + count("No submission"))}
  </dl>`;
}

function histogram(scores: number[], maxScore: number): Markup {
  const bins = new Array<number>(BINS).fill(0);
  for (const score of scores) {
    bins[Math.max(0, Math.min(BINS - 1, Math.floor((score * BINS) / (maxScore || 1))))]++;
  }
  const tallest = Math.max(...bins);
  const bar = (count: number, index: number): Markup => {
    const from = rounded((index * maxScore) / BINS);
    return html`<li>
      <span class="count">${count}</span>
      <span class="bar" style="height: ${rounded((8 * count) / tallest)}rem"></span>
      <span class="small"><span class="spoken">scored from</span> ${from}+</span>
    </li>`;
  };
  return html`<ol class="histogram" aria-label="Students by score">
    ${bins.map(bar)}
  </ol>`;
}

/** The spread of the grades. Work that has no grade is left out, not counted as 0. */
export function scoresSection({ students }: GradedClass): Markup {
  const scores = students.flatMap(({ result }) => result.score ?? []).sort((a, b) => a - b);
  if (scores.length === 0) return html`<p class="card">Nobody has a grade.</p>`;
  const { maxScore } = students.filter(({ result }) => result.score !== null)[0].result;
  const middle = (scores.length - 1) / 2;
  const median = (scores[Math.floor(middle)] + scores[Math.ceil(middle)]) / 2;
  return html`<div class="card">
    <p>
      Median <strong id="median">${rounded(median)}</strong> of ${maxScore}
      <span class="small"
        >· lowest ${scores[0]} · highest ${scores.at(-1)} · ${scores.length} with a grade</span
      >
    </p>
    ${histogram(scores, maxScore)}
  </div>`;
}
