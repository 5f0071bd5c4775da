// The two matchers that hold a table of cases to a game's model. Each game declares their claims.
import type { Observation } from "./explanation";
import { failing, PASS, type Judgment } from "./matchers";
import { observeEndings, observeOdds, type Case } from "./observe";
import type { Runner } from "./runner";

/** One row of a check's table. */
export interface Playable<Rules, Ending, Claim> {
  game: { runner: Runner };
  /** The rules in force. */
  lawful: Rules;
  watchedFor(claim: Claim): Case<Rules, Ending>;
}

/** What the odds of a table's cases are held to. */
export interface Precision {
  tolerance: number;
  /** Takes the odds of all the cases together, and not of each. */
  together?: boolean;
}

type Row = Playable<object, unknown, object>;

function judge(
  table: Row[],
  observe: (runner: Runner, lawful: object) => Observation<object>[],
): Judgment {
  if (table.length === 0) return PASS;
  const [{ game, lawful }] = table;
  const fault = game.runner.explanation.judge(lawful, observe(game.runner, lawful), game);
  return fault ? failing(fault) : PASS;
}

expect.extend({
  toFollowTheRules: (table: Row[], claim: object) =>
    judge(table, (runner, lawful) => {
      const rules = runner.explanation.rulesFrom(lawful);
      return table.map((row) => observeEndings(runner, row.watchedFor(claim), rules));
    }),

  toHaveTheOdds: (table: Row[], claim: Precision) =>
    judge(table, (runner, lawful) => {
      const cases = table.map((row) => row.watchedFor(claim));
      const groups = claim.together ? [cases] : cases.map((one) => [one]);
      return groups.map((group) => observeOdds(runner, group, lawful, claim.tolerance));
    }),
});
