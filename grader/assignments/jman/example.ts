import type { Draws } from "../../judging/sandbox/protocol";
import type { Example } from "../../model/feedback";
import { at, KINDS, legendOf, pictureOf } from "./boards";
import type { Board, Scenario, Step } from "./scene";

function describeStep(step: Step, { board, actor }: Scenario): string {
  if ("press" in step) return `press ${step.press}`;
  if ("putNew" in step) {
    const [type, x, y] = step.putNew;
    return `putNew(Piece.${["BLOCK", "JMAN", "WALKER", "PILLAR"][type]}, ${x}, ${y})`;
  }
  if ("back" in step) return "it is put back";
  if (step.direction) return `J*Man acts, with the direction ${step.direction}`;
  return `the ${KINDS[at(board, actor ?? [0, 0])?.[0] ?? ""]} acts`;
}

/** What a replay goes by. With none of these, it can tell only that the code still throws. */
export interface Verdict {
  /** The board on which it ended. */
  actual?: Board;
  /** Every board on which it may end, whatever is drawn. */
  allowed?: Board[];
  /** Those on which it has to end under some draws. */
  needed?: Board[];
}

/** Draws a scenario, and how it should end and did end if those are known. */
export function exampleOf(
  scenario: Scenario,
  draws: Draws,
  { expected, actual, verdict }: { expected?: Board; actual?: Board; verdict?: Verdict } = {},
): Example {
  const named = (board: Board): object => ({ board });
  const failure = verdict && {
    actual: verdict.actual && named(verdict.actual),
    allowed: verdict.allowed?.map(named),
    needed: verdict.needed?.map(named),
  };
  return {
    before: pictureOf(scenario.board),
    moves: scenario.steps.map((step) => describeStep(step, scenario)),
    expected: expected === undefined ? undefined : pictureOf(expected),
    actual: actual === undefined ? undefined : pictureOf(actual),
    legend: legendOf(scenario.board, expected, actual),
    scenario: { ...scenario, draws: draws.slice(1), failure },
  };
}
