// Two submissions side by side. It may hold the reference solution, so it is for staff only.
import { kitSources } from "../../files/kit";
import type { Layout, Sources } from "../../model/submission";
import { fragmentsOf, MAX_CHARACTERS, type Fragment } from "../similarity/fragments";
import { html, page, type Markup } from "../../reports/html";
import { percent } from "./labels";
import { SAVING_NOTE } from "./lead-saving";

/** One side of a lead, with all that its page may say of it. */
export interface ComparedWork {
  label: string;
  sources: Sources;
  round?: number;
  submittedAt?: string;
}

/** A longer stretch without a match is folded, apart from its ends. */
const MAX_UNFOLDED = 14;
const CONTEXT_LINES = 3;

interface File {
  owner: string;
  name: string;
  text: string;
  /** The fragments that it shares with the other side. */
  matches: Fragment[];
}

function filesOf(
  { label: owner, sources }: ComparedWork,
  own: Map<string, Fragment[]>,
  other: Map<string, Fragment[]>,
): File[] {
  const theirs = new Set([...other.values()].flat().map(({ hash }) => hash));
  const files = [...own].map(([name, fragments]) => ({
    owner,
    name,
    text: (sources.get(name) ?? "").slice(0, MAX_CHARACTERS),
    matches: fragments.filter(({ hash }) => theirs.has(hash)),
  }));
  return files
    .filter(({ matches }) => matches.length > 0)
    .sort((a, b) => b.matches.length - a.matches.length);
}

/** Pairs files by what they share, since a copy may have other file names. */
function paired(left: File[], right: File[]): (File | undefined)[][] {
  const unpaired = new Set(right);
  const pairs = left.map((file) => {
    const hashes = new Set(file.matches.map(({ hash }) => hash));
    let best: File | undefined;
    let most = 0;
    for (const other of unpaired) {
      const shared = other.matches.filter(({ hash }) => hashes.has(hash)).length;
      if (shared > most) [best, most] = [other, shared];
    }
    if (best) unpaired.delete(best);
    return [file, best];
  });
  return [...pairs, ...[...unpaired].map((file) => [undefined, file])];
}

function listing({ text, matches }: File): Markup[] {
  const isMatched = new Uint8Array(text.length);
  for (const { from, to } of matches) isMatched.fill(1, from, to + 1);
  const stretches: { marked: boolean; rows: Markup[] }[] = [];
  let start = 0;
  for (const [index, line] of text.trimEnd().split("\n").entries()) {
    const marked = isMatched.subarray(start, start + line.length + 1).includes(1);
    start += line.length + 1;
    if (stretches.at(-1)?.marked !== marked) stretches.push({ marked, rows: [] });
    const numbered = `${String(index + 1).padStart(3)}  ${line}`;
    // Comments are not compared, so they are not marked.
    const isCode = !/^\s*(\/\/|\/\*|\*|$)/.test(line);
    stretches
      .at(-1)
      ?.rows.push(
        marked && isCode ? html`<mark>${numbered}</mark>` : html`<span>${numbered}</span>`,
      );
  }
  return stretches.map(({ marked, rows }) => {
    if (marked || rows.length <= MAX_UNFOLDED) return html`<pre>${rows}</pre>`;
    const folded = rows.slice(CONTEXT_LINES, -CONTEXT_LINES);
    return html`<pre>${rows.slice(0, CONTEXT_LINES)}</pre>
      <details>
        <summary class="small">${folded.length} lines of starter or unmatched code</summary>
        <pre>${folded}</pre>
      </details>
      <pre>${rows.slice(-CONTEXT_LINES)}</pre>`;
  });
}

function fileCard(file: File | undefined): Markup {
  if (!file) return html`<div></div>`;
  return html`<article class="card">
    <h2>${file.name} <span class="small">${file.owner}</span></h2>
    ${listing(file)}
  </article>`;
}

function workCard({ label, round, submittedAt }: ComparedWork): Markup {
  const facts = [round && `Round ${round}`, submittedAt && `Handed in ${submittedAt}`];
  return html`<p class="card work">
    <strong><bdi>${label}</bdi></strong>
    ${facts.map((fact) => fact && html`<span>${fact}</span>`)}
  </p>`;
}

/** The page for similarity/<n>.html. It stands alone, so that it can be taken to a hearing. */
export function leadPage(
  { name: assignment, title }: Pick<Layout, "name" | "title">,
  similarity: number,
  a: ComparedWork,
  b: ComparedWork,
): string {
  const [ofA, ofB] = [a, b].map(({ sources }) => fragmentsOf(assignment, sources));
  const pairs = paired(filesOf(a, ofA, ofB), filesOf(b, ofB, ofA));
  // Files that students wrote from nothing come first: filled-in stubs look alike anyway.
  const starter = kitSources("starter", assignment);
  const isStub = (pair: (File | undefined)[]): number =>
    Number(pair.some((file) => file && starter.has(file.name)));
  pairs.sort((x, y) => isStub(x) - isStub(y));
  return page(
    `Similarity lead in ${title}: ${a.label} and ${b.label}`,
    "course/pages/lead",
    html`${SAVING_NOTE}
      <h1>Similarity lead in ${title}</h1>
      <div class="pair">${[a, b].map(workCard)}</div>
      <p>
        <strong>${percent(similarity)} alike.</strong> This is a reason to read the code, never a
        penalty: it cannot tell who copied, or whether anyone did. <strong>Staff only.</strong>
      </p>
      <p class="small">
        Method: the two works are compared in short runs of code, without names, comments, strings
        or layout, and the percentage is the part that they share once starter code is left out and
        code that is common in the class is discounted.
      </p>
      <p class="small">
        <mark>Marked lines</mark> are in both, and include that common code. Files with no match are
        left out.
      </p>
      ${pairs.map((pair) => html`<div class="pair">${pair.map(fileCard)}</div>`)}`,
  );
}
