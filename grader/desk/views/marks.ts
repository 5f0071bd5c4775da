// The side of a student's page, on which their work is marked.
import type { Student } from "../../course/book";
import type { Scored } from "../../course/rounds";
import type { CheckResult } from "../../model/result";
import { html, prose, type Markup } from "../../reports/html";
import { adjustmentText, automaticLines, pointsText } from "../../reports/wording";
import type { Decision, DecisionRow } from "../../scoring/adjustments";
import { overruling } from "../../scoring/marks";
import { signatureOf } from "../desk";
import { form, pointsInput, reasonInput } from "./forms";

/** Who is marking which work. */
export interface Marking {
  by: string;
  student: Student;
  attempt: Scored;
}

/** Sets one check's points or, given no check, the whole score. It overrules only the marks shown. */
function scoreForm(
  { student, attempt }: Marking,
  check: CheckResult | undefined,
  more?: { input: Markup; then?: string },
): Markup {
  const {
    id = "whole",
    title = "the whole score",
    maxPoints = attempt.result.maxScore,
  } = check ?? {};
  const decision: Decision = {
    student: student.author.student,
    round: attempt.round,
    check: check?.id,
    score: 0,
    comment: "",
  };
  const current = attempt.result.adjustments?.find(
    (one) => one.check === check?.id && one.score !== undefined,
  );
  const fields = {
    student: decision.student,
    round: decision.round,
    check: check?.id,
    overrules: overruling(attempt.rows, decision),
  };
  const body = html`${pointsInput(`points-${id}`, "score", `Points for ${title}`, current?.score, html`required ${more?.input}`)}
    <span class="small">/ ${maxPoints}</span>
    ${reasonInput(`reason-${id}`, check?.category === "manual" ? "Comment" : "Reason", current?.comment)}<button>
      Save
    </button>`;
  return form("mark", fields, body, html`data-then="${more?.then ?? `check-${id}`}"`);
}

function manualItems(marking: Marking): Markup | false {
  const items = marking.attempt.result.checks.filter(({ category }) => category === "manual");
  const item = (check: CheckResult, index: number): Markup => {
    const then = index + 1 < items.length ? `points-${items[index + 1].id}` : "next";
    return html`<h3>${check.title}</h3>
      ${scoreForm(marking, check, { input: html`${index === 0 && html`data-key="m"`}`, then })}`;
  };
  return (
    items.length > 0 &&
    html`<section class="card">
      <h2>To mark by hand</h2>
      ${items.map(item)}
    </section>`
  );
}

function checkItem(marking: Marking, check: CheckResult): Markup {
  const { id, title, status, feedback, automaticPoints } = check;
  return html`<details class="check closes ${status}" id="fold-${id}">
    <summary id="check-${id}">
      <span>${title}</span
      ><span class="points"
        >${automaticPoints !== undefined && html`<s>${automaticPoints}</s> `}${pointsText([check])}</span
      >
    </summary>
    ${feedback && html`<p class="small">${prose(feedback.problem)} ${prose(feedback.hint)}</p>`}
    ${scoreForm(marking, check)}
  </details>`;
}

function checkList(marking: Marking): Markup {
  const checks = marking.attempt.result.checks.filter(({ category }) => category !== "manual");
  const isPlain = ({ status, automaticPoints }: CheckResult): boolean =>
    status === "passed" && automaticPoints === undefined;
  const folded = (id: string, title: string, some: CheckResult[]): Markup | false =>
    some.length > 0 &&
    html`<details id="${id}">
      <summary class="small">${some.length} ${title}</summary>
      ${some.map((one) => checkItem(marking, one))}
    </details>`;
  return html`<section class="card">
    <h2>Checks</h2>
    ${checks.filter((one) => !isPlain(one) && !one.blockedBy).map((one) => checkItem(marking, one))}
    ${folded(
      "blocked",
      "blocked by those",
      checks.filter(({ blockedBy }) => blockedBy),
    )}
    ${folded("passed", "passed", checks.filter(isPlain))}
    <details class="closes" id="whole" ${checks.length === 0 && "open"}>
      <summary class="small" id="check-whole">Set the whole score</summary>
      ${scoreForm(marking, undefined)}
    </details>
  </section>`;
}

export function removeForm(row: DecisionRow, by: string): Markup | false {
  return (
    row.by === by &&
    /marks[\\/][^\\/]+$/.test(row.source.file) &&
    form("remove", { signature: signatureOf(row) }, html`<button>Remove</button>`)
  );
}

const isMark = ({ settles, points, score }: DecisionRow): boolean =>
  !settles || !!points || score !== undefined;

function changes({ by, attempt: { rows, result } }: Marking): Markup | false {
  const item = (row: DecisionRow): Markup =>
    html`<li class="task">
      <span class="what">${adjustmentText(row, result)} <span class="small">${row.by}</span></span
      >${removeForm(row, by)}
    </li>`;
  const marks = rows.filter(isMark);
  return (
    marks.length > 0 &&
    html`<section class="card">
      <h2>Changes by staff</h2>
      <p class="small">${automaticLines(result)}</p>
      <ul class="rows">
        ${marks.map(item)}
      </ul>
    </section>`
  );
}

/** Marks on code that has since changed. A mark that is used again loses its line. */
function offered({ student, attempt }: Marking): Markup | false {
  const item = ({ round, result }: Scored, row: DecisionRow): Markup => {
    const { points, score, check, comment } = row;
    const isUsed = attempt.rows.some(
      (one) =>
        one.check === check &&
        one.score === score &&
        one.points === points &&
        one.comment === comment,
    );
    const fields = {
      student: student.author.student,
      round: attempt.round,
      points,
      score,
      check,
      comment,
    };
    return html`<li class="task">
      <span class="what"
        >${adjustmentText(row, result)} <span class="small">${row.by}, round ${round}</span></span
      >
      ${isUsed ? html`<span class="small">Used</span>` : form("mark", fields, html`<button>Use again</button>`)}
    </li>`;
  };
  const items = student.attempts
    .filter(({ round }) => round < attempt.round)
    .flatMap((earlier) => earlier.rows.filter(isMark).map((row) => item(earlier, row)));
  return (
    items.length > 0 &&
    html`<section class="card">
      <h2>Marks of earlier rounds</h2>
      <ul class="rows">
        ${items}
      </ul>
    </section>`
  );
}

export function marksView(marking: Marking): Markup {
  return html`${manualItems(marking)}${offered(marking)}${checkList(marking)}${changes(marking)}`;
}
