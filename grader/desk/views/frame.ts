// What every page of the desk has around it.
import { html, styleSheet, trusted, type Markup } from "../../reports/html";
import type { Desk } from "../desk";
import { address, form } from "./forms";
import { vanishedForms } from "./tasks";

export interface DeskPage {
  title: string;
  body: Markup;
  /** Each key, with what it does here. */
  keys: Record<string, string>;
}

const STYLES = ["reports/page", "reports/feedback", "course/pages/class", "desk/desk"];
const MAX_LOST = 10;
const HTMX = JSON.stringify({
  allowEval: false,
  historyEnabled: false,
  includeIndicatorStyles: false,
  attributesToSettle: [],
  defaultSettleDelay: 0,
});

function warnings({ problems, book: { vanished } }: Desk): Markup {
  const lost = vanished
    .slice(-MAX_LOST)
    .map(
      ({ student, comment, check }) =>
        `${student || "the class"}: ${comment || check || "a tick or a removal"}`,
    );
  return html`${problems.reading && html`<p class="card warning">The folder cannot be read, so what you see may be out of date: ${problems.reading}</p>`}
  ${problems.writing && html`<p class="card warning">Your marks are saved, but the grades and uploads are not up to date: ${problems.writing}</p>`}
  ${
    lost.length > 0 &&
    html`<div class="card warning">
      <p>
        Some saved decisions are no longer in marks/, and do not apply. Was a sheet deleted, or an
        older one saved over it?
      </p>
      <ul>
        ${lost.map((text) => html`<li>${text}</li>`)}
        ${vanished.length > MAX_LOST && html`<li>and ${vanished.length - MAX_LOST} more</li>`}
      </ul>
      <div class="row">${vanishedForms()}</div>
    </div>`
  }`;
}

/** @param said - confirms what was just done */
export function framed(
  desk: Desk,
  { title, body, keys }: DeskPage,
  query: URLSearchParams,
  said?: string,
): string {
  const allKeys = { ...keys, u: "undo", q: "queue", s: "spec comments", Esc: "leave" };
  return html`<!doctype html>
    <html lang="en">
      <head>
        <meta charset="utf-8" />
        <meta name="viewport" content="width=device-width, initial-scale=1" />
        <meta name="htmx-config" content="${HTMX}" />
        <title>${title}</title>
        <link rel="icon" href="data:," />
        ${trusted(`<style>${STYLES.map(styleSheet).join("")}</style>`)}
        <script defer src="/htmx.js"></script>
        <script defer src="/desk.js"></script>
      </head>
      <body>
        <main id="main" tabindex="-1">
          <div class="top">
            <nav aria-label="Desk">
              <a href="${address("/", query)}" data-key="q">Queue</a>
              <a href="${address("/specs", query)}" data-key="s">Spec comments</a>
            </nav>
            ${form("name", {}, html`<label>Marking as <input id="by" name="by" value="${desk.by}" size="10" /></label>`)}
            ${form("undo", {}, html`<button id="undo" data-key="u">Undo</button>`)}
          </div>
          ${warnings(desk)} ${body}
          <p class="keys small">
            ${Object.entries(allKeys).map(([key, does]) => html`<span><kbd>${key}</kbd> ${does}</span>`)}
          </p>
        </main>
        <p id="status" role="status">${said}</p>
        <p id="alert" role="alert"></p>
      </body>
    </html>`.text;
}
