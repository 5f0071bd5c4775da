import { html } from "./elements";
import type { StackPlace, Problem } from "./problem";
import { server } from "./server";

const MAX_MISTAKES = 3;

function placeItem({ file, line, source }: StackPlace, index: number): HTMLElement {
  const where = html("strong", {}, line ? `${file}:${line}` : file);
  const item = html("li", {}, index === 0 ? "At " : "Called from ", where);
  if (source) item.append(html("code", {}, source));
  return item;
}

/** The box that tells what went wrong in the student's code. */
export class ProblemPanel {
  readonly element = html("div", { class: "problem", role: "alert", tabindex: -1 });

  /** Shows a problem, and below it a sentence on how to go on. */
  show(problem: Problem, advice: string): void {
    this.element.classList.toggle("names-mistake", !!problem.namesMistake);
    this.element.replaceChildren(
      html("h2", {}, problem.title),
      html("p", { class: "message" }, problem.message),
      ...(problem.hint ? [html("p", {}, problem.hint)] : []),
      html("ol", {}, ...problem.places.map(placeItem)),
      html("p", { class: "quiet" }, advice),
    );
  }

  clear(): void {
    this.element.replaceChildren();
  }
}

/** A box that fills with the mistakes in the code. */
export function mistakesPanel(): HTMLElement {
  const panel = html("section", { class: "mistakes", "aria-live": "polite" });
  void server.report().then(({ mistakes }) => {
    if (mistakes.length === 0) return;
    const items = mistakes.slice(0, MAX_MISTAKES).map((mistake) => {
      const item = placeItem(mistake, 0);
      item.append(html("p", {}, mistake.text));
      return item;
    });
    const more = mistakes.length > MAX_MISTAKES ? " npm run lint lists them all." : "";
    panel.append(
      html(
        "h2",
        {},
        `Your code has ${mistakes.length === 1 ? "a mistake" : `${mistakes.length} mistakes`}`,
      ),
      html("ol", {}, ...items),
      html("p", { class: "quiet" }, `The game may go wrong until you fix that.${more}`),
    );
  });
  return panel;
}
