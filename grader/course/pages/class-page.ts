// The page that staff get for a whole class.
import type { Graded, GradedClass } from "../../model/class";
import { MAX_LEADS, type Lead, type Side } from "../similarity/leads";
import { html, page, type Markup } from "../../reports/html";
import { labelOf } from "../../model/download";
import { queueOf } from "../queue";
import { deskAddress, type Task } from "../task";
import { feedbackAddress, percent, sideLabel, studentLink, type LinkOf } from "./labels";
import { mistakesSection } from "./mistakes";
import { needsALookSection, taskItem } from "./needs-a-look";
import { counts, scoresSection } from "./scores";
import { studentTable } from "./student-table";
import { tableScript } from "./table-script";

function leadsSection(students: Graded[], leads: Lead[]): Markup {
  const label = (side: Side): string => sideLabel(side, students);
  const archived = leads.filter(({ b }) => b !== null && typeof b !== "string").length;
  const item = ({ a, b, similarity }: Lead, index: number): Markup =>
    html`<li class="split">
      <a href="similarity/${index + 1}.html"><bdi>${label(a)}</bdi> and <bdi>${label(b)}</bdi></a>
      <span class="amount">${percent(similarity)} alike</span>
    </li>`;
  return html`<div class="card">
    <p class="small">
      <strong>Staff only.</strong> A lead is a reason to read two submissions, never a penalty.
      Starter code and code that many share are discounted.
      ${leads.length - archived >= MAX_LEADS && `Only the strongest ${MAX_LEADS} in the class are listed.`}
      ${archived >= MAX_LEADS && `Only the strongest ${MAX_LEADS} with archives are listed.`}
    </p>
    ${
      leads.length > 0
        ? html`<ol class="rows">
            ${leads.map(item)}
          </ol>`
        : html`<p>No leads.</p>`
    }
  </div>`;
}

/** The class at a glance. The desk gives its own `queue` and its own links. */
export function classBody(
  graded: GradedClass,
  leads: Lead[],
  queue: Markup,
  linkOf: LinkOf,
): Markup {
  const sections: [id: string, name: string, body: Markup][] = [
    ["look", "Needs a look", queue],
    ["scores", "Scores", scoresSection(graded)],
    ["mistakes", "What to teach again", mistakesSection(graded.students)],
    ["students", "Students", studentTable(graded, linkOf)],
    ["leads", "Similarity leads", leadsSection(graded.students, leads)],
  ];
  return html`<h1>${graded.title}</h1>
    <p class="small">Class results, for staff only</p>
    <nav aria-label="Sections">
      ${sections.map(([id, name]) => html`<a href="#${id}">${name}</a>`)}
    </nav>
    ${counts(graded)}
    ${sections.map(
      ([id, name, body]) =>
        html`<section id="${id}">
          <h2>${name}</h2>
          ${body}
        </section>`,
    )}`;
}

/** One file that works offline. It links to feedback/ and similarity/ beside it. */
export function classPage(graded: GradedClass, leads: Lead[]): string {
  const item = (task: Task): Markup =>
    taskItem(
      task,
      task.graded ? studentLink(task.graded, feedbackAddress) : task.who && labelOf(task.who),
      !task.doneBy && html`<a class="small to-desk" href="${deskAddress(task)}">Settle it</a>`,
    );
  const queue = html`<p class="small to-desk">
      "Settle it" leads to the desk, while <code>oop-arcade review</code> is running on this folder.
    </p>
    ${needsALookSection(queueOf(graded, leads), item)}`;
  return page(
    `Class results: ${graded.title}`,
    "course/pages/class",
    classBody(graded, leads, queue, feedbackAddress),
    tableScript,
  );
}
