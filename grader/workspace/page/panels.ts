// What stands beside the editor: the steps and their verdict, the problems, the specs and the handout.
import { button, html } from "../../../starter/kit/shell/elements";
import type { Report } from "../../../starter/kit/work/report";
import type { Review } from "../tools";
import type { Entry } from "../tools/api";
import { COMMANDS, linked, output, type Links } from "./links";

const { test, lint, docs } = COMMANDS;
const TITLES = { test, lint, docs, handout: "Handout" };
type Name = keyof typeof TITLES;

const SIGNS = { done: "✓", next: "▶", later: "○" };

function specOf({ signature, comment }: Entry, heading: "h2" | "h3"): HTMLElement[] {
  const { summary, params = [], returns } = comment ?? {};
  const parts = [...params, ...(returns === undefined ? [] : [{ name: "Returns", text: returns }])];
  return [
    html(heading, {}, signature),
    summary ? html("p", {}, summary) : html("p", { class: "quiet" }, "No summary."),
    ...parts.map(({ name, text }) => html("p", { class: "tag" }, html("b", {}, name), ` ${text}`)),
  ];
}

export class Panels {
  readonly element = html("section", { class: "panels", "aria-label": "Steps and findings" });
  private readonly status = html("p", { class: "status", role: "status" });
  private readonly tabs = {} as Record<Name, HTMLElement>;
  private readonly bodies = {} as Record<Name, HTMLElement>;

  constructor(
    private readonly handout: HTMLElement,
    private readonly links: Links,
  ) {
    for (const [name, title] of Object.entries(TITLES) as [Name, string][]) {
      this.tabs[name] = button(title, () => this.show(name));
      this.bodies[name] = html("div", { class: `panel ${name}`, tabindex: 0 });
    }
    this.element.append(
      html("nav", { "aria-label": "Panels" }, ...Object.values(this.tabs)),
      ...Object.values(this.bodies),
      this.status,
    );
    this.bodies.handout.append(handout);
    this.bodies.test.append(...this.instructionsFor(1));
    this.element.addEventListener("click", (event) => this.followToHandout(event));
    this.show("test");
  }

  show(shown: Name): void {
    for (const name of Object.keys(TITLES) as Name[]) {
      this.tabs[name].ariaPressed = `${name === shown}`;
      this.bodies[name].hidden = name !== shown;
    }
  }

  /** While `isBusy`, what is shown is about earlier code. */
  showStatus(text: string, isBusy: boolean): void {
    this.status.textContent = text;
    this.element.classList.toggle("busy", isBusy);
  }

  /** @param files - the file of each step */
  showReport({ steps, paragraphs }: Report, files: string[]): void {
    const numberOf = (step = ""): number => Number(/\d+/.exec(step)?.[0]);
    const items = steps.map(({ step, state, tally }, index) =>
      html(
        "li",
        { class: state },
        html("span", { role: "img", "aria-label": state }, SIGNS[state]),
        button(step, () => this.links.open(files[index]), "link"),
        html("small", {}, tally),
      ),
    );
    const next = steps.find(({ state }) => state === "next");
    this.bodies.test.replaceChildren(
      html("ol", { class: "checklist" }, ...items),
      ...this.instructionsFor(next ? numberOf(next.step) : numberOf(steps.at(-1)?.step) + 1),
      ...paragraphs.map((lines) => output(lines, this.links)),
    );
  }

  showReview({ problems, specs }: Review): void {
    const counted = (title: string, count: number): string =>
      count > 0 ? `${title} (${count})` : title;
    this.tabs.lint.textContent = counted(lint, problems.count);
    this.tabs.docs.textContent = counted(docs, specs.count);
    this.bodies.lint.replaceChildren(output(problems.lines, this.links));
    this.bodies.docs.replaceChildren(
      output(specs.lines, this.links),
      ...specs.classes.flatMap((one) => [
        ...specOf(one, "h2"),
        ...one.members.flatMap((member) => specOf(member, "h3")),
      ]),
    );
  }

  /** The handout's item for a step, if it has a numbered list under "Steps". */
  private instructionsFor(step: number): HTMLElement[] {
    const item = this.handout.querySelector("#steps ~ ol")?.children[step - 1];
    if (!item) return [];
    const box = html("div", { class: "instructions" }, ...item.cloneNode(true).childNodes);
    for (const code of box.querySelectorAll("code")) {
      if (code.textContent.startsWith("npm "))
        code.replaceWith(...linked(code.textContent, this.links));
    }
    return [box];
  }

  /** A link to a heading must not change the address, which belongs to the game. */
  private followToHandout(event: Event): void {
    const link = (event.target as Element).closest("a");
    if (!link) return;
    const href = link.getAttribute("href") ?? "";
    link.target = "_blank";
    if (!href.startsWith("#")) return;
    event.preventDefault();
    this.show("handout");
    document.getElementById(decodeURIComponent(href.slice(1)))?.scrollIntoView();
  }
}
