// The class page, with a queue that can be worked through.
import { groupBy } from "../../model/collections";
import { classBody } from "../../course/pages/class-page";
import type { LinkOf } from "../../course/pages/labels";
import { needsALookSection, taskItem } from "../../course/pages/needs-a-look";
import { queueOf } from "../../course/queue";
import { placeOf, type Task } from "../../course/task";
import { summaryOf } from "../../course/summary";
import { labelOf } from "../../model/download";
import { html, type Markup } from "../../reports/html";
import type { Desk } from "../desk";
import { address, isInFilter } from "./forms";
import type { DeskPage } from "./frame";
import { controlsOf, tickAllForm } from "./tasks";

const graderOf = ({ who }: Task): string => who?.grader ?? "";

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
    ${groupBy(tasks, graderOf)
      .sort(([a], [b]) => graderOf(a).localeCompare(graderOf(b)))
      .map(progress)}
  </div>`;
}

export function homeView({ book }: Desk, query: URLSearchParams): DeskPage {
  const graded = summaryOf(book);
  const { leads, rubric } = book.record;
  const tasks = queueOf(graded, leads);
  const linkOf: LinkOf = ({ author }) => address("/student", query, { id: author.student });
  const absent = new Set(book.absent.map(({ author }) => author.student));
  const item = (task: Task): Markup => {
    const { who, kind } = task;
    const [path, fields, anchor] = placeOf(task);
    const own = who && absent.has(who.student) && address("/student", query, { id: who.student });
    const href = own || (path !== "/" && address(path, query, fields) + anchor);
    const label = who && labelOf(who);
    const subject = label && href ? html`<a href="${href}" data-key="Enter">${label}</a>` : label;
    const shown = kind === "Spec comments" && href ? { ...task, href } : task;
    return taskItem(shown, subject, controlsOf(task, rubric.value));
  };
  const shown = tasks.filter(({ who }) => isInFilter(query, who));
  const queue = html`${filterForm(tasks, graded.students, query)}${needsALookSection(shown, item, tickAllForm)}`;
  const students = graded.students.filter((one) => isInFilter(query, one));
  const noSubmission = graded.noSubmission.filter((one) => isInFilter(query, one));
  return {
    title: `Desk: ${graded.title}`,
    body: html`<div class="narrow">
      ${classBody({ ...graded, students, noSubmission }, leads, queue, linkOf)}
    </div>`,
    keys: {
      "j k": "entries",
      t: "first open entry",
      Enter: "open",
      x: "tick off",
      n: "first open student",
    },
  };
}
