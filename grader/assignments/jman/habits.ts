// What the student's walker or pillar does in the open. Harder boards and later turns start from it.
import { Failure } from "../../judging/harness/failure";
import type { Odds } from "../../judging/harness/mistakes";
import { oddsIn } from "../../judging/harness/odds";
import type { Runner } from "../../judging/harness/runner";
import { resultsOf } from "../../judging/harness/trials";
import type { Draws, Trial, TrialResult, Weighted } from "../../judging/sandbox/protocol";
import { colorOf, LETTERS, type Square } from "./boards";
import { endingsOf, THROWS, type Rules } from "./model";
import { endOf, type Board, type Scenario, type SceneOrBoard } from "./scene";
import { inTheOpen } from "./scenarios";
import { WAY } from "./watches";

export type Kind = "W" | "P";
type Result = TrialResult<SceneOrBoard>;

/** The set-up's draws only pick colors that are then replaced, so they need not vary. */
export const SEEDED_SET_UP: number[] = [];

/** Whether the piece did something in a turn, and survived it. */
export const isBusy = ({ deed }: { deed: string }): boolean => deed !== "stays" && deed !== THROWS;

export class Habits {
  /** Whether a new piece draws more than its color. Then no draw of the set-up may be held fixed. */
  readonly drawsAhead: boolean;

  constructor(
    private readonly runner: Runner,
    readonly kind: Kind,
  ) {
    const { draws } = runner.many<Result>("once", runner.trial("play", inTheOpen(kind, "y")));
    // The piece and J*Man draw one color each, unless that is where the code goes wrong.
    this.drawsAhead = draws[0].length > (runner.hasFailed("putNew.colors") ? 1 : 2);
  }

  /** @param past - the draws of the turns before the last */
  trialOf(scenario: Scenario, past: Draws = []): Trial {
    if (this.drawsAhead) return this.runner.trial("play", scenario);
    const trial = this.runner.trial("play", scenario, [SEEDED_SET_UP, ...past]);
    return past.length > 0 ? trial : { ...trial, leanAction: "playOn" };
  }

  /** What a turn did: a walker's way, a pillar's new color, "stays" or THROWS. */
  deedOf(after: Board, before: Board): string {
    if (after === THROWS) return after;
    if (this.kind === "W") return after.includes("!") ? "strays" : WAY(after, before);
    const [was, is] = [before, after].map((board) => /P([rgy?]?)/.exec(board)?.[1] ?? "?");
    return is === was ? "stays" : is;
  }

  /** Each way in which the last turn of a scenario can go. */
  turnsOn(scenario: Scenario, past?: Draws): (Result & { deed: string })[] {
    return resultsOf<SceneOrBoard>(this.runner, this.trialOf(scenario, past)).map((result) => {
      const { after, before } = endOf(scenario, result.value);
      return { ...result, deed: this.deedOf(after, before) };
    });
  }

  /** Whether it ever does anything, and survives it, in this color. */
  isLively(color: string): boolean {
    return this.turnsOn(inTheOpen(this.kind, color)).some(isBusy);
  }

  /** Whether it does something in one of its first turns, although it never does in the very first. */
  startsLate(): boolean {
    if (LETTERS.some((color) => this.isLively(color))) return false;
    const open = inTheOpen(this.kind, "y");
    return [1, 2, 3, 4, 5].some((rests) => {
      const scenario = { ...open, steps: new Array(rests + 1).fill(open.steps[0]) };
      return this.turnsOn(scenario, new Array(rests).fill([])).some(isBusy);
    });
  }

  /** A turn in the open, in a color in which the piece is lively. Without one, the check ends. */
  open(): Scenario {
    const color = LETTERS.findLast((one) => this.isLively(one));
    if (color) return inTheOpen(this.kind, color);
    throw new Failure({ problem: "It never does anything." }, { isUnobserved: true });
  }

  oddsOn(scenario: Scenario): Odds {
    return oddsIn<SceneOrBoard>(this.runner, this.trialOf(scenario), (value) =>
      this.deedOf(endOf(scenario, value).after, scenario.board),
    );
  }

  /** For each way in which the rules let a turn go in the open, draws that made it go so. */
  likelyDraws(
    rules: Rules,
    scenario: Scenario,
    before: Board,
    past?: Draws,
  ): Weighted<number[]>[] | undefined {
    // A walker's color makes no difference to its draws, but a pillar's does.
    const open = inTheOpen(this.kind, this.kind === "W" ? "y" : colorOf("P", before));
    if (this.drawsAhead || (scenario.board === open.board && !past)) return undefined;
    const seen = this.turnsOn(open);
    // With nothing in its way, the piece has to do each thing just as often as in that turn.
    const isUnhindered = past
      ? !before.includes("B")
      : scenario.board === inTheOpen(this.kind, colorOf(this.kind, before)).board;
    const countsIn = (ways: typeof seen): string =>
      String(ways.map(({ deed, weight }) => deed + weight.toFixed(6)).sort());
    if (isUnhindered && countsIn(this.turnsOn(scenario, past)) !== countsIn(seen)) return undefined;
    const likely = endingsOf(rules, open.board, open.actor as Square).map(({ value, weight }) => ({
      value: seen.find(({ deed }) => deed === this.deedOf(value, open.board))?.draws[1],
      weight,
    }));
    return likely.every(({ value }) => value) ? (likely as Weighted<number[]>[]) : undefined;
  }
}
