import type { Choice, RuleSetting } from "../../../model/variant";
import { inWords, inWordsFirst } from "../in-words";

/** The values of walkerOdds and pillarOdds. The first is the original game's. */
const ODDS = ["1/3", "1/4", "1/2", "2/3"];

function choiceOf(deed: string, fraction: string): Choice<number> {
  const [times, outOf] = fraction.split("/").map(Number);
  const odds = times / outOf;
  const inDigits = (all: number): string => `${times} ${times === 1 ? "time" : "times"} in ${all}`;
  const words = {
    times,
    outOf,
    inDigits: inDigits(outOf),
    acts: inWords(odds),
    Acts: inWordsFirst(odds),
    Rests: inWordsFirst(1 - odds),
    // Tests of a number from 1 to outOf.
    isHit: `${times === 1 ? "===" : "<="} ${times}`,
    isMiss: `${times === 1 ? "!==" : ">"} ${times}`,
    // The odds of each of a pillar's three colors.
    each: inWords(odds / 3),
    eachInDigits: inDigits(3 * outOf),
    eachOutOf: 3 * outOf,
  };
  return { rule: odds, says: `${deed} ${inWords(odds)}.`, words };
}

const valuesOf = (deed: string): Record<string, Choice<number>> =>
  Object.fromEntries(ODDS.map((fraction) => [fraction, choiceOf(deed, fraction)]));

const THIRDS =
  /\b(one|once|two|twice|1|2) (\w+ )?(in|out of) (every )?(three|3)\b|\b[12]\/3\b|\b(a|one|two|every)[ -]thirds?\b|\b(33|67) ?(%|percent)/i;
const NINTHS = /\b(one|once|1) (\w+ )?(in|out of) (nine|9)\b|\b1\/9\b/i;

export const walkerOdds: RuleSetting<number> = {
  checks: ["walker.odds"],
  wording: { about: /walker/i, state: THIRDS },
  values: valuesOf("A walker tries a step"),
};

export const pillarOdds: RuleSetting<number> = {
  checks: ["pillar.odds"],
  wording: { about: /pillar/i, state: new RegExp(`${THIRDS.source}|${NINTHS.source}`, "i") },
  values: valuesOf("A pillar picks a color"),
};
