import { Failure } from "../../../judging/harness/failure";
import {
  at,
  colorOf,
  COLORS,
  DIRECTIONS,
  find,
  inTheOpen,
  LETTERS,
  nearEveryEdge,
  plus,
  STEPS,
  type Square,
} from "../boards";
import { allMeetings, enters, meet, workingWays } from "../captures";
import type { Play } from "../game";
import { directionOf } from "../matchers";
import { EDGE_RULE, RULES } from "../rules";
import { playing, unlessFailed } from "./support";
import { expectLawfulGames } from "./whole-games";

const rule = "JMan.act";
const needs = ["jman.step"];
const EDGES = nearEveryEdge("J");

/** The code on the square that he is told to step to. It is undefined off the board. */
function inHisWay({ before, scenario }: Pick<Play, "before" | "scenario">): string | undefined {
  return at(before, plus(find(before, "J") as Square, STEPS[directionOf(scenario)]));
}

describe("jman", () => {
  test(
    "jman.step: J*Man steps onto an empty square",
    playing({ rule }, (game) => {
      const plays = DIRECTIONS.flatMap((way) =>
        LETTERS.flatMap((mine) => meet(game, { way, mine, other: "." })),
      );
      expect(plays).toBeLawful({
        rule: ({ scenario }) =>
          `He should go one square ${directionOf(scenario)}, and keep his color.`,
      });
    }),
  );

  test(
    `jman.edge: J*Man can reach each edge, and ${RULES.wraps ? "wraps around it" : "stops there"}`,
    playing(
      { rule, needs },
      (game) => {
        const plays = workingWays(game).flatMap((way) =>
          EDGES.flatMap((board) => game.step(board, way)),
        );
        expect(plays.filter((play) => inHisWay(play) === undefined)).toBeLawful({
          rule: EDGE_RULE,
          kindsOnly: true,
        });
      },
      unlessFailed(needs, (game) => {
        expect(
          DIRECTIONS.flatMap((way) => EDGES.flatMap((board) => game.step(board, way))),
        ).toBeLawful({
          rule: "He should be able to step onto any empty square, at an edge too.",
        });
      }),
    ),
  );

  test(
    "jman.block: J*Man never captures a block",
    playing({ rule, needs }, (game) => {
      const plays = workingWays(game).flatMap((way) =>
        LETTERS.flatMap((mine) => meet(game, { way, mine, other: "B" })),
      );
      expect(plays).toBeLawful({ rule: "A step onto a block should do nothing." });
    }),
  );

  test(
    "jman.capture: J*Man captures the right color, and no other",
    playing({ rule: "Capturing", needs }, (game) => {
      expect(allMeetings(game).flatMap((meeting) => meet(game, meeting))).toBeLawful({
        rule: (play) => {
          const [mine, theirs] = [colorOf("J", play.before), inHisWay(play)?.[1] ?? ""];
          const not = RULES.prey[mine] === theirs ? "" : "not ";
          return `A ${COLORS[mine]} J*Man should ${not}capture a ${COLORS[theirs]} piece.`;
        },
        kindsOnly: true,
      });
    }),
  );

  test(
    "jman.recolor: J*Man takes the color of what he captures",
    playing({ rule: "Capturing", needs: [...needs, "jman.capture"] }, (game) => {
      // Another check judges which colors he captures. This one looks at each capture that he
      // makes.
      const meetings = allMeetings(game);
      const taken = meetings.filter((meeting) => enters(game, meeting));
      if (taken.length === 0) throw new Failure({ problem: "J*Man never captures anything." });
      expect(taken.flatMap((meeting) => meet(game, meeting))).toShow(
        (play) => [inTheOpen(directionOf(play.scenario), `. J${inHisWay(play)?.[1]}`)],
        { rule: "He should take the color of the piece that he captures." },
      );
      const refused = meetings.filter((meeting) => !taken.includes(meeting));
      expect(refused.flatMap((meeting) => meet(game, meeting))).toShow(({ before }) => [before], {
        rule: "No color should change when he captures nothing.",
      });
    }),
  );

  test(
    "jman.games: Whole games show no other fault of J*Man",
    playing(
      { rule, needs },
      workingWays,
      unlessFailed(
        ["step", "edge", "block", "capture", "recolor"].map((name) => `jman.${name}`),
        (game) => expectLawfulGames(game, "J"),
      ),
    ),
  );
});
