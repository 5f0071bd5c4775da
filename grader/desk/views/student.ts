// One student: their code on one side, and their marks on the other.
import type { ClassBook } from "../../course/book";
import { idOfHolder } from "../../course/hand-in-names";
import { taskItem } from "../../course/pages/needs-a-look";
import { changeTask, leadTask, tasksOf } from "../../course/queue";
import { inOrder, type Task } from "../../course/task";
import type { Scored } from "../../course/rounds";
import { peopleIn, type Student } from "../../course/student";
import { kitSources } from "../../files/kit";
import { groupBy } from "../../model/collections";
import { labelOf } from "../../model/download";
import { progressSection } from "../../reports/feedback-page";
import { html, type Markup } from "../../reports/html";
import { scoreRemarks, whyNotGraded } from "../../reports/wording";
import { deductionsOf } from "../../scoring/rubric";
import type { Desk } from "../desk";
import { codeView, diffView } from "./code";
import { address, form, isInFilter, pointsInput, reasonInput } from "./forms";
import type { DeskPage } from "./frame";
import { deductionButtons, deductionFields, manualItems } from "./manual";
import { changesByStaff, checkList, lapsedMarks, type Marking } from "./marks";
import { remarksOf } from "./remarks";
import { controlsOf } from "./tasks";

/** Comments are offered from this many of each sheet's last rows. */
const RECENT_ROWS = 100;

/** The comments that staff have made lately, the commonest first, for a field to offer. */
function earlierComments({ ledger }: ClassBook): Markup {
  const used = groupBy(
    ledger.latest(RECENT_ROWS).filter(({ comment, settles }) => comment && !settles),
    ({ comment }) => comment,
  );
  const options = used
    .sort((a, b) => b.length - a.length)
    .map(([{ comment }]) => html`<option value="${comment}"></option>`);
  return html`<datalist id="earlier">${options}</datalist>`;
}

/** The entries of the queue that are about one student. */
function tasksAbout(student: Student, book: ClassBook): Task[] {
  const { record, directory, enrollment, students, ticks } = book;
  const own = peopleIn(student);
  const people = book.peopleOf(student, student.latest);
  const isOwn = (side: unknown): boolean =>
    typeof side === "string" &&
    !!directory.named(side)?.some((one) => people.includes(idOfHolder(one)));
  return inOrder([
    ...tasksOf(student, !enrollment.unknown.includes(student.author.student)),
    ...(record.changes ?? [])
      .filter(({ person }) => own.includes(person))
      .map((one) => changeTask(one, student, ticks)),
    ...record.leads.flatMap((lead, index) =>
      isOwn(lead.a) || isOwn(lead.b) ? leadTask(lead, index, students, ticks) : [],
    ),
  ]);
}

function taskList({ student, rubric }: Marking, book: ClassBook): Markup | false {
  const shown = tasksAbout(student, book).filter(({ kind }) => kind !== "To mark by hand");
  return (
    shown.length > 0 &&
    html`<section class="card">
      <h2>Needs a look</h2>
      <ul class="rows">
        ${shown.map((task) => taskItem(task, task.kind, controlsOf(task, rubric)))}
      </ul>
    </section>`
  );
}

const opens = new WeakMap<Student, boolean>();

function isOpen(student: Student): boolean {
  if (!opens.has(student))
    opens.set(
      student,
      tasksOf(student).some(({ doneBy }) => !doneBy),
    );
  return opens.get(student) as boolean;
}

