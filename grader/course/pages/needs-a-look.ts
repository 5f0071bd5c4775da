import { groupBy } from "../../model/collections";
import { html, prose, type Markup } from "../../reports/html";
import { ACTIONS, anchorOf, type Task } from "../task";

/** A longer list starts folded. */
const MAX_OPEN = 8;

/** @param controls - settle it, or lead to where that is done */
export function taskItem(
  task: Task,
  subject: Markup | string | undefined,
  controls: Markup | false,
): Markup {
  const { text, href, doneBy } = task;
  return html`<li
    class="task stop ${doneBy && "done"}"
    id="${anchorOf(task)}"
    tabindex="-1"
    ${!doneBy && "data-open"}
  >
    <span class="state">${doneBy ? `Done by ${doneBy}` : "Open"}</span>
    <span class="what"
      >${subject}${subject && text && ": "}${href ? html`<a href="${href}" data-key="Enter">${text}</a>` : prose(text)}</span
    >
    ${controls}
  </li>`;
}

/**
 * The queue, by kind. What is open comes first.
 * @param forAll - gives the controls for all entries of a kind
 */
export function needsALookSection(
  tasks: Task[],
  item: (task: Task) => Markup,
  forAll?: (tasks: Task[]) => Markup | false,
): Markup {
  if (tasks.length === 0) return html`<p class="card">Nothing needs a look.</p>`;
  const list = (own: Task[]): Markup => {
    const done = own.filter(({ doneBy }) => doneBy).length;
    const open = own.length - done;
    const { kind } = own[0];
    const id = kind.replaceAll(" ", "-");
    return html`<details id="${id}" ${open > 0 && open <= MAX_OPEN && "open"}>
      <summary class="stop" id="${id}-summary">
        <strong>${kind}</strong> (${open} open${done > 0 && `, ${done} done`})
      </summary>
      <div class="split">
        <p class="small">${ACTIONS[kind]}</p>
        ${forAll?.(own)}
      </div>
      <ul class="rows">
        ${own.toSorted((a, b) => Number(!!a.doneBy) - Number(!!b.doneBy)).map(item)}
      </ul>
    </details>`;
  };
  return html`<div class="card">${groupBy(tasks, ({ kind }) => kind).map(list)}</div>`;
}
