// Wires a game to its page.
import { diagnoseThrow } from "./diagnose";
import type { Game, Notice, RunningGame, Start } from "./game";
import { Page } from "./page";
import { freshSeed, seededRandom } from "./random";
import { isReplayLink } from "./replay/link";
import { runReplay } from "./replay/run";
import { server } from "./server";

const LOADING: Notice = {
  kind: "step",
  title: "Starting your code",
  text: "This takes a moment.",
};
const KEPT_BOARD = "The board is shown as it was just before.";
const FIX_IT = "Fix the code and save it to play again.";

class Runner {
  private readonly settings = new URLSearchParams(server.address.search);
  private readonly page: Page;
  private start: Start | undefined;
  /** Undefined once the student's code has failed, as its state can no longer be trusted. */
  private running: RunningGame | undefined;
  private hasBoard = false;
  private gamesStarted = 0;

  constructor(private readonly game: Game) {
    this.page = new Page(game, {
      press: (arrow) => void this.advance(() => this.running?.press(arrow)),
      newGame: () => {
        this.settings.set("seed", freshSeed());
        this.restart();
      },
      toggle: (setting, on) => {
        if (on) this.settings.set(setting, "on");
        else this.settings.delete(setting);
        this.restart();
      },
    });
    if (!this.settings.get("seed")) this.settings.set("seed", freshSeed());
    Object.assign(window, { redraw: () => void this.advance(() => {}) });
  }

  async load(): Promise<void> {
    this.prepare();
    this.page.showNotice(LOADING);
    try {
      this.start = await this.game.load();
    } catch (thrown) {
      console.error(thrown);
      return this.page.showProblem(await diagnoseThrow(thrown), FIX_IT);
    }
    this.restart();
  }

  /** The seed goes into the address, so the reload after a save shows the same game. */
  private prepare(): void {
    server.remember(`?${this.settings}`);
    Math.random = seededRandom(this.settings.get("seed") ?? "");
    this.page.reset(this.settings);
  }

  private restart(): void {
    const start = this.start;
    if (!start) return void this.load();
    this.gamesStarted++;
    this.hasBoard = false;
    this.prepare();
    void this.advance(() => {
      this.running = start(this.settings);
      Object.assign(window, { game: this.running.game });
    });
  }

  /** Runs student code, then shows either the new state or what went wrong. */
  private async advance(action: () => void): Promise<void> {
    const advice = this.hasBoard ? `${KEPT_BOARD} ${FIX_IT}` : FIX_IT;
    try {
      action();
      const frame = this.running?.frame();
      if (!frame) return;
      // A faulty first board says more than an empty one.
      if (!frame.problem || !this.hasBoard) this.page.showFrame(frame);
      this.hasBoard = true;
      if (frame.problem) {
        this.running = undefined;
        this.page.showProblem(frame.problem, advice);
      }
    } catch (thrown) {
      console.error(thrown);
      this.running = undefined;
      const failedGame = this.gamesStarted;
      const problem = await diagnoseThrow(thrown);
      if (failedGame === this.gamesStarted) this.page.showProblem(problem, advice);
    }
  }
}

const MAX_PRINTS = 2000;

/** An endless loop that prints would freeze the browser's console long before it is stopped. */
function limitPrinting(): void {
  let prints = 0;
  setInterval(() => (prints = 0), 100);
  for (const name of ["log", "info", "debug", "warn"] as const) {
    // A getter hands out the browser's own function, so the console shows the student's line.
    const print = console[name].bind(console);
    Object.defineProperty(console, name, { get: () => (prints++ < MAX_PRINTS ? print : () => {}) });
  }
}

/** Builds the page, then loads the student's code and plays it, or replays a link on it. */
export function run(game: Game): Promise<void> {
  server.reloadOnChange();
  limitPrinting();
  return isReplayLink(server.address.hash) ? runReplay(game) : new Runner(game).load();
}
