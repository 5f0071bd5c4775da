import { BoardView } from "./board";
import { confirmNewGame, showRules } from "./dialogs";
import { button, html } from "./elements";
import type { Arrow, Frame, Game, Notice, Scene } from "./game";
import { Inspector } from "./inspector";
import { keysText, Pad } from "./pad";
import type { Problem } from "./problem";
import { mistakesPanel, ProblemPanel } from "./problemPanel";
import { linkBox } from "./replay/linkBox";

/** What the user can ask for. */
interface Requests {
  press(arrow: Arrow): void;
  newGame(): void;
  toggle(setting: string, on: boolean): void;
}

/** One box for each value, to go in a description list. */
export function statCards(stats: Frame["stats"]): HTMLElement[] {
  return Object.entries(stats).map(([label, value]) =>
    html("div", { class: "card" }, html("dt", {}, label), html("dd", {}, value)),
  );
}

/** Lays out a game's page, and shows what it is given. It holds no game state. */
export class Page {
  private readonly board: BoardView = new BoardView((id) => this.inspector.select(id));
  private readonly inspector = new Inspector((id) => this.board.highlight(id));
  private readonly problem = new ProblemPanel();
  private readonly notice = html("div", { class: "notice", tabindex: -1 });
  private readonly stats = html("dl", { class: "stats" });
  private readonly announcer = html("p", { class: "unseen", role: "status" });
  private readonly seed = html("span");
  private readonly toggle = html("input", { type: "checkbox", role: "switch" });
  private readonly pad: Pad;

  constructor(
    private readonly game: Game,
    requests: Requests,
  ) {
    this.pad = new Pad(game, requests.press);
    const newGame = button("New Game", () =>
      game.confirmsNewGame ? confirmNewGame(requests.newGame) : requests.newGame(),
    );
    const rules = button("Rules", () => showRules(game.rules, keysText(game)));
    const side = html(
      "div",
      { class: "side" },
      this.problem.element,
      mistakesPanel(),
      this.notice,
      this.stats,
    );
    if (game.toggle) {
      const { setting, label, help } = game.toggle;
      const text = html("span", {}, html("strong", {}, label), html("small", {}, help));
      side.append(html("label", { class: "card toggle" }, text, this.toggle));
      this.toggle.addEventListener("change", () => requests.toggle(setting, this.toggle.checked));
    }
    const footnote = html(
      "p",
      { class: "quiet footnote" },
      `Arrow keys or ${keysText(game)} · `,
      this.seed,
    );
    side.append(game.legend, this.inspector.element, linkBox(), footnote);
    const table = html("div", { class: "table" }, this.board.element, this.pad.element);
    document.body.append(
      html("header", {}, newGame, html("h1", {}, game.title), rules),
      html("main", { class: "game" }, table, side, this.announcer),
    );
  }

  /** Shows an empty board, and nothing of any earlier game. */
  reset(settings: URLSearchParams): void {
    this.seed.textContent = `Seed ${settings.get("seed")}`;
    if (this.game.toggle) this.toggle.checked = settings.has(this.game.toggle.setting);
    this.problem.clear();
    this.stats.replaceChildren();
    this.showNotice(undefined);
    this.showScene(this.game.emptyScene(settings));
    this.pad.disable(this.notice);
  }

  showFrame({ scene, stats, notice, announcement, over }: Frame): void {
    this.showScene(scene);
    this.stats.replaceChildren(...statCards(stats));
    const isNews = notice && !this.notice.textContent?.startsWith(notice.title);
    const news = isNews ? ` ${notice.title}. ${notice.text}` : "";
    // A new element each time, so that the same words twice in a row are spoken twice.
    this.announcer.replaceChildren(html("span", {}, announcement + news));
    this.showNotice(notice);
    if (over) this.pad.disable(this.notice);
    else this.pad.enable();
  }

  showNotice(notice: Notice | undefined): void {
    this.notice.className = `notice ${notice?.kind ?? ""}`;
    this.notice.replaceChildren();
    if (notice) this.notice.append(html("h2", {}, notice.title), html("p", {}, notice.text));
  }

  /** Shows a problem and stops play. The board stays as it is. */
  showProblem(problem: Problem, advice: string): void {
    this.showNotice(undefined);
    this.problem.show(problem, advice);
    this.pad.disable(this.problem.element);
  }

  private showScene(scene: Scene): void {
    this.board.draw(scene);
    this.inspector.offer(scene.tokens);
  }
}
