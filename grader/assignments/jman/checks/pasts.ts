// Odds are the same every round, whatever happened before. These are the pasts that are tried.
import type { Draws } from "../../../judging/sandbox/protocol";
import type { Play } from "../game";
import type { Scenario, Step } from "../scene";

/** A scenario that ends with the turn under test, and the draws of the turns before it. */
interface Past {
  /** Starts a sentence, such as "After a turn in which it acted,". */
  when: string;
  scenario: Scenario;
  draws: Draws;
}

function past(when: string, first: Scenario, turns: number[][]): Past {
  const steps = turns.flatMap((): Step[] => [{ turn: true }, { back: true }]);
  return {
    when,
    scenario: { ...first, steps: [...steps, { turn: true }] },
    draws: turns.flatMap((draws) => [draws, []]),
  };
}

/** Repeats the draws of the plays of one turn, to give a piece a busy or an idle past. */
export function pastsOf(plays: Play[]): Past[] {
  const { scenario } = plays[0];
  const drawsOf = (wasBusy: boolean): number[][] =>
    plays
      .filter(({ board }) => (board !== scenario.board) === wasBusy)
      .map(({ draws }) => draws[1]);
  const [busy, idle] = [drawsOf(true), drawsOf(false)];
  const repeat = (draws: number[][], times: number): number[][] =>
    Array.from({ length: times }, (_, turn) => draws[turn % draws.length]);
  return [
    past("After a turn in which it did something,", scenario, repeat(busy, 1)),
    past("After 12 busy turns,", scenario, repeat(busy, 12)),
    ...(idle.length > 0 ? [past("After 5 idle turns,", scenario, repeat(idle, 5))] : []),
  ];
}