function header({ student, attempt }: Marking, book: ClassBook, query: URLSearchParams): Markup {
  const { author, result } = student;
  const students = [...book.students, ...book.absent].filter(
    (one) => one === student || isInFilter(query, one),
  );
  const at = students.indexOf(student);
  const nextOpen = [...students.slice(at + 1), ...students.slice(0, at)].find(isOpen);
  const people = book.peopleOf(student, attempt);
  const pageOf = (one: Student | undefined): string | undefined =>
    one && address("/student", query, { id: one.author.student });
  const link = (
    href: string | undefined,
    key: string,
    label: string,
    more?: Markup,
  ): Markup | false => !!href && html`<a href="${href}" data-key="${key}" ${more}>${label}</a>`;
  const isNext = html`id="next" class="primary"`;
  const apart = html`target="_blank" rel="noopener"`;
  const facts = [
    people.length > 1
      ? `Marks here are for ${people.join(", ")}`
      : author.members && `Members: ${author.members.join(", ")}`,
    student.grader && `Grader: ${student.grader}`,
    student.section,
    author.isLate && "Late",
    `${at + 1} of ${students.length}`,
  ];
  return html`<div class="head">
    <div>
      <h1><bdi>${labelOf(author)}</bdi></h1>
      <p class="small">${facts.filter(Boolean).join(" · ")}</p>
    </div>
    <div class="result">
      <p class="score" id="score">${result.score ?? "–"} <span>/ ${result.maxScore}</span></p>
      <p class="small">
        ${[result.isProvisional && "provisional", result.cap && "capped", result.verdict?.outcome].filter(Boolean).join(" · ")}
      </p>
    </div>
    <nav aria-label="Student">
      ${link(address("/play", query, { id: author.student, round: `${attempt.round}` }), "g", "Play", apart)}
      ${link(address("/feedback", query, { id: author.student }), "f", "Feedback", apart)}
      ${link(pageOf(students[at - 1]), "p", "Previous")} ${link(pageOf(nextOpen), "o", "Next open")}
      ${link(pageOf(students[at + 1]), "n", "Next", isNext) || link(address("/", query), "n", "Back to the queue", isNext)}
    </nav>
  </div>`;
}

/** Leads to the student's other rounds. With `keep: best`, an earlier one may be the one to mark. */
function roundLinks({ student, attempt }: Marking, query: URLSearchParams): Markup | false {
  const link = ({ round, result }: Scored): Markup => {
    const counts = round === student.counting.round ? " (counts)" : "";
    const label = `Round ${round}: ${result.score ?? "no grade"}${counts}`;
    const href = address("/student", query, { id: student.author.student, round: `${round}` });
    return round === attempt.round
      ? html`<strong>${label}</strong>`
      : html`<a href="${href}">${label}</a>`;
  };
  const links = student.attempts.map((one, index) => html`${index > 0 && " · "}${link(one)}`);
  return links.length > 1 && html`<p class="card">${links}</p>`;
}

export function studentView({ book }: Desk, query: URLSearchParams): DeskPage | undefined {
  const student = book.withId(query.get("id"));
  if (!student) return undefined;
  const asked = student.attempts.findIndex(({ round }) => `${round}` === query.get("round"));
  const [attempt, before] = student.attempts.slice(0, asked + 1 || undefined).toReversed();
  const earlierSources = before && book.filesOf(before);
  const marking = { student, attempt, rubric: book.record.rubric.value };
  const sources = book.filesOf(attempt);
  const comment = html`${reasonInput("comment-text", "Comment on this line")}${pointsInput("comment-points", "points", "Points to add, or with a minus to take away", undefined, html`placeholder="± points"`)}<button>
      Save
    </button>
    <div class="row">${deductionButtons(marking)}</div>`;
  const noCode =
    attempt.result.status === "graded"
      ? "This folder has no code for this round. Grade the round again to see it."
      : whyNotGraded(attempt.result);
  const remarks = scoreRemarks({ ...student.result, isProvisional: undefined }).map(
    (text) => html`<p class="card">Told to the student: ${text}</p>`,
  );
  return {
    title: `${labelOf(student.author)}: ${book.assignment.title}`,
    keys: {
      "j k": "lines",
      c: "comment",
      ...(deductionsOf(marking.rubric).length > 0 && { "1–9": "deduct" }),
      m: "mark",
      t: "first open entry",
      x: "tick off",
      d: "remove",
      n: "next",
      o: "next open",
      p: "previous",
      g: "play",
      f: "feedback",
    },
    body: html`${header(marking, book, query)}
      <div class="columns">
        <div class="side">
          ${taskList(marking, book)}${lapsedMarks(marking)}${manualItems(marking)}
          ${checkList(marking)}${changesByStaff(marking)}
        </div>
        <div>
          ${roundLinks(marking, query)} ${remarks} ${progressSection(attempt.result)}
          ${
            !!earlierSources?.size &&
            html`<details class="card file" id="diff" open>
              <summary><strong>Changes since round ${before.round}</strong></summary>
              ${diffView(earlierSources, sources)}
            </details>`
          }
          ${sources.size > 0 ? codeView(sources, kitSources("starter", book.assignment.name), remarksOf(marking, sources)) : html`<p class="card">${noCode}</p>`}
          ${form("mark", deductionFields(marking), comment, html`id="comment" class="on-line" hidden`)}
        </div>
      </div>
      ${earlierComments(book)}`,
  };
}
