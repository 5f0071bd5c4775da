import { html } from "./elements";
import type { Place, Problem } from "./problem";

function placeItem({ file, line, source }: Place, index: number): HTMLElement {
  const where = html("strong", {}, `${file}:${line}`);
  const item = html("li", {}, index === 0 ? "At " : "Called from ", where);
  if (source) item.append(html("code", {}, source));
  return item;
}

/** The box that tells what went wrong in the student's code. */
export class ProblemPanel {
  readonly element = html("div", { class: "problem", role: "alert", tabindex: -1 });

  /** Shows a problem, and below it a sentence on how to go on. */
  show(problem: Problem, advice: string): void {
    this.element.replaceChildren(
      html("h2", {}, problem.title),
      html("p", { class: "message" }, problem.message),
      html("ol", {}, ...problem.places.map(placeItem)),
      html("p", { class: "quiet" }, advice),
    );
  }

  clear(): void {
    this.element.replaceChildren();
  }
}
