import { BoardView } from "../board";
import { button, card, html } from "../elements";
import type { Game, Notice, Replay, View } from "../game";
import { Inspector } from "../inspector";
import { statCards } from "../page";
import { mistakesPanel, ProblemPanel } from "../problemPanel";
import { server } from "../server";

const DEBUGGER_HELP =
  "To step in the debugger, first open the browser's developer tools (F12, or ⌥⌘I on a Mac). " +
  "It pauses just before the method. Press Step into (F11) twice to enter it.";

/** What the student can ask for. */
interface Requests {
  next(pause: boolean): void;
  skipToLast(): void;
  startOver(): void;
}

/** Adds the header, with the way back to the game, and a main part that holds `content`. */
export function layOut(game: Game, className: string, ...content: HTMLElement[]): void {
  document.title = `${game.title} replay`;
  const back = html("a", { href: "./" }, "Back to the game");
  back.addEventListener("click", (event) => {
    event.preventDefault();
    server.open();
  });
  document.body.append(
    html("header", { class: "replay-header" }, html("h1", {}, document.title), back),
    html("main", { class: className }, ...content),
  );
}

/** Lays out a replay, and shows what it is given. */
export class ReplayPage {
  readonly problem = new ProblemPanel();
  private readonly board: BoardView = new BoardView((id) => this.inspector.select(id));
  private readonly inspector = new Inspector((id) => this.board.highlight(id));
  private readonly progress = html("p", { role: "status" }, "Starting your code.");
  private readonly notes = html("div", { class: "notice", "aria-live": "polite" });
  private readonly verdict = html("div", { class: "verdict", "aria-live": "polite" });
  private readonly stats = html("dl", { class: "stats" });
  private readonly steps: HTMLElement[];
  // Focusable, so that the keyboard can scroll it.
  private readonly list = html("ol", { class: "steps", tabindex: 0, "aria-label": "Steps" });
  private readonly forward: Record<"next" | "debug" | "skip", HTMLButtonElement>;
  private readonly startOver: HTMLButtonElement;

  constructor(game: Game, replay: Replay, requests: Requests) {
    this.forward = {
      next: button("Next step", () => requests.next(false), "primary"),
      debug: button("Step in the debugger", () => requests.next(true)),
      skip: button("Skip to the last step", requests.skipToLast),
    };
    this.startOver = button("Start over", requests.startOver);
    for (const control of Object.values(this.forward)) control.disabled = true;
    this.steps = replay.steps.map((text) => html("li", {}, text));
    this.list.append(...this.steps);
    this.board.draw(replay.emptyScene);
    const buttons = html(
      "div",
      { class: "controls" },
      ...Object.values(this.forward),
      this.startOver,
    );
    const side = [
      this.verdict,
      this.problem.element,
      mistakesPanel(),
      this.notes,
      card("The case from your feedback", html("p", {}, replay.setting), this.list, this.progress),
      this.stats,
      game.legend,
      this.inspector.element,
    ];
    const help = html("p", { class: "quiet footnote" }, DEBUGGER_HELP);
    layOut(
      game,
      "game replay",
      html("div", { class: "table" }, this.board.element, buttons, help),
      html("div", { class: "side" }, ...side),
    );
  }

  showView({ scene, stats }: View): void {
    this.board.draw(scene);
    this.inspector.offer(scene.tokens);
    this.stats.replaceChildren(...statCards(stats));
  }

  showVerdict({ kind, title, text }: Notice): void {
    this.verdict.className = `verdict ${kind}`;
    this.verdict.replaceChildren(html("h2", {}, title), html("p", {}, text));
  }

  showNotes(notes: string[]): void {
    // A screen reader would repeat text that is merely set again.
    if (this.notes.textContent === notes.join("")) return;
    this.notes.replaceChildren(...notes.map((note) => html("p", {}, note)));
  }

  /** Marks the step that comes after the first `done`: the next one, or the one that failed. */
  showProgress(done: number, hasFailed: boolean): void {
    const total = this.steps.length;
    this.steps.forEach((item, index) => {
      item.classList.toggle("quiet", index < done);
      item.ariaCurrent = index === done ? "step" : null;
    });
    this.list.scrollTop = (this.steps[Math.min(done, total - 1)]?.offsetTop ?? 0) - 60;
    const outlook =
      done < total
        ? `Next: ${this.steps[done].textContent}.`
        : "Compare the board with your feedback.";
    this.progress.textContent = `Steps done: ${done} of ${total}. ${hasFailed ? "Stopped by an error." : outlook}`;

    const { next, debug, skip } = this.forward;
    const focused = [next, debug, skip].find((control) => control === document.activeElement);
    next.disabled = debug.disabled = hasFailed || done === total;
    skip.disabled = hasFailed || done >= total - 1;
    if (focused?.disabled) (next.disabled ? this.startOver : next).focus();
  }
}
