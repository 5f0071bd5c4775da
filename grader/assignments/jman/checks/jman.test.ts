import { SCATTERED } from "../../../../starter/jman/view/kinds";
import { Failure } from "../../../judging/harness/failure";
import { colorOf, COLORS, DIRECTIONS, KINDS, LETTERS } from "../boards";
import type { Game } from "../game";
import { EDGE_RULE, RULES } from "../rules";
import { meeting, nearEveryEdge, turnOf } from "../scenarios";
import { directionOf, type Scenario } from "../scene";
import type { Turn } from "../turn";
import { HIS_COLOR, PLACES, WHOLE_BOARD } from "../watches";
import { playing } from "./support";
import { gamesOf } from "./whole-games";

const rule = "JMan.act";
const buildsOn = ["jman.step"];
const STEPS = DIRECTIONS.flatMap((way) => LETTERS.map((mine) => meeting(way, mine, ".")));
const EDGES = nearEveryEdge("J").flatMap((board) =>
  DIRECTIONS.map((way) => turnOf("J", board, way)),
);
const lettersOf = (isColored: boolean): string[] =>
  SCATTERED.filter((kind) => kind.isColored === isColored).map(({ letter }) => letter);
/** Each kind in each color, dealt into two sets. */
const PIECES = [0, 1].map((set) =>
  LETTERS.flatMap((color, index) =>
    lettersOf(true).flatMap((letter, kind) => ((index + kind) % 2 === set ? letter + color : [])),
  ),
);

function whoCaptures({ before }: Turn): string {
  const [mine, theirs] = [colorOf("J", before), colorOf("[^J]", before)];
  const not = RULES.prey[mine] === theirs ? "" : "not ";
  return `A ${COLORS[mine]} J*Man should ${not}capture a ${COLORS[theirs]} piece.`;
}

function expectToMove(game: Game): void {
  const moves = (one: Scenario): boolean => game.plays(one)[0].board !== one.board;
  if (STEPS.some(moves) || game.meetings(...PIECES).some(({ scenario }) => moves(scenario))) return;
  throw new Failure({ problem: "He never moves." }, { isUnobserved: true });
}

describe("jman", () => {
  test(
    "jman.step: J*Man steps onto an empty square",
    playing({ rule }, (game) => {
      expect(game.turns(STEPS)).toFollowTheRules({
        watch: WHOLE_BOARD,
        rule: ({ scenario }) =>
          `He should go one square ${directionOf(scenario)}, and keep his color.`,
      });
    }),
  );

  test(
    `jman.edge: J*Man can reach each edge, and ${RULES.wraps ? "wraps around it" : "stops there"}`,
    playing({ rule, buildsOn }, (game) => {
      expect(game.turns(EDGES)).toFollowTheRules({
        watch: PLACES,
        rule: `He should be able to step onto any empty square. ${EDGE_RULE}`,
      });
    }),
  );

  test(
    "jman.block: J*Man never captures a block",
    playing({ rule, buildsOn }, (game) => {
      expect(game.meetings(lettersOf(false))).toFollowTheRules({
        watch: WHOLE_BOARD,
        rule: ({ before }) =>
          `A step onto a ${KINDS[/[A-IK-Z]/.exec(before)?.[0] ?? "B"]} should do nothing.`,
      });
    }),
  );

  test(
    "jman.capture: J*Man captures the right color, and no other",
    playing({ rule: ["Capturing", rule], buildsOn }, (game) => {
      expect(game.meetings(...PIECES)).toFollowTheRules({ watch: PLACES, rule: whoCaptures });
    }),
  );

  test(
    "jman.recolor: J*Man takes the color of what he captures",
    playing({ rule: ["Capturing", rule], buildsOn: [...buildsOn, "jman.capture"] }, (game) => {
      expect(game.meetings(...PIECES)).toFollowTheRules({
        watch: HIS_COLOR,
        rule: "He should take the color of the piece that he captures. No other color should change.",
      });
    }),
  );

  test(
    "jman.games: Whole games show no other fault of J*Man",
    playing(
      { rule, buildsOn },
      expectToMove,
      gamesOf("J", "jman", ["step", "edge", "block", "capture", "recolor"]),
    ),
  );
});
