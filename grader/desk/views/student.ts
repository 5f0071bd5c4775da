// One student: their code on one side, and their marks on the other.
import type { Student } from "../../course/book";
import { groupBy } from "../../model/collections";
import { labelOf } from "../../model/download";
import { taskItem } from "../../course/pages/needs-a-look";
import { queueOf, type Task } from "../../course/queue";
import type { Scored } from "../../course/rounds";
import { kitSources } from "../../files/kit";
import { progressSection } from "../../reports/feedback-page";
import { html, prose, type Markup } from "../../reports/html";
import { changeText, scoreRemarks, whyNotGraded } from "../../reports/wording";
import type { DecisionRow } from "../../scoring/adjustments";
import type { Desk } from "../desk";
import { codeView, diffView, type Remark } from "./code";
import { address, form, isInFilter, pointsInput, reasonInput } from "./forms";
import type { DeskPage } from "./frame";
import { tickForm } from "./home";
import { marksView, removeForm, type Marking } from "./marks";

const MAX_OFFERED = 100;

function remarksOf({ by, attempt: { result, rows } }: Marking): Remark[] {
  const remark = (
    kind: string,
    label: string | undefined,
    text: string,
    more?: Markup | false,
  ): Markup =>
    html`<div class="remark ${kind}">
      <p><strong>${label}</strong> ${prose(text)}</p>
      ${more}
    </div>`;
  return [
    ...result.checks.flatMap(({ id, feedback }) =>
      (feedback?.findings ?? []).map(({ file, line, text }) => ({
        file,
        line,
        body: remark("found", id, text),
      })),
    ),
    ...result.notes.flatMap(({ file, line, text }) =>
      file ? { file, line, body: remark("unsure", "Unsure", text) } : [],
    ),
    ...rows.flatMap((row) => {
      const text = [changeText(row, result), row.comment].filter(Boolean).join(": ");
      return row.file
        ? {
            file: row.file,
            line: row.line,
            body: remark("staff", row.by, text, removeForm(row, by)),
          }
        : [];
    }),
  ];
}

/** The comments that staff have made, the commonest first, for a field to offer. */
function earlierComments(rows: DecisionRow[]): Markup {
  const used = groupBy(
    rows.filter(({ comment, settles }) => comment && !settles),
    ({ comment }) => comment,
  );
  const options = used
    .sort((a, b) => b.length - a.length)
    .slice(0, MAX_OFFERED)
    .map(
      ([{ comment, points }]) => html`<option value="${comment}" data-points="${points}"></option>`,
    );
  return html`<datalist id="earlier">${options}</datalist>`;
}

function taskList(tasks: Task[]): Markup | false {
  const shown = tasks.filter(({ kind }) => kind !== "To mark by hand");
  return (
    shown.length > 0 &&
    html`<section class="card">
      <h2>Needs a look</h2>
      <ul class="rows">
        ${shown.map((task) => taskItem(task, task.kind, tickForm))}
      </ul>
    </section>`
  );
}

function header(
  student: Student,
  students: Student[],
  tasks: Task[],
  query: URLSearchParams,
): Markup {
  const { author, result } = student;
  const at = students.indexOf(student);
  const open = new Set(tasks.filter(({ doneBy }) => !doneBy).map(({ graded }) => graded));
  const nextOpen = [...students.slice(at + 1), ...students.slice(0, Math.max(0, at))].find((one) =>
    open.has(one),
  );
  const link = (
    path: string,
    one: Student | undefined,
    key: string,
    label: string,
    more?: Markup,
  ): Markup | undefined =>
    one &&
    html`<a href="${address(path, query, { id: one.author.student })}" data-key="${key}" ${more}
      >${label}</a
    >`;
  const isNext = html`id="next" class="primary"`;
  const apart = html`target="_blank" rel="noopener"`;
  const facts = [
    author.members && `Members: ${author.members.join(", ")}`,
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
        ${[result.isProvisional && "provisional", result.verdict?.outcome].filter(Boolean).join(" · ")}
      </p>
    </div>
    <nav aria-label="Student">
      ${link("/play", student, "g", "Play", apart)}
      ${link("/feedback", student, "f", "Feedback", apart)}
      ${link("/student", students[at - 1], "p", "Previous")}
      ${link("/student", nextOpen, "o", "Next open")}
      ${link("/student", students[at + 1], "n", "Next", isNext) ?? html`<a href="${address("/", query)}" data-key="n" ${isNext}>Back to the queue</a>`}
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

export function studentView({ book, by }: Desk, query: URLSearchParams): DeskPage | undefined {
  const student = book.students.find(({ author }) => author.student === query.get("id"));
  if (!student) return undefined;
  const asked = student.attempts.findIndex(({ round }) => `${round}` === query.get("round"));
  const [attempt, before] = student.attempts.slice(0, asked + 1 || undefined).toReversed();
  const earlierSources = before && book.sourcesOf(before);
  const marking = { by, student, attempt };
  const tasks = queueOf(book.summary(), []);
  const sources = book.sourcesOf(attempt);
  const fields = { student: student.author.student, round: attempt.round, file: "", line: "" };
  const comment = html`${reasonInput("comment-text", "Comment on this line")}${pointsInput("comment-points", "points", "Points to add, or with a minus to take away", undefined, html`placeholder="± points"`)}<button>
      Save
    </button>`;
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
      m: "mark",
      n: "next",
      o: "next open",
      p: "previous",
      g: "play",
      f: "feedback",
    },
    body: html`${header(
        student,
        book.students.filter((one) => one === student || isInFilter(query, one)),
        tasks,
        query,
      )}
      <div class="columns">
        <div class="side">
          ${taskList(tasks.filter(({ graded }) => graded === student))}${marksView(marking)}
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
          ${sources.size > 0 ? codeView(sources, kitSources("starter", book.assignment.name), remarksOf(marking)) : html`<p class="card">${noCode}</p>`}
          ${form("mark", fields, comment, html`id="comment" hidden`)}
        </div>
      </div>
      ${earlierComments(book.rows)}`,
  };
}
