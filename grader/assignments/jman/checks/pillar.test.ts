import { colorOf, COLORS, LETTERS } from "../boards";
import { inWords } from "../in-words";
import { RULES } from "../rules";
import { inTheOpen, turnOf } from "../scenarios";
import { CHANGING, NEW_COLOR, STRAYING } from "../watches";
import { describesItself, knowsItsSquare, PASTS } from "./new-classes";
import { playing } from "./support";
import { gamesOf } from "./whole-games";

const { tolerance } = RULES;
const rule = "Pillars";
const buildsOn = ["putNew.pillar", "pillar.act"];
const OPEN = LETTERS.map((color) => inTheOpen("P", color));

describe("pillar", () => {
  test("pillar.create: A new pillar knows its square", knowsItsSquare("pillar"));

  test(
    "pillar.toString: A pillar's toString gives its kind and position",
    describesItself("pillar"),
  );

  test(
    "pillar.act: A pillar changes its color, and nothing else",
    playing({ rule, buildsOn: ["putNew.pillar"] }, (game) => {
      expect(game.turns([...OPEN, turnOf("P", "Pr Wg / Jy B")])).toFollowTheRules({
        watch: STRAYING,
        rule: "A pillar should stay on its square, and be red, green or yellow.",
      });
      const color = LETTERS.find((one) => game.habits("P").isLively(one)) ?? "r";
      expect(game.turns([inTheOpen("P", color)])).toFollowTheRules({
        watch: (after, before) => CHANGING(after, before) || undefined,
        rule: "A pillar should change its color now and then.",
        never: "Whatever numbers it draws, your pillar never changes its color.",
      });
    }),
  );

  test(
    `pillar.odds: A pillar turns each other color ${inWords(RULES.pillarOdds / 3)}`,
    playing({ rule, buildsOn }, (game) => {
      expect(game.turns(OPEN)).toHaveTheOdds({
        watch: NEW_COLOR,
        rule: ({ before }) => `When it is ${COLORS[colorOf("P", before)]}, your pillar turns`,
        tolerance,
      });
      // Over the three colors together, two picks in three show. That reveals the odds of a pick.
      expect(game.turns(OPEN)).toHaveTheOdds({
        watch: CHANGING,
        rule: "Your pillar",
        tolerance: (tolerance * 2) / 3,
        together: true,
      });
    }),
  );

  test(
    "pillar.rounds: A pillar's odds are the same every round",
    playing({ rule: "Odds", buildsOn: [...buildsOn, "pillar.odds"] }, (game) => {
      for (const [count, sort, when] of PASTS) {
        const claim = { watch: NEW_COLOR, rule: `${when}, your pillar turns`, tolerance };
        expect(game.turnsAfter(count, sort, "P")).toHaveTheOdds(claim);
      }
    }),
  );

  test(
    "pillar.games: Whole games show no other fault of pillars",
    playing(
      { rule, buildsOn: [...buildsOn, "pillar.odds"] },
      (game) => game.habits("P").open(),
      gamesOf("P", "pillar", ["act", "odds", "rounds"]),
    ),
  );
});
