// One row of a check's table: a turn that the student's code and the model both play.
import type { Fault } from "../../judging/harness/failure";
import { oddsFault } from "../../judging/harness/matchers";
import type { Playable, Precision } from "../../judging/harness/model-matchers";
import type { Case, Difference } from "../../judging/harness/observe";
import type { Runner } from "../../judging/harness/runner";
import { resultsOf } from "../../judging/harness/trials";
import type { Draws, Trial } from "../../judging/sandbox/protocol";
import type { Finding, LinkedFailure } from "../../model/feedback";
import { at, find, type Square } from "./boards";
import { exampleOf } from "./example";
import { SEEDED_SET_UP, type Habits } from "./habits";
import { endingsOf, LAWFUL, THROWS, type Rules } from "./model";
import { directionOf, endOf, type Board, type Scenario, type SceneOrBoard } from "./scene";
import type { Watch } from "./watches";

export interface Claim {
  watch: Watch;
  /** What the rules say, such as "He should stay where he is." For odds, it starts their list. */
  rule: string | ((turn: Turn) => string);
  /** What to say in its place if the piece never does what it should be able to. */
  never?: string;
  /** Draws the board beside wrong odds. */
  showsBoard?: boolean;
}

declare global {
  namespace jest {
    interface Matchers<R> {
      /** Each of these turns can end in every way that the model allows, and in no other. */
      toFollowTheRules(claim: Claim): R;
      /** Each of these turns ends in each way as often as the model says. */
      toHaveTheOdds(claim: Claim & Precision): R;
    }
  }
}

/** A wrong last step, for the table of mistakes. Only a failure on a board has these. */
export interface Seen {
  scenario: Scenario;
  before: Board;
  after: Board;
  expected: Board;
}

/** The turns before the one that is judged. */
interface Past {
  /** Empty if no draw may be held fixed. Then only the runs that get to `board` count. */
  draws: Draws;
  board: Board;
}

const BOTH_ENDS = "Piece.rand includes both ends.";

/** The lines that draw random numbers, in the run of a trial whose last step draws the most. */
export function drawSitesOf(runner: Runner, trial: Trial): Finding[] {
  const { draws } = resultsOf(runner, trial).reduce((most, one) =>
    (one.draws.at(-1)?.length ?? 0) > (most.draws.at(-1)?.length ?? 0) ? one : most,
  );
  return runner.drawSites({ ...trial, fixed: draws }, BOTH_ENDS);
}

export class Turn implements Playable<Rules, SceneOrBoard, Claim> {
  readonly lawful = LAWFUL;
  readonly before: Board;
  private readonly trial: Trial;
  private readonly square: Square;

  /** @param habits - of the walker or pillar whose turn it is */
  constructor(
    readonly game: { runner: Runner },
    readonly scenario: Scenario,
    private readonly habits?: Habits,
    private readonly past?: Past,
  ) {
    const start = scenario.actor as Square;
    this.before = past?.board ?? scenario.board;
    this.square = (past && find(past.board, at(scenario.board, start)?.[0] ?? "")) ?? start;
    const isFree = past?.draws.length === 0;
    this.trial =
      habits && !isFree
        ? habits.trialOf(scenario, past?.draws)
        : game.runner.trial("play", scenario, isFree ? [] : [SEEDED_SET_UP]);
  }

  watchedFor(claim: Claim): Case<Rules, SceneOrBoard> {
    const { scenario, before, past, trial } = this;
    return {
      trial,
      endings: (rules) =>
        this.endings(rules).map(({ value, weight }) => ({
          value: { board: value, earlier: before },
          weight,
        })),
      eventOf(ending) {
        const end = endOf(scenario, ending);
        if (end.after === THROWS) return THROWS;
        return end.before === before ? claim.watch(end.after, before) : undefined;
      },
      likelyDraws: (rules) =>
        past?.draws.length === 0
          ? undefined
          : this.habits
              ?.likelyDraws(rules, scenario, before, past?.draws)
              ?.map(({ value, weight }) => ({ value: [...trial.fixed, value], weight })),
      doing: () => ({ example: exampleOf(scenario, [], { failure: this.linked(LAWFUL) }) }),
      faultOf: (difference, rules) => this.faultOf(claim, difference, rules),
    };
  }

  private endings(rules: Rules): ReturnType<typeof endingsOf> {
    return endingsOf(rules, this.before, this.square, directionOf(this.scenario));
  }

  /** What a replay can go by. The true rules decide only a first turn that no other mistake touches. */
  private linked(rules: Rules, actual?: Board): LinkedFailure<Board> {
    const boards = this.endings(LAWFUL).map(({ value }) => value);
    return rules === LAWFUL && !this.past ? { actual, allowed: boards, needed: boards } : {};
  }

  private faultOf(claim: Claim, difference: Difference<SceneOrBoard>, rules: Rules): Fault {
    const { scenario, before } = this;
    const { runner } = this.game;
    const rule = typeof claim.rule === "string" ? claim.rule : claim.rule(this);
    const findings = this.habits && drawSitesOf(runner, this.trial);
    if ("odds" in difference) {
      const example = claim.showsBoard ? exampleOf(scenario, []) : undefined;
      return oddsFault(difference.odds, rule, { findings, example });
    }
    const isWrong = "wrong" in difference;
    const { value, draws } = isWrong ? difference.wrong : difference.instead;
    const { after, thrown } = endOf(scenario, value);
    const due = isWrong ? this.endings(rules)[0].value : endOf(scenario, difference.missing).after;
    const seen: Seen = { scenario, before, after, expected: due };
    if (thrown) {
      const example = exampleOf(scenario, draws, { failure: this.linked(rules) });
      runner.doing = () => ({ example });
      return runner.failureOf(thrown, seen as object).fault;
    }
    const expected = due === THROWS ? undefined : due;
    const failure = this.linked(rules, after);
    const problem = isWrong ? rule : (claim.never ?? `${rule} Yours never ends as expected here.`);
    const example = exampleOf(scenario, draws, { expected, actual: after, failure });
    return { feedback: { problem, example, findings }, symptom: seen as object };
  }
}
