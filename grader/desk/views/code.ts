// A student's code, with what the grader and staff say on its lines.
import { classHighlighter, highlightCode } from "@lezer/highlight";
import { parser } from "@lezer/javascript";
import { diffArrays, structuredPatch } from "diff";
import type { Sources } from "../../model/submission";
import { html, prose, type Markup } from "../../reports/html";

const typescript = parser.configure({ dialect: "ts" });

/** Something shown below a line, or above the file if it has none. Without a file, it is not shown. */
export interface Remark {
  file?: string;
  line?: number;
  id: string;
  kind: string;
  label?: string;
  text: string;
  controls?: Markup;
  isStart?: boolean;
}

const CONTEXT_LINES = 2;
const LEAST_FOLDED = 4;
/** Past these, a file is shown without colors and without folds. */
const MAX_HIGHLIGHTED = 50_000;
const MAX_EDITS = 2000;

/** The pieces of each line, in their colors. */
function highlighted(file: string, lines: string[]): Markup[][] {
  const text = lines.join("\n");
  if (text.length > MAX_HIGHLIGHTED || !file.endsWith(".ts"))
    return lines.map((line) => [html`${line}`]);
  const colored: Markup[][] = [[]];
  highlightCode(
    text,
    typescript.parse(text),
    classHighlighter,
    (piece, kind) =>
      colored.at(-1)?.push(kind ? html`<span class="${kind}">${piece}</span>` : html`${piece}`),
    () => colored.push([]),
  );
  return colored;
}

/** For each line, whether it is in a stretch that is unchanged from the starter and long enough to fold. */
function givenLines(lines: string[], given: string | undefined): boolean[] {
  const bare = (some: string[]): string[] => some.map((line) => line.trim());
  const changes =
    given === undefined
      ? undefined
      : diffArrays(bare(given.split("\n")), bare(lines), { maxEditLength: MAX_EDITS });
  return (
    changes?.flatMap(({ value, added, removed }) =>
      removed ? [] : value.map(() => !added && value.length >= LEAST_FOLDED),
    ) ?? lines.map(() => false)
  );
}

function remarkView({ id, kind, label, text, controls, isStart }: Remark): Markup {
  return html`<div class="remark stop ${kind}" id="${id}" tabindex="-1" ${isStart && "data-start"}>
    <p><strong>${label}</strong> ${prose(text)}</p>
    ${controls}
  </div>`;
}

function fileView(
  file: string,
  text: string,
  given: string | undefined,
  remarks: Remark[],
  number: number,
): Markup {
  const lines = text.trimEnd().split("\n");
  const isGiven = givenLines(lines, given);
  const remarksOn = (line: number | undefined): Markup[] =>
    remarks.filter((one) => one.line === line).map(remarkView);
  const rows = highlighted(file, lines).map(
    (code, index) =>
      html`<div
          class="line stop ${isGiven[index] && "given"}"
          id="f${number}-${index + 1}"
          tabindex="-1"
          data-file="${file}"
          data-line="${index + 1}"
        >
          <span class="at">${index + 1}</span><code>${code}</code>
        </div>
        ${remarksOn(index + 1)}`,
  );
  const isWanted = lines.map((_, index) => !isGiven[index] || remarksOn(index + 1).length > 0);
  const stretches: { isShown: boolean; from: number; rows: Markup[] }[] = [];
  rows.forEach((row, index) => {
    const isShown = isWanted
      .slice(Math.max(0, index - CONTEXT_LINES), index + CONTEXT_LINES + 1)
      .includes(true);
    if (stretches.at(-1)?.isShown !== isShown) stretches.push({ isShown, from: index, rows: [] });
    stretches.at(-1)?.rows.push(row);
  });
  const isOwn = isWanted.includes(true);
  const body = stretches.map(({ isShown, from, rows }) =>
    isShown || !isOwn || rows.length < LEAST_FOLDED
      ? rows
      : html`<details class="fold" id="fold${number}-${from}">
          <summary>${rows.length} lines of given code</summary>
          ${rows}
        </details>`,
  );
  return html`<details class="card file" id="file${number}" tabindex="-1" ${isOwn && "open"}>
    <summary>
      <strong>${file}</strong> <span class="small">${!isOwn && "as it was given"}</span>
    </summary>
    ${remarksOn(undefined)}${body}
  </details>`;
}

/** New sources come first, then the starter's, then tests and other files, and unchanged ones last. */
export function codeView(sources: Sources, starter: Sources, remarks: Remark[]): Markup {
  const rank = ([file, text]: [string, string]): number =>
    starter.get(file) === text
      ? 3
      : /^steps\/|\.test\.ts$|(?<!\.ts)$/.test(file)
        ? 2
        : Number(starter.has(file));
  return html`${[...sources]
    .sort((a, b) => rank(a) - rank(b))
    .map(([file, text], index) =>
      fileView(
        file,
        text,
        starter.get(file),
        remarks.filter((one) => one.file === file),
        index,
      ),
    )}`;
}

export function diffView(before: Sources, now: Sources): Markup {
  const files = [...new Set([...now.keys(), ...before.keys()])].filter(
    (file) => before.get(file) !== now.get(file),
  );
  const row = (line: string): Markup => {
    const kind = ({ "+": "added", "-": "removed" } as Record<string, string>)[line[0]];
    return html`<div class="line ${kind}">
      <span class="at">${line[0]}</span><code>${line.slice(1)}</code>
    </div>`;
  };
  return html`${files.map((file) => {
    const patch = structuredPatch(file, file, before.get(file) ?? "", now.get(file) ?? "", "", "", {
      maxEditLength: MAX_EDITS,
    });
    const hunks = patch?.hunks.map(
      ({ newStart, lines }) =>
        html`<p class="small hunk">${file}, from line ${newStart}</p>
          ${lines.map(row)}`,
    );
    return hunks ?? html`<p class="small hunk">${file} was written anew.</p>`;
  })}`;
}
