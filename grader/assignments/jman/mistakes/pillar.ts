// A pillar's turn.
import { otherValues, type Odds } from "../../../judging/harness/mistakes";
import { find, LETTERS } from "../boards";
import type { Game } from "../game";
import { inWords } from "../in-words";
import type { Rules } from "../model";
import { evenly, RULES } from "../rules";
import { inTheOpen } from "../scenarios";
import settings from "../variants";
import { idleMistakes, IN_GAMES, lateStart, never, REMEMBERS, rests, type Table } from "./table";

const STRAY = "Does each value that the draw can give name a color?";

/** Picks evenly from all that it is ever seen to pick, if that includes something that is no color. */
function strayPicks(game: Game): Partial<Rules> | undefined {
  const turns = LETTERS.flatMap((color) => game.habits("P").turnsOn(inTheOpen("P", color)));
  const picks = [...new Set(turns.map(({ deed }) => deed))].filter((deed) => deed !== "stays");
  const isMixed = [true, false].every((is) => picks.some((one) => LETTERS.includes(one) === is));
  return isMixed ? { pillarPicks: () => evenly(picks) } : undefined;
}

function measuredPicks(game: Game): Partial<Rules> {
  // A pillar that never acts has no odds to measure.
  game.habits("P").open();
  const odds: Record<string, Odds> = {};
  for (const color of LETTERS) {
    odds[color] = game.habits("P").oddsOn(inTheOpen("P", color));
    delete odds[color].stays;
  }
  return { pillarOdds: 1, pillarPicks: (own) => odds[own] ?? {} };
}

export const pillarMistakes: Table = {
  "pillar.act": [
    ...idleMistakes("P", { pillarActs: false }),
    { rules: strayPicks, hint: STRAY },
    {
      when: ({ before, after }) => String(find(before, "P")) !== String(find(after, "P")),
      hint: "Was its act copied from the walker's?",
    },
    { hint: STRAY },
  ],
  "pillar.odds": [
    { rules: { pillarOdds: 1 }, hint: rests(RULES.pillarOdds) },
    {
      rules: { pillarPicks: (own) => evenly(LETTERS.filter((color) => color !== own)) },
      hint: `Does it act ${inWords(RULES.pillarOdds * 1.5)}? Or does it avoid the color that it has, which it may pick?`,
    },
    {
      rules: { pillarOdds: 1 - RULES.pillarOdds },
      hint: "It acts exactly when it should rest. Is the test the wrong way around?",
    },
    lateStart("P", { pillarOdds: 0 }),
    ...otherValues(settings, "pillarOdds", (pillarOdds) => ({ pillarOdds })),
    { rules: measuredPicks },
    {
      when: (seen) => never(seen).length > 0,
      hint: (seen) =>
        `It never turns ${never(seen).join(" or ")}. Does a value lead to each color?`,
    },
    { hint: `It should act ${inWords(RULES.pillarOdds)}, then pick a color with a single draw.` },
  ],
  "pillar.rounds": [{ hint: REMEMBERS }],
  "pillar.games": IN_GAMES,
};
