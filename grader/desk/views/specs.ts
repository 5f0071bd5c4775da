// The class's spec comments on one member, each beside what the code was measured to do.
import { groupBy } from "../../model/collections";
import { studentLink } from "../../course/pages/labels";
import { taskItem } from "../../course/pages/needs-a-look";
import { specsTask } from "../../course/queue";
import { specsRoundOf } from "../../course/summary";
import { CHARGED } from "../../model/outcome";
import { html, prose, type Markup } from "../../reports/html";
import type { Desk } from "../desk";
import { DIFFER, rulingOn, wordingsOf, type Wording, type ClassComment } from "../specs";
import { address, form, reasonInput } from "./forms";
import type { DeskPage } from "./frame";
import { controlsOf } from "./tasks";

const MAX_NAMED = 6;

function measured({ attempt, subject }: ClassComment): string {
  const checks = attempt.result.checks.filter(({ id }) => id.startsWith(`${subject}.`));
  const faults = checks.filter(({ status }) => status !== "passed");
  const [first] = faults.filter(({ blockedBy }) => !blockedBy);
  if (checks.length === 0) return "No rule check is about this class.";
  if (faults.length === 0) return `The code follows all ${checks.length} rules of its class.`;
  return first
    ? `Fails "${first.title}": ${first.feedback?.problem}`
    : "The code could not be measured.";
}

function stateOf({ all, suspicion }: Wording): { label: string; isOpen: boolean } {
  const labels = new Set(all.map(rulingOn));
  if (labels.has(DIFFER)) return { label: DIFFER, isOpen: true };
  if (!labels.has(undefined)) return { label: [...labels].join(", "), isOpen: false };
  if (labels.size > 1) {
    const ruled = [...labels].filter(Boolean).join(", ");
    return { label: `${ruled}, for only ${all.filter(rulingOn).length} of these`, isOpen: true };
  }
  const charged = all.filter((one) => one.suspicion === CHARGED).length;
  if (charged > 0) {
    const some = charged < all.length ? ` for ${charged} of these` : "";
    return { label: `Charged by the grader${some}`, isOpen: false };
  }
  return { label: suspicion > 0 ? "Suspect" : "No suspect word", isOpen: suspicion > 0 };
}

function withWordMarked({ text, word }: ClassComment): Markup {
  if (!word) return html`${text}`;
  return html`${text.slice(0, word[0])}<mark>${text.slice(...word)}</mark>${text.slice(word[1])}`;
}

function wordingCard(wording: Wording, query: URLSearchParams): Markup {
  const { id, all } = wording;
  const { label, isOpen } = stateOf(wording);
  const [{ why }] = all;
  const writers = (some: ClassComment[]): Markup => {
    const links = some
      .slice(0, MAX_NAMED)
      .map(
        ({ student }) =>
          html`${studentLink(student, ({ author }) => address("/student", query, { id: author.student }))} `,
      );
    return html`<li>
      ${prose(measured(some[0]))}<br /><span class="small writers"
        >${links}${some.length > MAX_NAMED && `and ${some.length - MAX_NAMED} more`}</span
      >
    </li>`;
  };
  const buttons = html`<button name="ruling" value="accept" data-key="a">Accept</button
    ><button name="ruling" value="reject" data-key="r">Reject</button
    >${reasonInput(`why-${id}`, "Reason, if you wish")}`;
  return html`<article class="card wording stop ${!isOpen && "done"}" id="${id}" tabindex="-1">
    <div>
      <blockquote><bdi>${withWordMarked(all[0])}</bdi></blockquote>
      <p class="small">
        <span class="state">${label}</span>
        ${all.length === 1 ? "1 student" : `${all.length} students`}${why && `. It ${why}.`}
      </p>
      ${form("rule", { wording: id }, html`<button disabled hidden></button>${buttons}`)}
    </div>
    <ul class="rows">
      ${groupBy(all, measured).map(writers)}
    </ul>
  </article>`;
}

export function specsView({ book }: Desk, query: URLSearchParams): DeskPage {
  const suspect = groupBy(wordingsOf(book), ({ member }) => member);
  const members = suspect.toSorted((a, b) => a[0].member.localeCompare(b[0].member));
  const shown =
    members.find(([{ member }]) => member === query.get("member")) ?? suspect.at(0) ?? [];
  const at = members.indexOf(shown);
  const round = specsRoundOf(book);
  const task = round && specsTask(round, book.ticks);
  const link = (own: Wording[], index: number): Markup => {
    const open = own.filter((one) => stateOf(one).isOpen).length;
    const key = index === at + 1 ? "n" : index === at - 1 && "p";
    return html`<a
      href="${address("/specs", query, { member: own[0].member })}"
      ${key && html`data-key="${key}"`}
      ${index === at && html`aria-current="page"`}
    >
      ${own[0].member} ${open > 0 && html`<span class="state">${open} suspect</span>`}</a
    >`;
  };
  return {
    title: `Spec comments: ${book.assignment.title}`,
    keys: {
      "j k": "texts",
      a: "accept",
      r: "reject",
      n: "next member",
      p: "previous member",
      "t x": "tick off",
    },
    body: html`<div class="specs">
      <nav class="card" aria-label="Members">${members.map(link)}</nav>
      <div>
        <h1>${shown[0]?.member ?? "Spec comments"}</h1>
        <p class="small">
          ${shown.length > 0 ? "Equal texts are merged, and the most suspect come first. A marked word is only a guess, and costs nothing. A decision holds for all who wrote that text." : "There are none to read."}
        </p>
        ${shown.map((wording) => wordingCard(wording, query))}
        ${
          !!task &&
          html`<div class="card">
            <ul class="rows">
              ${taskItem({ ...task, text: "" }, "Read the suspect comments of all members", controlsOf(task, book.record.rubric.value))}
            </ul>
          </div>`
        }
      </div>
    </div>`,
  };
}
