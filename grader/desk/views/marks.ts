// The side of a student's page: their checks, the marks on them, and the marks that have lapsed.
import type { Lapsed } from "../../course/marks/lapses";
import type { Scored } from "../../course/rounds";
import type { Student } from "../../course/student";
import type { CheckResult } from "../../model/result";
import { html, prose, type Markup } from "../../reports/html";
import { automaticLines, pointsText, stakeText } from "../../reports/wording";
import type { Mark } from "../../scoring/identity";
import { isShown } from "../../scoring/marks";
import type { Rubric } from "../../scoring/rubric";
import { inForceOf, marksIn, scoreTopicIn } from "../../scoring/topics";
import { signatureOf, targetFields } from "../fields";
import { form, pointsInput, reasonInput } from "./forms";
import { againForm, markText } from "./tasks";

/** The work that is being marked. */
export interface Marking {
  student: Student;
  attempt: Scored;
  rubric: Rubric;
}

/** Sets one check's points or, given no check, the whole score. It replaces the marks shown. */
export function scoreForm(
  { student, attempt }: Marking,
  check: CheckResult | undefined,
  more?: { input: Markup; then?: string },
): Markup {
  const {
    id = "whole",
    title = "the whole score",
    maxPoints = attempt.result.maxScore,
  } = check ?? {};
  const { marks, inForce } = scoreTopicIn(attempt.topics, check?.id) ?? {};
  const fields = { ...targetFields(student, attempt, marks), check: check?.id };
  const body = html`${pointsInput(`points-${id}`, "score", `Points for ${title}`, inForce?.score, html`required ${more?.input}`)}
    <span class="small">/ ${maxPoints}</span>
    ${reasonInput(`reason-${id}`, check?.category === "manual" ? "Comment" : "Reason", inForce?.comment)}<button>
      Save
    </button>`;
  return form("mark", fields, body, html`data-then="${more?.then ?? `check-${id}`}"`);
}

/** Passes or fails a check without points. It replaces the marks that made it the opposite. */
function passForm({ student, attempt }: Marking, { id, status }: CheckResult): Markup {
  const marks = marksIn(attempt.topics).filter(({ check }) => check === id);
  const isPassed = status === "passed";
  const fields = {
    ...targetFields(student, attempt, marks),
    check: id,
    ...(isPassed ? { points: -1 } : { score: 0 }),
  };
  const body = html`${reasonInput(`reason-${id}`, "Reason")}<button>
      ${isPassed ? "Fail it" : "Pass it"}
    </button>`;
  return form("mark", fields, body, html`data-then="check-${id}"`);
}

/** Checks are listed as the grader found them, so that a mark moves none of them. */
export function checkList(marking: Marking): Markup {
  const { grading, result } = marking.attempt;
  const found = new Map(
    grading.status === "graded" ? grading.checks.map((one) => [one.id, one]) : [],
  );
  const checks = result.checks.filter(({ category }) => category !== "manual");
  const blockerOf = ({ id }: CheckResult): CheckResult | undefined =>
    checks.find((one) => one.id === found.get(id)?.blockedBy);
  const hadPassed = ({ id }: CheckResult): boolean => found.get(id)?.status === "passed";
  const item = (check: CheckResult): Markup => {
    const { id, title, status, automaticPoints, feedback = found.get(id)?.feedback } = check;
    const waiting = checks.filter((one) => one.status === "blocked" && blockerOf(one) === check);
    return html`<details class="check ${status}" id="fold-${id}">
        <summary id="check-${id}" class="stop">
          <span>${title}</span
          ><span class="points"
            >${automaticPoints !== undefined && check.maxPoints > 0 && html`<s>${automaticPoints}</s> `}${stakeText(check)}</span
          >
        </summary>
        ${feedback && html`<p class="small">${prose(feedback.problem)} ${prose(feedback.hint)}</p>`}
        ${check.maxPoints > 0 ? scoreForm(marking, check) : passForm(marking, check)}
      </details>
      ${status === "passed" && waiting.length > 0 && html`<p class="small">Still blocked by this fault, at ${pointsText(waiting)}: ${waiting.map((one) => one.title).join("; ")}. Each needs a mark of its own.</p>`}`;
  };
  const folded = (id: string, title: string, some: CheckResult[]): Markup | false =>
    some.length > 0 &&
    html`<details id="${id}">
      <summary class="small stop" id="${id}-summary">${some.length} ${title}</summary>
      ${some.map(item)}
    </details>`;
  return html`<section class="card">
    <h2>Checks</h2>
    ${checks.filter((one) => !hadPassed(one) && !blockerOf(one)).map(item)}
    ${folded("blocked", "blocked by those", checks.filter(blockerOf))}
    ${folded("passed", "passed by the grader", checks.filter(hadPassed))}
    <details id="whole" ${checks.length === 0 && "open"}>
      <summary class="small stop" id="check-whole">Set the whole score</summary>
      ${scoreForm(marking, undefined)}
    </details>
  </section>`;
}

export function removeForm({ student, attempt }: Marking, mark: Mark): Markup {
  const signature = signatureOf({ ...mark, student: student.author.student, round: attempt.round });
  return form("remove", { signature }, html`<button data-key="d">Remove</button>`);
}

/** Only those in force. Marks that differ are an entry of the queue. */
export function changesByStaff(marking: Marking): Markup | false {
  const { attempt, rubric } = marking;
  const marks = inForceOf(attempt.topics).filter(isShown);
  const item = (mark: Mark): Markup =>
    html`<li class="task stop" id="mark-${mark.id}" tabindex="-1">
      <span class="what">${markText(mark, attempt, rubric)}</span>${removeForm(marking, mark)}
    </li>`;
  return (
    marks.length > 0 &&
    html`<section class="card">
      <h2>Changes by staff</h2>
      <p class="small">${automaticLines(attempt.result)}</p>
      <ul class="rows">
        ${marks.map(item)}
      </ul>
    </section>`
  );
}

/** Marks on code that has since changed. One that is used again follows its line. */
export function lapsedMarks({ student, attempt, rubric }: Marking): Markup | false {
  const item = (one: Lapsed): Markup =>
    html`<li class="task stop" id="lapsed-${one.mark.id}" tabindex="-1">
      <span class="what"
        >${markText(one.mark, attempt, rubric)}<span class="small"
          >, round ${one.mark.round}</span
        ></span
      >
      ${one.isUsed ? html`<span class="small">Used</span>` : againForm(student, attempt, one.again, "Use again")}
    </li>`;
  return (
    attempt === student.latest &&
    student.lapsed.length > 0 &&
    html`<details
      class="card"
      id="lapsed"
      ${student.lapsed.some(({ isUsed }) => !isUsed) && "open"}
    >
      <summary class="stop" id="lapsed-summary"><strong>Marks of earlier rounds</strong></summary>
      <ul class="rows">
        ${student.lapsed.map(item)}
      </ul>
    </details>`
  );
}
