import { DIRECTIONS, RULES, STEPS } from "../rules";
import { inTheOpen } from "../scenarios";
import { PLAYER, type Direction, type Field, type Scenario, type Square } from "../scene";
import { playing, unlessFailed } from "./support";
import { expectLawfulGames, IN_ANY_GAME, playerGames } from "./whole-games";

// A second player is made each time, which catches fields that all players share.
const ONE = "const player = new Player(13, 27, 41, 59);";
const OTHER = "const other = new Player(2, 4, 6, 8);";
const GETTERS = ["player.x", "player.y"];
const MOVES = [...GETTERS, "player.move", "player.edge"];
const SIZES: Square[] = [
  [4, 4],
  [6, 3],
  [3, 6],
  [18, 17],
  [1, 3],
  [3, 1],
  [1, 1],
];
const LAP = (["east", "north", "west", "south"] as const).flatMap((way) => [way, way, way, way]);

/** A walk into the edge, along each side of the board, and back. */
function intoTheEdge(way: Direction, size: Square): Scenario[] {
  const back = DIRECTIONS.filter((other) =>
    STEPS[other].every((step, axis) => step === -STEPS[way][axis]),
  );
  return [0, Infinity].map((side) => {
    const start = (step: number, last: number): number =>
      step === 0 ? side : step > 0 ? last - 1 : 1;
    const player = size.map((length, axis) =>
      Math.max(0, Math.min(length - 1, start(STEPS[way][axis], length - 1))),
    );
    const isThin = size.some((length, axis) => length === 1 && STEPS[way][axis] !== 0);
    return { size, player: player as Square, steps: [way, way, way, ...(isThin ? [] : back)] };
  });
}

describe("player", () => {
  test(
    "player.x: A player knows its x",
    playing({ rule: ["Player.getX", "Player.constructor"] }, (game) => {
      expect(game.run(ONE, OTHER, "player.getX()")).toGive(13);
    }),
  );

  test(
    "player.y: A player knows its y",
    playing({ rule: ["Player.getY", "Player.constructor"] }, (game) => {
      expect(game.run(ONE, OTHER, "player.getY()")).toGive(27);
    }),
  );

  test(
    "player.move: A player moves one square in the direction asked",
    playing({ rule: "Player.move", buildsOn: GETTERS }, (game) => {
      const walks = [
        ...DIRECTIONS.map((way) => inTheOpen(way)),
        inTheOpen("north", "east", "east", "south"),
      ];
      expect(game.play(...walks)).toFollowTheRules({
        watch: PLAYER,
        rule: "The player should go one square in the direction asked.",
      });
    }),
  );

  test(
    `player.edge: A player can reach each edge, and ${RULES.wraps ? "wraps around only east and west" : "stops there"}`,
    playing({ rule: "Player.move", buildsOn: [...GETTERS, "player.move"] }, (game) => {
      const walks = SIZES.flatMap((size) => DIRECTIONS.flatMap((way) => intoTheEdge(way, size)));
      expect(game.play(...walks)).toFollowTheRules({
        watch: PLAYER,
        rule: RULES.wraps
          ? "A step off the east or west edge should lead to the opposite edge, and one off the north or south edge should do nothing."
          : "The player should reach the edge, and a step beyond it should do nothing.",
      });
    }),
  );

  test(
    "player.hit: A player counts its hits",
    playing(
      { rule: ["Player.hit", "Player.getHits"] },
      (game) => {
        for (const hits of [0, 1, 3]) {
          const calls = new Array(hits).fill("player.hit();");
          expect(game.run(ONE, OTHER, ...calls, "player.getHits()")).toGive(hits);
        }
        expect(game.run(ONE, OTHER, "other.hit();", "player.getHits()")).toGive(0);
      },
      unlessFailed([...GETTERS, "player.move"], (game) => {
        expect(game.play(inTheOpen("hit", "east", "hit"))).toFollowTheRules({
          watch: ["hits", ...PLAYER],
          rule: "A hit should not move the player, and a move should not change the hits.",
        });
      }),
    ),
  );

  test(
    "player.games: Whole games show no other fault of the player",
    playing(
      { rule: "Player.move", buildsOn: MOVES },
      (game) => game.expectToMove(DIRECTIONS.map((way) => inTheOpen(way))),
      unlessFailed([...MOVES, "player.hit"], (game) => {
        const watch: Field[] = ["hits", ...PLAYER];
        const laps = SIZES.map((size): Scenario => ({ size, player: [0, 0], steps: LAP }));
        const plays = game.play(...laps, inTheOpen(...new Array(12).fill("hit")));
        expect(plays).toFollowTheRules({ watch, rule: IN_ANY_GAME });
        expectLawfulGames(game, playerGames(), watch);
      }),
    ),
  );

  const text = "player.toString()";
  const size = { "the width": 41, "the height": 59 };
  test(
    "player.toString: A player's toString shows its position, hits and board size",
    playing(
      { rule: "Player.toString", buildsOn: ["player.edge"] },
      (game) => expect(game.run(ONE, text)).toMention(size),
      unlessFailed(GETTERS, (game) => {
        expect(game.run(ONE, OTHER, text)).toMention({ x: 13, y: 27, ...size });
      }),
      unlessFailed(["player.hit", "player.games"], (game) => {
        expect(game.run(ONE, "for (let i = 0; i < 7; i++) player.hit();", text)).toMention({
          "the hits": 7,
        });
      }),
      unlessFailed([...MOVES, "player.games"], (game) => {
        const moves = 'player.move("east"); player.move("north");';
        expect(game.run(ONE, moves, text)).toMention({ "its new x": 14, "its new y": 28 });
      }),
    ),
  );
});
