// Turns that a walker or pillar takes after others, to show whether it remembers them.
import type { Runner } from "../../judging/harness/runner";
import type { Draws, TrialResult } from "../../judging/sandbox/protocol";
import { colorOf, LETTERS, plus, put, shiftOf, type Square } from "./boards";
import { isBusy, type Habits } from "./habits";
import { lane } from "./scenarios";
import { endOf, type Scenario, type SceneOrBoard } from "./scene";
import { Turn } from "./turn";

/** What the piece did in each of the earlier turns. Only a walker can be blocked. */
export type Sort = "busy" | "idle" | "blocked";

type Way = ReturnType<Habits["turnsOn"]>[number];

/** The ways in which a first turn goes that make a past of this sort. */
function waysFor(habits: Habits, sort: Sort): Way[] {
  const ways = habits.turnsOn(habits.open());
  if (sort === "idle") return ways.filter(({ deed }) => deed === "stays");
  return ways.filter(habits.kind === "P" ? ({ deed }) => LETTERS.includes(deed) : isBusy);
}

/** The scenario, and the draws, in which the piece goes this way some times and then has a turn. */
function repeating(habits: Habits, way: Way, times: number, isBlocked = false): [Scenario, Draws] {
  let start = habits.open();
  if (habits.kind === "W") {
    const shift = shiftOf("W", start.board, endOf(start, way.value).after);
    const step = shift.map((length) => length || 0) as Square;
    start = lane(colorOf("W", start.board), step, times);
    if (isBlocked) start.board = put(start.board, plus(start.actor as Square, step), "B");
  }
  const steps = new Array(times + 1).fill(start.steps[0]);
  return [{ ...start, steps }, new Array(times).fill(way.draws[1])];
}

/** Whether the draws of one such turn narrow down the next, as in code that draws ahead. */
function drawsAheadIn(habits: Habits, sort: Sort): boolean {
  const deedsIn = (ways: Way[]): number => new Set(ways.map(({ deed }) => deed)).size;
  const [way] = waysFor(habits, sort);
  if (habits.drawsAhead || !way) return habits.drawsAhead;
  return (
    deedsIn(habits.turnsOn(...repeating(habits, way, 1))) < deedsIn(habits.turnsOn(habits.open()))
  );
}

export function turnsAfter(
  game: { runner: Runner },
  habits: Habits,
  count: number,
  sort: Sort,
): Turn[] {
  // Fixed draws are unfair to code that draws ahead, and only a short past recurs by chance.
  const isAhead = drawsAheadIn(habits, sort);
  const isShort = count === 1 && sort !== "blocked";
  if (isAhead && !isShort) return [];
  return waysFor(habits, sort)
    .slice(isShort ? 0 : -1)
    .map((way) => {
      const [scenario, past] = repeating(habits, way, count, sort === "blocked");
      const trial = game.runner.trial("play", scenario, [way.draws[0], ...past]);
      const { value } = game.runner.many<TrialResult<SceneOrBoard>>("once", trial);
      const board = endOf(scenario, value).before;
      return new Turn(game, scenario, habits, { draws: isAhead ? [] : past, board });
    });
}
