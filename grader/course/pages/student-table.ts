import type { Graded, GradedClass, RosterRow } from "../../model/class";
import type { Result } from "../../model/result";
import { automaticLines } from "../../reports/wording";
import { html, type Markup } from "../../reports/html";
import { labelOf } from "../../model/download";
import { changesOf, studentLink, type LinkOf } from "./labels";
import { standingOf } from "./standing";

interface Column {
  name: string;
  cell(one: Graded, linkOf: LinkOf): Markup | string | number | null | undefined;
  /** The cell of a student who handed in nothing. */
  absent?(row: RosterRow): string;
  /** Left out if nobody has a value. */
  optional?: true;
}

const COLUMNS: Column[] = [
  { name: "Student", cell: studentLink, absent: labelOf },
  { name: "Members", cell: ({ author }) => author.members?.join(", "), optional: true },
  {
    name: "Status",
    cell: ({ result }) => (result.isProvisional ? "Provisional" : standingOf(result)),
    absent: () => "No submission",
  },
  { name: "Score", cell: ({ result }) => result.score },
  { name: "Round", cell: ({ result }) => result.round, optional: true },
  { name: "Grader", cell: ({ grader }) => grader, optional: true },
  { name: "Verdict", cell: ({ result }) => result.verdict?.outcome, optional: true },
  {
    name: "Handed in",
    cell: ({ author }) => [author.submittedAt, author.isLate && "late"].filter(Boolean).join(", "),
    optional: true,
  },
  { name: "Changes by staff", cell: ({ result }) => changesCell(result), optional: true },
];

function changesCell(result: Result): Markup | undefined {
  const changes = changesOf(result);
  if (changes.length === 0) return undefined;
  return html`<span class="small"
    >${[...automaticLines(result), ...changes].map((text) => html`${text}<br />`)}</span
  >`;
}

/** The rows wait in a template, which costs no layout. `tableScript` shows a page of them. */
export function studentTable({ students, noSubmission }: GradedClass, linkOf: LinkOf): Markup {
  const columns = COLUMNS.filter(
    ({ optional, cell }) => !optional || students.some((one) => cell(one, linkOf)),
  );
  const row = (cell: (column: Column) => ReturnType<Column["cell"]>): Markup =>
    html`<tr>
      ${columns.map((column) => html`<td data-label="${column.name}">${cell(column)}</td>`)}
    </tr>`;
  const heading = ({ name }: Column): Markup =>
    html`<th scope="col" ${name === "Score" && "data-numeric"}>
      <button type="button">${name}</button>
    </th>`;
  return html`<div class="card">
    <noscript>The table needs JavaScript. The grades are also in grades.csv.</noscript>
    <div class="controls">
      <label>Search <input type="search" id="search" placeholder="Name, id, status, late" /></label>
      <span class="small" id="shown" role="status"></span>
      <span>
        <button type="button" id="previous">Previous</button>
        <button type="button" id="next">Next</button>
      </span>
    </div>
    <div class="scroller" role="region" aria-label="Student table" tabindex="0">
      <table>
        <thead>
          <tr>
            ${columns.map(heading)}
          </tr>
        </thead>
        <tbody id="rows"></tbody>
      </table>
    </div>
    <template id="all-rows">
      ${students.map((one) => row(({ cell }) => cell(one, linkOf)))}
      ${noSubmission.map((one) => row(({ absent }) => absent?.(one)))}
    </template>
  </div>`;
}
