// Steps through the scenario of a replay link, on the student's own code.
import { diagnoseThrow } from "../diagnose";
import type { Game, Replay, Stage } from "../game";
import { ProblemPanel } from "../problemPanel";
import { server } from "../server";
import { DrawLog } from "./draws";
import { isOfOtherRules, LinkError, readLink, type LinkedFailure } from "./link";
import { layOut, ReplayPage } from "./page";
import { StagingError, verdictOn, type Verdict } from "./verdict";

const FIX_IT = "Fix the code and save it, and the replay starts over.";
const SEEDED = "The replay goes on with seeded draws, so the board may differ from your feedback.";
const OTHER_RULES =
  "This link was made for other rules than those in your handout, so code that follows your handout may fail its case. If the link is from your own feedback, tell your instructor.";

function callInDebugger(method: () => void): void {
  // eslint-disable-next-line no-debugger
  debugger;
  method(); // Step into this call (F11) to follow your code.
}

class Replayer {
  private readonly page: ReplayPage;
  private build: (() => Stage) | undefined;
  /** Undefined once the student's code has failed, as its state can no longer be trusted. */
  private stage: Stage | undefined;
  private verdict: Verdict | undefined;
  private draws = new DrawLog([]);
  private done = 0;

  constructor(
    game: Game,
    private readonly replay: Replay,
    private readonly recorded: number[][],
    private readonly failure: LinkedFailure | undefined,
    private readonly linkNotes: string[],
  ) {
    this.page = new ReplayPage(game, replay, {
      next: (pause) => void this.advance(() => this.step(pause)),
      skipToLast: () =>
        void this.advance(() => {
          while (this.stage && this.done < replay.steps.length - 1) this.step(false);
        }),
      startOver: () => void this.startOver(),
    });
    Object.assign(window, { redraw: () => void this.advance(() => {}) });
  }

  async startOver(): Promise<void> {
    try {
      this.build ??= await this.replay.load();
    } catch (thrown) {
      console.error(thrown);
      this.page.showProgress(0, true);
      return this.page.problem.show(await diagnoseThrow(thrown), FIX_IT);
    }
    this.verdict ??= verdictOn(this.build, this.replay.steps.length, this.recorded, this.failure);
    this.page.showVerdict(this.verdict);
    this.draws = this.verdict.draws();
    Math.random = this.draws.random;
    this.done = 0;
    await this.advance(() => {
      this.stage = this.build?.();
      Object.assign(window, { game: this.stage?.game });
    });
  }

  private step(pause: boolean): void {
    const call = pause ? callInDebugger : (method: () => void): void => method();
    this.draws.during(this.done, () => this.stage?.perform(this.done, call));
    this.done++;
  }

  /** Runs student code, then shows the board, however wrong it is, or what was thrown. */
  private async advance(action: () => void): Promise<void> {
    const { page, draws } = this;
    try {
      action();
      if (!this.stage) return;
      const view = this.stage.view();
      page.showView(view);
      if (view.problem) page.problem.show(view.problem, FIX_IT);
      else page.problem.clear();
      this.showState();
    } catch (thrown) {
      console.error(thrown);
      this.stage = undefined;
      this.showState();
      const problem =
        thrown instanceof StagingError
          ? { title: "The board cannot be set up", message: thrown.message, places: [] }
          : await diagnoseThrow(thrown);
      // Unless the replay has started over in the meantime.
      if (draws === this.draws) page.problem.show(problem, FIX_IT);
    }
  }

  private showState(): void {
    const { departure } = this.draws;
    const notes = [...this.linkNotes, ...(this.stage?.notes ?? [])];
    this.page.showNotes(departure ? [...notes, `${departure} ${SEEDED}`] : notes);
    this.page.showProgress(this.done, !this.stage);
  }
}

/** Builds the page for the link in the address. A save reloads it, and so starts it over. */
export async function runReplay(game: Game): Promise<void> {
  try {
    if (!game.replay) throw new LinkError("This game has no replays.");
    const { scenario, draws, failure } = await readLink(server.address.hash);
    const { variant } = await server.report();
    const notes = variant && isOfOtherRules(scenario, variant) ? [OTHER_RULES] : [];
    // Student code may draw as it loads.
    Math.random = new DrawLog([]).random;
    await new Replayer(game, game.replay(scenario), draws, failure, notes).startOver();
  } catch (thrown) {
    if (!(thrown instanceof LinkError)) throw thrown;
    const panel = new ProblemPanel();
    layOut(game, "game", panel.element);
    const problem = { title: "This replay cannot be opened", message: thrown.message, places: [] };
    panel.show(problem, "Nothing in your code caused this.");
  }
}
