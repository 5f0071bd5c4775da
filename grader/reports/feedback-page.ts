// The page that a student gets. It holds their own source, and nothing of the kit's.
import { placeText, type Example, type Finding } from "../model/feedback";
import type { CheckResult, Result } from "../model/result";
import type { Sources } from "../model/submission";
import { movesText, ruleText } from "../scoring/message";
import { boardFigure, type LookOf } from "./board";
import { html, page, type Markup } from "./html";
import {
  adjustmentLines,
  ADJUSTMENTS_HEADING,
  CATEGORIES,
  pointsText,
  sectionsOf,
  whyNotGraded,
} from "./wording";

const CONTEXT_LINES = 1;
const MAX_LINE_LENGTH = 200;

/** What a card needs to show a failure. */
interface Exhibits {
  sources: Sources;
  lookOf: LookOf;
}

function findingBlock(finding: Finding, sources: Sources): Markup {
  const { file, line = 0, text } = finding;
  const first = Math.max(1, line - CONTEXT_LINES);
  const lines =
    line > 0
      ? (sources
          .get(file)
          ?.split("\n")
          .slice(first - 1, line + CONTEXT_LINES) ?? [])
      : [];
  const rows = lines.map((code, index) => {
    const numbered = `${String(first + index).padStart(4)}  ${code.slice(0, MAX_LINE_LENGTH)}`;
    return first + index === line ? html`<mark>${numbered}</mark>` : html`<span>${numbered}</span>`;
  });
  return html`<div class="finding">
    <p><strong>${placeText(finding)}</strong> ${text}</p>
    ${rows.length > 0 && html`<pre>${rows}</pre>`}
  </div>`;
}

function exampleBlock(
  { before, moves, expected, actual, legend }: Example,
  lookOf: LookOf,
): Markup {
  return html`${moves.length > 0 && html`<p>On this board, ${movesText(moves)}:</p>`}
    <div class="boards">
      ${boardFigure(lookOf, "Before", before)}
      ${expected && boardFigure(lookOf, "Expected", expected)}
      ${actual && boardFigure(lookOf, "Yours", actual, expected)}
    </div>
    <p class="small">${legend}</p>`;
}

function checkCard(check: CheckResult, { sources, lookOf }: Exhibits): Markup {
  const { problem, code, example, findings = [], printed, hint } = check.feedback ?? {};
  return html`<article class="card" id="${check.id}">
    <h3>${check.title} <span class="points">${pointsText([check])}</span></h3>
    <p>${problem}</p>
    ${code && html`<pre>${code.join("\n")}</pre>`} ${example && exampleBlock(example, lookOf)}
    ${findings.map((finding) => findingBlock(finding, sources))}
    ${
      printed &&
      html`<p>Your code printed:</p>
        <pre>${printed.join("\n")}</pre>`
    }
    ${hint && html`<p class="hint"><strong>Hint</strong> ${hint}</p>`}
    ${check.replay && html`<p><a href="${check.replay}">Replay this on your own code</a>, while <code>npm start</code> is running.</p>`}
    <p class="small">Rule: ${ruleText(check.rule)} · ${check.id}</p>
  </article>`;
}

function checkList(summary: string, checks: CheckResult[]): Markup {
  const item = (check: CheckResult): Markup =>
    html`<li>
      ${check.title}
      (${pointsText([check])})${check.blockedBy && html`: waits for <a href="#${check.blockedBy}">${check.blockedBy}</a>`}
    </li>`;
  return html`${
    checks.length > 0 &&
    html`<details>
      <summary>${summary}: ${checks.length}</summary>
      <ul>
        ${checks.map(item)}
      </ul>
    </details>`
  }`;
}

function categorySection(
  name: string,
  checks: CheckResult[],
  fixFirst: string | undefined,
  exhibits: Exhibits,
): Markup {
  const own = checks.filter(
    ({ status, blockedBy, id }) => status !== "passed" && !blockedBy && id !== fixFirst,
  );
  return html`<h2>${name} <span class="points">${pointsText(checks)}</span></h2>
    ${own.map((check) => checkCard(check, exhibits))}
    ${checkList(
      "Blocked by another failure",
      checks.filter(({ blockedBy }) => blockedBy),
    )}
    ${checkList(
      "Passed",
      checks.filter(({ status }) => status === "passed"),
    )}`;
}

function verdictBlock({ verdict, checks }: Result): Markup | undefined {
  const toFix = checks.filter(({ id }) => verdict?.toFix.includes(id));
  return (
    verdict &&
    html`<h2>Verdict: ${verdict.outcome}</h2>
      ${
        toFix.length > 0 &&
        html`<ul>
          ${toFix.map(({ id, title }) => html`<li><a href="#${id}">${title}</a></li>`)}
        </ul>`
      }`
  );
}

function listSection(heading: string, items: string[]): Markup | false {
  return (
    items.length > 0 &&
    html`<h2>${heading}</h2>
      <ul>
        ${items.map((text) => html`<li>${text}</li>`)}
      </ul>`
  );
}

function gradedBody(result: Result, exhibits: Exhibits): Markup {
  const { checks, fixFirst, subtotals = [] } = result;
  const first = checks.find(({ id }) => id === fixFirst);
  return html`${
    first &&
    html`<h2>Fix this first</h2>
      ${checkCard(first, exhibits)}`
  }
  ${!first && checks.length > 0 && html`<p>Every check passes.</p>`} ${verdictBlock(result)}
  ${sectionsOf(result).map(([name, own]) => categorySection(name, own, fixFirst, exhibits))}
  ${listSection(
    "Points",
    subtotals.map((part) => `${CATEGORIES[part.category]}: ${pointsText([part])}`),
  )}`;
}

function notGradedBody(result: Result): Markup {
  const cause = result.status === "unreadable" ? result.cause : undefined;
  return html`<h2>${result.score === null ? "Not graded" : "Not graded automatically"}</h2>
    <p class="card">${whyNotGraded({ ...result, cause })}</p>`;
}

/** A self-contained page. `shown` is from `forStudent`. */
export function feedbackPage(
  { title, lookOf = () => ({}) }: { title: string; lookOf?: LookOf },
  shown: Result,
  sources: Sources,
): string {
  const { score, maxScore, status, notes } = shown;
  const repairs = notes.filter(({ kind }) => kind === "repair").map(({ text }) => text);
  return page(
    `Feedback: ${title}`,
    "reports/feedback",
    html`<h1>${title}</h1>
      ${score !== null && html`<p class="score">${score} <span>/ ${maxScore}</span></p>`}
      ${listSection(ADJUSTMENTS_HEADING, adjustmentLines(shown))}
      ${status === "graded" ? gradedBody(shown, { sources, lookOf }) : notGradedBody(shown)}
      ${listSection("About your files", repairs)}`,
  );
}
