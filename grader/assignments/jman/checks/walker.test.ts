import type { Precision } from "../../../judging/harness/model-matchers";
import { COLORS, colorOf } from "../boards";
import type { Game } from "../game";
import { inWords } from "../in-words";
import { EDGE_RULE, RULES, WAYS } from "../rules";
import { inTheOpen, nearEveryEdge, surrounded, turnOf, withJManAway } from "../scenarios";
import type { Claim, Turn } from "../turn";
import { ifItSteps, MOVING, PLACES, STRIDE, WAY, WAY_OF_A_STEP, WAY_TAKEN } from "../watches";
import { describesItself, knowsItsSquare, PASTS } from "./new-classes";
import { playing, unlessFailed } from "./support";
import { gamesOf } from "./whole-games";

const { tolerance } = RULES;
const rule = "Walkers";
const buildsOn = ["putNew.walker", "walker.step"];
const OPEN = [..."yrg"].map((color) => inTheOpen("W", color));
const EDGES = nearEveryEdge("W").flatMap(withJManAway);
const yours = ({ before }: Turn): string => `your ${COLORS[colorOf("W", before)]} walker`;

const whenBlocked = (game: Game): Claim & Precision => ({
  watch: ifItSteps(game.rules, WAY_TAKEN),
  rule: "With some ways blocked, yours goes",
  tolerance,
  showsBoard: true,
});

describe("walker", () => {
  test("walker.create: A new walker knows its square", knowsItsSquare("walker"));

  test(
    "walker.toString: A walker's toString gives its kind and position",
    describesItself("walker"),
  );

  test(
    "walker.step: A walker steps to a square next to it, and keeps its color",
    playing({ rule, buildsOn: ["putNew.walker"] }, (game) => {
      const claim = {
        watch: STRIDE,
        rule: `A walker should stay, or go one square ${WAYS.slice(0, -1).join(", ")} or ${WAYS.at(-1)}, in its own color.`,
        never: "Whatever numbers it draws, your walker never leaves this square.",
      };
      expect(game.turns(OPEN)).toFollowTheRules(claim);
      expect(game.turnsAfter(1, "busy", "W")).toFollowTheRules({ ...claim, never: undefined });
    }),
  );

  test(
    "walker.directions: A walker goes each way equally often",
    playing({ rule, buildsOn }, (game) => {
      expect(game.turns(OPEN)).toHaveTheOdds({
        watch: WAY_OF_A_STEP,
        rule: (turn) => `When ${yours(turn)} moves, it goes`,
        tolerance,
      });
    }),
  );

  test(
    `walker.odds: A walker tries a step ${inWords(RULES.walkerOdds)}`,
    playing({ rule, buildsOn: [...buildsOn, "walker.directions"] }, (game) => {
      expect(game.turns(OPEN)).toHaveTheOdds({
        watch: MOVING,
        rule: (turn) => `With room on every side, ${yours(turn)}`,
        tolerance,
      });
    }),
  );

  test(
    `walker.edge: A walker can reach each edge, and ${RULES.wraps ? "wraps around it" : "stops there"}`,
    playing({ rule, buildsOn: [...buildsOn, "walker.directions"] }, (game) => {
      expect(game.turns(EDGES)).toFollowTheRules({
        watch: ifItSteps(game.rules, PLACES),
        rule: EDGE_RULE,
        never: `A walker should be able to step onto any empty square, ${RULES.wraps ? "across an edge too, " : ""}but yours never takes this step.`,
      });
    }),
  );

  test(
    "walker.occupied: A walker never steps onto another piece",
    playing({ rule, buildsOn: [...buildsOn, "walker.directions"] }, (game) => {
      const crowds = [
        ". Jr . / Pr Wg . / . B .",
        ". B . / Jy Wr Pg / . . .",
        ". Pg . / . Wy Jg / . Pr .",
        "Jg . . / Wy Wr Wr / . Wg .",
      ];
      const ring = turnOf("W", "Jg . B . . / . . . . . / B . Wy . . / . . . . . / . . . . B");
      expect(game.turns([...crowds.map(surrounded), ring])).toFollowTheRules({
        watch: ifItSteps(game.rules, PLACES),
        rule: "A walker's step onto another piece should do nothing, and any other should work.",
      });
    }),
  );

  test(
    "walker.retry: A walker that is blocked does not try another way",
    playing(
      { rule, buildsOn: [...buildsOn, "walker.directions", "walker.odds", "walker.occupied"] },
      (game) => {
        expect(game.turns([surrounded("Jg B . / B Wy B / . B .")])).toFollowTheRules({
          watch: PLACES,
          rule: "A walker with no free way should stay.",
        });
        const halfWalled = [
          ". . . / . Wy B / . Jg .",
          ". . . / B Wy . / . Jg .",
          ". B . / Jg Wy . / . . .",
          ". B . / . Wy Jg / . . .",
        ];
        expect(game.turns(halfWalled.map(surrounded))).toHaveTheOdds(whenBlocked(game));
      },
      unlessFailed(["walker.edge"], (game) => {
        const corners = ["Wy . / . . / Jg .", ". Jg / . . / . Wy"].map((board) =>
          turnOf("W", board),
        );
        expect(game.turns(corners)).toHaveTheOdds(whenBlocked(game));
      }),
    ),
  );

  test(
    "walker.rounds: A walker's odds are the same every round",
    playing(
      { rule: "Odds", buildsOn: [...buildsOn, "walker.directions", "walker.odds"] },
      (game) => {
        for (const [count, sort, when] of PASTS) {
          const claim = { watch: WAY, rule: `${when}, your walker`, tolerance };
          expect(game.turnsAfter(count, sort, "W")).toHaveTheOdds(claim);
        }
      },
      unlessFailed(["walker.step", "walker.occupied", "walker.retry"], (game) => {
        const claim = { watch: WAY, rule: "After a step that was blocked, your walker", tolerance };
        expect(game.turnsAfter(1, "blocked", "W")).toHaveTheOdds(claim);
      }),
    ),
  );

  test(
    "walker.games: Whole games show no other fault of walkers",
    playing(
      { rule, buildsOn: [...buildsOn, "walker.odds"] },
      (game) => game.habits("W").open(),
      gamesOf("W", "walker", ["step", "directions", "odds", "edge", "occupied", "retry", "rounds"]),
    ),
  );
});
