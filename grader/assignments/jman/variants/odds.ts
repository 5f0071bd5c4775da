import type { Choice, FileEdits, RuleSetting } from "../../../model/variant";
import { inWords, inWordsFirst } from "../in-words";

/** The values of walkerOdds and pillarOdds. The first is the original game's. */
const ODDS = ["1/3", "1/4", "1/2", "2/3"];

function valuesOf(
  deed: string,
  editsFor: (times: number, outOf: number) => FileEdits,
): Record<string, Choice<number>> {
  return Object.fromEntries(
    ODDS.map((text, index) => {
      const [times, outOf] = text.split("/").map(Number);
      const edits = index > 0 ? editsFor(times, outOf) : undefined;
      return [text, { rule: times / outOf, says: `${deed} ${inWords(times / outOf)}.`, edits }];
    }),
  );
}

const inDigits = (times: number, outOf: number): string =>
  `${times} ${times === 1 ? "time" : "times"} in ${outOf}`;
const restsThenActs = (odds: number): string =>
  `${inWordsFirst(1 - odds)} it does nothing. ${inWordsFirst(odds)}`;
const ORIGINAL = restsThenActs(1 / 3);

export const walkerOdds: RuleSetting<number> = {
  checks: ["walker.odds"],
  values: valuesOf("A walker tries a step", (times, outOf) => ({
    "starter/jman/HANDOUT.md": [
      [`${ORIGINAL} it tries`, `${restsThenActs(times / outOf)} it tries`],
    ],
    "starter/jman/view/legend.ts": [
      ["in about one round out of three", `about ${inWords(times / outOf)}`],
    ],
    "starter/jman/steps/4-act.test.ts": [
      ["steps 1 time in 3", `steps ${inDigits(times, outOf)}`],
      ["TRIES, 1 / 3", `TRIES, ${times} / ${outOf}`],
    ],
    "solution/jman/src/Walker.ts": [
      ["probability 1/3", `probability ${times}/${outOf}`],
      ["rand(1, 3) !== 1", `rand(1, ${outOf}) ${times === 1 ? "!==" : ">"} ${times}`],
    ],
  })),
};

export const pillarOdds: RuleSetting<number> = {
  checks: ["pillar.odds"],
  values: valuesOf("A pillar picks a color", (times, outOf) => ({
    "starter/jman/HANDOUT.md": [
      [`${ORIGINAL} it picks`, `${restsThenActs(times / outOf)} it picks`],
      ["one time in nine", inWords(times / outOf / 3)],
    ],
    "starter/jman/view/legend.ts": [
      ["now and then it changes color", `it picks a color about ${inWords(times / outOf)}`],
    ],
    "starter/jman/steps/4-act.test.ts": [
      [/1 time in 9/g, inDigits(times, 3 * outOf)],
      [/1 \/ 9/g, `${times} / ${3 * outOf}`],
    ],
    "solution/jman/src/Pillar.ts": [
      ["probability 1/3", `probability ${times}/${outOf}`],
      ["rand(1, 3) === 1", `rand(1, ${outOf}) ${times === 1 ? "===" : "<="} ${times}`],
    ],
  })),
};
