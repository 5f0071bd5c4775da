// The page that a student gets. It holds their own source, and nothing of the kit's.
import { placeText, type Example, type Finding } from "../model/feedback";
import type { Adjustment, CheckResult, Result } from "../model/result";
import type { Sources } from "../model/submission";
import { movesText, ruleText } from "../scoring/message";
import { boardFigure, type LookOf } from "./board";
import { html, page, prose, type Markup } from "./html";
import {
  adjustmentText,
  automaticLines,
  changeText,
  countingHeading,
  otherRoundsOf,
  progressLists,
  scoreRemarks,
  ADJUSTMENTS_HEADING,
  CATEGORIES,
  pointsText,
  sectionsOf,
  stakeText,
  whyNotGraded,
} from "./wording";

const CONTEXT_LINES = 1;
const MAX_LINE_LENGTH = 200;

/** What a card needs to show a failure. */
interface Exhibits {
  sources: Sources;
  lookOf: LookOf;
}

function bullets(items: (Markup | string)[] = []): Markup | false {
  return (
    items.length > 0 &&
    html`<ul>
      ${items.map((item) => html`<li>${item}</li>`)}
    </ul>`
  );
}

function findingBlock(finding: Finding, sources: Sources): Markup {
  const { file, line = 0, text } = finding;
  const first = Math.max(1, line - CONTEXT_LINES);
  const source = sources.get(file)?.split("\n") ?? [];
  const lines = line > 0 ? source.slice(first - 1, line + CONTEXT_LINES) : [];
  const rows = lines.map((code, index) => {
    const numbered = `${String(first + index).padStart(4)}  ${code.slice(0, MAX_LINE_LENGTH)}`;
    return first + index === line ? html`<mark>${numbered}</mark>` : html`<span>${numbered}</span>`;
  });
  return html`<div class="finding">
    <p><strong>${placeText(finding)}</strong> ${prose(text)}</p>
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
  const { problem, list, code, example, findings = [], printed, hint } = check.feedback ?? {};
  return html`<article class="card" id="${check.id}">
    <h3>${check.title} <span class="points">${stakeText(check)}</span></h3>
    <p>${prose(problem)}</p>
    ${bullets(list)} ${code && html`<pre>${code.join("\n")}</pre>`}
    ${example && exampleBlock(example, lookOf)}
    ${findings.map((finding) => findingBlock(finding, sources))}
    ${
      printed &&
      html`<p>Your code printed:</p>
        <pre>${printed.join("\n")}</pre>`
    }
    ${hint && html`<p class="hint"><strong>Hint</strong> ${prose(hint)}</p>`}
    ${check.replay && html`<p><a href="${check.replay}">Replay this on your own code</a>, while <code>npm start</code> is running.</p>`}
    <p class="small">Rule: ${ruleText(check.rule)} · ${check.id}</p>
  </article>`;
}

function checkList(summary: string, checks: CheckResult[], all: CheckResult[]): Markup | false {
  const titleOf = (id: string): string => all.find((one) => one.id === id)?.title ?? id;
  const item = (check: CheckResult): Markup =>
    html`${check.title}
    (${stakeText(check)})${check.blockedBy && html`: waits for <a href="#${check.blockedBy}">${titleOf(check.blockedBy)}</a>`}`;
  if (checks.length === 0) return false;
  return html`<details>
    <summary>${summary}: ${checks.length}</summary>
    ${bullets(checks.map(item))}
  </details>`;
}

function categorySection(
  name: string,
  checks: CheckResult[],
  { fixFirst, checks: all }: Result,
  exhibits: Exhibits,
): Markup {
  const own = checks.filter(
    ({ status, blockedBy, id }) => status !== "passed" && !blockedBy && id !== fixFirst,
  );
  const blocked = checks.filter(({ blockedBy }) => blockedBy);
  const passed = checks.filter(({ status }) => status === "passed");
  return html`<h2>${name} <span class="points">${pointsText(checks)}</span></h2>
    ${own.map((check) => checkCard(check, exhibits))}
    ${checkList("Blocked by another failure", blocked, all)} ${checkList("Passed", passed, all)}`;
}

function verdictBlock({ verdict, checks }: Result): Markup | undefined {
  const toFix = checks.filter(({ id }) => verdict?.toFix.includes(id));
  const links = toFix.map(({ id, title }) => html`<a href="#${id}">${title}</a>`);
  return (
    verdict &&
    html`<h2>Verdict: ${verdict.outcome}</h2>
      ${bullets(links)}`
  );
}

function listSection(heading: string, items: string[]): Markup | false {
  return (
    items.length > 0 &&
    html`<h2>${heading}</h2>
      ${bullets(items)}`
  );
}

/** What staff decided. A comment on a line comes with that line. */
function staffSection(result: Result, sources: Sources): Markup | false {
  const { adjustments = [] } = result;
  const general = adjustments.filter(({ file }) => !file).map((one) => adjustmentText(one, result));
  const items = [...automaticLines(result), ...general];
  const onLines = adjustments.flatMap((one) => {
    const text = [changeText(one, result), one.comment].filter(Boolean).join(": ");
    return one.file
      ? html`<div class="card staff">
          ${findingBlock({ file: one.file, line: one.line, text }, sources)}
        </div>`
      : [];
  });
  return (
    adjustments.length > 0 &&
    html`<h2>${ADJUSTMENTS_HEADING}</h2>
      ${
        items.length > 0 &&
        html`<ul class="staff-notes">
          ${items.map((text) => html`<li>${text}</li>`)}
        </ul>`
      }
      ${onLines}`
  );
}

function otherRoundSections(result: Result): Markup[] {
  const item = (one: Adjustment): Markup =>
    html`<li>${adjustmentText(one, result)}${one.code && html`<pre>${one.code}</pre>`}</li>`;
  return otherRoundsOf(result).map(
    ([heading, marks]) =>
      html`<h2>${heading}</h2>
        <ul class="staff-notes">
          ${marks.map(item)}
        </ul>`,
  );
}

export function progressSection({ progress }: Result): Markup | undefined {
  const list = ([heading, titles]: [string, string[]]): Markup =>
    html`<div class="card">
      <h3>${heading}</h3>
      ${bullets(titles) || html`<p>Nothing.</p>`}
    </div>`;
  return (
    progress &&
    html`<h2>Round ${progress.round}</h2>
      <div class="progress">${progressLists(progress).map(list)}</div>`
  );
}

function gradedBody(result: Result, exhibits: Exhibits): Markup {
  const { checks, cap, fixFirst, subtotals = [] } = result;
  const first = checks.find(({ id }) => id === fixFirst);
  return html`${
    first &&
    html`<h2>Fix this first</h2>
      ${checkCard(first, exhibits)}`
  }
  ${!first && checks.length > 0 && html`<p>${countingHeading(result) ? "That work has no fault." : "Every check passes."}</p>`}
  ${verdictBlock(result)}
  ${sectionsOf(result).map(([name, own]) => categorySection(name, own, result, exhibits))}
  ${listSection(
    "Points",
    subtotals.map((part) => `${CATEGORIES[part.category]}: ${pointsText([part])}`),
  )}
  ${
    cap &&
    html`<h2>Cap <span class="points">${cap.points}</span></h2>
      <p>This comes off the points above while "${cap.title}" does not pass.</p>`
  }`;
}

function notGradedBody(result: Result): Markup {
  const cause = result.status === "unreadable" ? result.cause : undefined;
  return html`<h2>${result.score === null ? "Not graded" : "Not graded automatically"}</h2>
    <p class="card">${whyNotGraded({ ...result, cause })}</p>`;
}

/** A self-contained page. `shown` is from `forStudent`, and `owner` says whose it is. */
export function feedbackPage(
  { title, lookOf = () => ({}) }: { title: string; lookOf?: LookOf },
  shown: Result,
  sources: Sources,
  owner?: string,
): string {
  const { score, maxScore, status, notes } = shown;
  const counting = countingHeading(shown);
  const repairs = notes.filter(({ kind }) => kind === "repair").map(({ text }) => text);
  return page(
    `Feedback: ${title}${owner ? `, ${owner}` : ""}`,
    "reports/feedback",
    html`<h1>${title}</h1>
      ${owner && html`<p class="owner">Feedback for <bdi>${owner}</bdi></p>`}
      ${score !== null && html`<p class="score">${score} <span>/ ${maxScore}</span></p>`}
      ${scoreRemarks(shown).map((text) => html`<p>${text}</p>`)} ${progressSection(shown)}
      ${otherRoundSections(shown)} ${counting && html`<h2>${counting}</h2>`}
      ${staffSection(shown, sources)}
      ${status === "graded" ? gradedBody(shown, { sources, lookOf }) : notGradedBody(shown)}
      ${listSection("About your files", repairs)}`,
  );
}
