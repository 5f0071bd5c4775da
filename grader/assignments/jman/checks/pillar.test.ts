import { colorOf, COLORS, LETTERS } from "../boards";
import { inWords } from "../in-words";
import { evenly, RULES } from "../rules";
import type { Board } from "../scene";
import { describesItself, knowsItsSquare } from "./new-classes";
import { byTheRules, playing, turnOf, unlessFailed } from "./support";
import { expectSameOdds, pillarOf, pillarTurns, SHOWN } from "../turns";
import { expectLawfulGames } from "./whole-games";

const rule = "Pillars";
const needs = ["putNew.pillar", "pillar.act"];

const EACH_COLOR = RULES.pillarOdds / 3;

const othersThan = (color: string): string[] =>
  LETTERS.filter((other) => other !== color).map((other) => COLORS[other]);
const newColor = (after: Board, before: Board): string | undefined =>
  colorOf("P", after) === colorOf("P", before) ? undefined : COLORS[colorOf("P", after)];
const changes = (after: Board, before: Board): string =>
  newColor(after, before) ? "changes its color" : "keeps it";

describe("pillar", () => {
  test("pillar.create: A new pillar knows its square", knowsItsSquare("pillar"));

  test(
    "pillar.toString: A pillar's toString gives its kind and position",
    describesItself("pillar"),
  );

  test(
    "pillar.act: A pillar changes its color, and nothing else",
    playing({ rule, needs: ["putNew.pillar"] }, (game) => {
      const scenarios = [...LETTERS.map(pillarOf), turnOf("P", "Pr Wg / Jy B")];
      expect(scenarios.flatMap((scenario) => game.plays(scenario))).toBeLawful({
        rule: "A pillar should stay on its square, and be red, green or yellow.",
      });
      pillarTurns(game);
    }),
  );

  test(
    `pillar.odds: A pillar turns each other color ${inWords(EACH_COLOR)}`,
    playing(
      { rule, needs },
      unlessFailed(["pillar.act"], (game) => {
        for (const color of LETTERS) {
          const target = byTheRules(evenly(othersThan(color), RULES.pillarOdds * SHOWN));
          const odds = game.odds(
            pillarOf(color),
            target,
            (after, before) => newColor(after, before) ?? "same",
          );
          expect(odds).toFitTheOdds(`When it is ${COLORS[color]}, your pillar turns`);
        }
        // Averaged over the three colors, the odds of a change reveal the odds of a pick.
        const target = {
          expected: { "changes its color": RULES.pillarOdds * SHOWN },
          tolerance: RULES.tolerance * SHOWN,
        };
        expect(game.odds(LETTERS.map(pillarOf), target, changes)).toFitTheOdds("Your pillar");
      }),
      // This part can be judged even if the pillar breaks another rule.
      (game) => {
        pillarTurns(game);
        for (const color of LETTERS) {
          const target = {
            expected: evenly(othersThan(color)),
            tolerance: RULES.tolerance / (RULES.pillarOdds * SHOWN),
          };
          expect(game.odds(pillarOf(color), target, newColor)).toFitTheOdds(
            `When your ${COLORS[color]} pillar changes, it turns`,
          );
        }
      },
    ),
  );

  test(
    "pillar.rounds: A pillar's odds are the same every round",
    playing(
      { rule: "Odds", needs },
      pillarTurns,
      unlessFailed(["pillar.odds"], (game) => {
        const turns = pillarTurns(game);
        const { scenario } = turns[0];
        expectSameOdds(game, {
          turns,
          scenarioFor: () => scenario,
          target: byTheRules({ "changes its color": RULES.pillarOdds * SHOWN }),
          classify: changes,
          lead: "your pillar",
        });
      }),
    ),
  );

  test(
    "pillar.games: Whole games show no other fault of pillars",
    playing(
      { rule, needs },
      pillarTurns,
      unlessFailed(["pillar.act", "pillar.odds", "pillar.rounds"], (game) =>
        expectLawfulGames(game, "P"),
      ),
    ),
  );
});
