import { putNewCall } from "../../../starter/jman/view/kinds";
import type { Step } from "../../../starter/jman/view/staging";
import type { Draws } from "../../judging/sandbox/protocol";
import type { Example, LinkedFailure } from "../../model/feedback";
import { at, KINDS, legendOf, pictureOf } from "./boards";
import type { Board, Scenario } from "./scene";

function describeStep(step: Step, { board, actor }: Scenario): string {
  if ("press" in step) return `press ${step.press}`;
  if ("putNew" in step) return putNewCall(...step.putNew);
  if ("back" in step) return "it is put back";
  if (step.direction) return `J*Man acts, with the direction ${step.direction}`;
  return `the ${KINDS[at(board, actor ?? [0, 0])?.[0] ?? ""]} acts`;
}

/** Draws a scenario, and how it should end and did end if those are known. */
export function exampleOf(
  scenario: Scenario,
  draws: Draws,
  {
    expected,
    actual,
    failure,
  }: { expected?: Board; actual?: Board; failure?: LinkedFailure<Board> } = {},
): Example {
  const named = (board: Board): object => ({ board });
  const linked = failure && {
    actual: failure.actual && named(failure.actual),
    allowed: failure.allowed?.map(named),
    needed: failure.needed?.map(named),
  };
  return {
    before: pictureOf(scenario.board),
    moves: scenario.steps.map((step) => describeStep(step, scenario)),
    expected: expected === undefined ? undefined : pictureOf(expected),
    actual: actual === undefined ? undefined : pictureOf(actual),
    legend: legendOf(scenario.board, expected, actual),
    scenario: { ...scenario, draws: draws.slice(1), failure: linked },
  };
}
