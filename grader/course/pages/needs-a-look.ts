import { html, prose, type Markup } from "../../reports/html";
import { groupBy } from "../../model/collections";
import { ACTIONS, type Task } from "../queue";
import { labelOf } from "../../model/download";
import { studentLink, type LinkOf } from "./labels";

/** A longer list starts folded. */
const MAX_OPEN = 8;

/** The controls that the desk adds to a task. */
type ControlsOf = (task: Task) => Markup | false;

export function taskItem(
  task: Task,
  subject: Markup | string | undefined,
  controlsOf?: ControlsOf,
): Markup {
  const { text, href, doneBy } = task;
  return html`<li class="task ${doneBy && "done"}">
    <span class="state">${doneBy ? `Done by ${doneBy}` : "Open"}</span>
    <span class="what"
      >${subject}${subject && text && ": "}${href ? html`<a href="${href}">${text}</a>` : prose(text)}</span
    >
    ${controlsOf?.(task)}
  </li>`;
}

/** The queue, by kind, with what is open first. */
export function needsALookSection(tasks: Task[], linkOf: LinkOf, controlsOf?: ControlsOf): Markup {
  if (tasks.length === 0) return html`<p class="card">Nothing needs a look.</p>`;
  const item = (task: Task): Markup =>
    taskItem(
      task,
      task.graded ? studentLink(task.graded, linkOf) : task.who && labelOf(task.who),
      controlsOf,
    );
  const list = (own: Task[]): Markup => {
    const [open, done] = [own.filter(({ doneBy }) => !doneBy), own.filter(({ doneBy }) => doneBy)];
    const { kind } = own[0];
    return html`<details
      id="${kind.replaceAll(" ", "-")}"
      ${open.length > 0 && open.length <= MAX_OPEN && "open"}
    >
      <summary>
        <strong>${kind}</strong> (${open.length} open${done.length > 0 && `, ${done.length} done`})
      </summary>
      <p class="small">${ACTIONS[kind]}</p>
      <ul class="rows">
        ${[...open, ...done].map(item)}
      </ul>
    </details>`;
  };
  return html`<div class="card">${groupBy(tasks, ({ kind }) => kind).map(list)}</div>`;
}
