// The controls that settle an entry of the queue. They are the same wherever the entry is shown.
import { anchorOf, type Task } from "../../course/task";
import type { Scored } from "../../course/rounds";
import type { Student } from "../../course/student";
import { html, type Markup } from "../../reports/html";
import { statementText } from "../../reports/wording";
import type { Mark } from "../../scoring/identity";
import type { Rubric } from "../../scoring/rubric";
import { isLapse, marksIn, scoreTopicIn } from "../../scoring/topics";
import { statementOf } from "../changes";
import { targetFields } from "../fields";
import { form, pointsInput, reasonInput } from "./forms";

export function markText(mark: Mark, { result }: Scored, rubric: Rubric): Markup {
  return html`${isLapse(mark) ? "The earlier score lapses" : statementText(mark, result, rubric)}
    <span class="small">${mark.by}</span>`;
}

/** Decides what a mark says once more, about an attempt. */
export function againForm(
  student: Student,
  attempt: Scored,
  mark: Mark,
  label: string,
  replaced?: Mark[],
): Markup {
  const own = marksIn(attempt.topics).includes(mark) ? undefined : "yes";
  const fields = { ...targetFields(student, attempt, replaced), ...statementOf(mark), own };
  return form("mark", fields, html`<button>${label}</button>`);
}

function tickForm({ kind, key, who, graded, tick }: Task): Markup {
  const about = tick === "student" && { student: who?.student, round: graded?.round, own: "yes" };
  const label = kind === "Scores set on other code" ? "Let it lapse" : "Tick off";
  return form("mark", { ...about, settles: key }, html`<button data-key="x">${label}</button>`);
}

export function vanishedForms(): Markup {
  return html`${form("restore", {}, html`<button>Save them again</button>`)}${form("forget", {}, html`<button>Leave them out</button>`)}`;
}

export function controlsOf(task: Task, rubric: Rubric): Markup {
  const { kind, who, conflict, tick, doneBy } = task;
  const student = task.graded as Student | undefined;
  if (conflict && student) {
    const { attempt, topic } = conflict;
    const choice = (mark: Mark): Markup =>
      html`<div>
        <span class="what">${markText(mark, attempt, rubric)}</span
        >${againForm(student, attempt, mark, "Keep this", topic.marks)}
      </div>`;
    return html`<div class="choices">${topic.marks.map(choice)}</div>`;
  }
  if (kind === "Marks that are gone") return vanishedForms();
  const id = `${anchorOf(task)}-score`;
  const score = html`${pointsInput(id, "score", "Score", undefined, html`required placeholder="Score"`)}${reasonInput(`${id}-why`, "Reason")}<button>
      Set
    </button>`;
  const held = kind === "Scores set on other code" && student?.held;
  return html`${held && againForm(student, student.latest, held.marks[0], "Keep it", scoreTopicIn(student.latest.topics)?.marks)}
  ${kind === "No submission" && !student && form("mark", { student: who?.student }, score)}
  ${tick && !doneBy && tickForm(task)}`;
}

/** One button for the many grades that a new rubric or round changes. */
export function tickAllForm(tasks: Task[]): Markup | false {
  const open = tasks.filter(({ kind, doneBy }) => kind === "Grades that changed" && !doneBy);
  const settles = open.map(({ key }) => key).join(" ");
  return (
    open.length > 1 && form("mark", { settles }, html`<button>Tick off all ${open.length}</button>`)
  );
}
