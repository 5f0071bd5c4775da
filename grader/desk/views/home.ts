// The class page, with a queue that can be worked through.
import { groupBy } from "../../model/collections";
import { classBody } from "../../course/pages/class-page";
import type { LinkOf } from "../../course/pages/labels";
import { needsALookSection } from "../../course/pages/needs-a-look";
import { queueOf, type Task } from "../../course/queue";
import { html, type Markup } from "../../reports/html";
import type { Desk } from "../desk";
import { address, form, isInFilter, pointsInput, reasonInput } from "./forms";
import type { DeskPage } from "./frame";

export function tickForm({ key, who, graded, doneBy }: Task): Markup | false {
  const fields = { student: who?.student, round: graded?.round, settles: key };
  return !!key && !doneBy && form("mark", fields, html`<button data-key="x">Tick off</button>`);
}

/** A student who handed in nothing has no page, so their score is set here. */
function controlsOf(task: Task): Markup {
  const { who, graded, kind, doneBy } = task;
  const id = `absent-${who?.student}`;
  const fields = html`${pointsInput(id, "score", "Score", undefined, html`required placeholder="Score"`)}${reasonInput(`${id}-why`, "Reason")}<button>
      Set
    </button>`;
  return html`${kind === "No submission" && !graded && !doneBy && form("mark", { student: who?.student }, fields)}${tickForm(task)}`;
}

function filterForm(
  tasks: Task[],
  all: { grader?: string; section?: string }[],
  query: URLSearchParams,
): Markup {
  const select = (name: "grader" | "section", label: string): Markup | false => {
    const values = [...new Set(all.flatMap((one) => one[name] ?? []))].sort();
    const options = values.map(
      (value) => html`<option ${query.get(name) === value && "selected"}>${value}</option>`,
    );
    return (
      values.length > 1 &&
      html`<label
        >${label}
        <select name="${name}">
          <option value="">All</option>
          ${options}
        </select></label
      >`
    );
  };
  const progress = (own: Task[]): Markup => {
    const done = own.filter(({ doneBy }) => doneBy).length;
    return html`<label class="meter"
      ><span>${own[0].who?.grader ?? "Anyone"}</span
      ><progress max="${own.length}" value="${done}"></progress
      ><span class="small">${done} of ${own.length} done</span></label
    >`;
  };
  const first = tasks.find(
    ({ graded, doneBy, who }) => graded && !doneBy && isInFilter(query, who),
  )?.graded;
  return html`<div class="card">
    <form id="filter" class="row" action="/">
      ${select("grader", "Grader")} ${select("section", "Section")}
      ${first && html`<a class="primary" data-key="n" href="${address("/student", query, { id: first.author.student })}">Go to the first open student</a>`}
    </form>
    ${groupBy(tasks, ({ who }) => who?.grader ?? "").map(progress)}
  </div>`;
}

export function homeView({ book }: Desk, query: URLSearchParams): DeskPage {
  const graded = book.summary();
  const { leads } = book.record;
  const tasks = queueOf(graded, leads);
  const linkOf: LinkOf = ({ author }) => address("/student", query, { id: author.student });
  const specsLink = { text: "Read the suspect ones", href: address("/specs", query) };
  const shown = tasks
    .filter(({ who }) => isInFilter(query, who))
    .map((task) => (task.kind === "Spec comments" ? { ...task, ...specsLink } : task));
  const queue = html`${filterForm(tasks, graded.students, query)}${needsALookSection(shown, linkOf, controlsOf)}`;
  const students = graded.students.filter((one) => isInFilter(query, one));
  const noSubmission = graded.noSubmission.filter((one) => isInFilter(query, one));
  return {
    title: `Desk: ${graded.title}`,
    body: html`<div class="narrow">
      ${classBody({ ...graded, students, noSubmission }, leads, queue, linkOf)}
    </div>`,
    keys: { n: "first open student" },
  };
}
