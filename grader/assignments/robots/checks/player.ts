import type { Check } from "../../../judging/harness/check";
import { Failure } from "../../../judging/harness/failure";
import type { Hint } from "../../../judging/harness/matchers";
import { check, expect, slipOf, type Field, type Game, type Slip } from "../game";
import { DIRECTIONS, STEPS } from "../rules";
import type { Direction, Scenario, Square } from "../scene";

// A second player is made each time, which catches fields that all players share.
export const TWO_PLAYERS = [
  "const player = new Player(13, 27, 41, 59);",
  "const other = new Player(2, 4, 6, 8);",
];
const POSITION: Field[] = ["playerX", "playerY"];
export const GETTERS = ["player.x", "player.y"];

/** The hint for a getter, given the other object's value and this one's other coordinate. */
export function getterHint(others: number, crossed: number): (shown: string) => string {
  return (shown) => {
    if (shown === String(others)) return "That is the other object's value. Is the field static?";
    if (shown === String(crossed)) return "Are x and y mixed up, in the constructor or the getter?";
    return "Does the constructor store this parameter in a field (`this.`), for the getter to return?";
  };
}

function coordinateCheck(axis: "X" | "Y", value: number, hint: Hint<string>): Check {
  const name = axis.toLowerCase();
  return check(
    `player.${name}`,
    `A player knows its ${name}`,
    { rule: [`Player.get${axis}`, "Player.constructor"] },
    (game) => {
      expect(game.run(...TWO_PLAYERS, `player.get${axis}()`)).toGive(value, hint);
    },
  );
}

const inTheOpen = (way: Direction): Scenario => ({ size: [7, 7], player: [3, 2], steps: [way] });

/** The directions in which the player is seen to move as it should. */
export function workingWays(game: Game): Direction[] {
  const watch = game.readable(...POSITION);
  const ways = DIRECTIONS.filter((way) =>
    watch.includes(STEPS[way][0] ? "playerX" : "playerY"),
  ).filter((way) => !slipOf(game.play(inTheOpen(way))[0], watch));
  if (ways.length === 0) throw new Failure({ problem: "The player never moves as it should." });
  return ways;
}

/** The square one step short of the edge that a direction leads to. */
function nearEdge(way: Direction, [width, height]: Square): Square {
  const squares = { north: [1, height - 2], south: [1, 1], east: [width - 2, 1], west: [1, 1] };
  return squares[way] as Square;
}

function edgeHint(game: Game, way: Direction, { before, actual }: Slip): string {
  const watch = game.readable(...POSITION);
  const size: Square = [15, 15];
  const [usual] = game.play({ size, player: nearEdge(way, size), steps: [way, way, way] });
  const hasStayed = watch.every((field) => before[field] === actual[field]);
  if (!slipOf(usual, watch)) {
    return "It stops at this edge on the 15 by 15 board. Are width and height swapped, or a size fixed in the code? Can it leave the edge again?";
  }
  return hasStayed
    ? "It stops short. Rows and columns at the edge are on the board."
    : "It steps past the edge. Do you test the square that it steps to, or the one it is on? The last column is width - 1.";
}

export const playerChecks = [
  coordinateCheck("X", 13, getterHint(2, 27)),
  coordinateCheck("Y", 27, getterHint(4, 13)),

  check(
    "player.move",
    "A player moves one square in the direction asked",
    { rule: "Player.move", needs: GETTERS },
    (game) => {
      const watch = game.readable(...POSITION);
      const walk: Scenario = { ...inTheOpen("north"), steps: ["north", "east", "east", "south"] };
      for (const scenario of [...DIRECTIONS.map(inTheOpen), walk]) {
        expect(game.play(scenario)).toFollowTheRules({
          watch,
          rule: "The player should go one square in the direction asked.",
          hint: ({ before, actual }) =>
            watch.every((field) => before[field] === actual[field])
              ? "It did not move. Is the direction spelled as in the spec, is the new position stored, and does a `break` end each case?"
              : "North is y + 1 and east is x + 1. Are two directions swapped, or is a `break` missing?",
        });
      }
    },
  ),

  check(
    "player.edge",
    "A player can reach each edge, and stops there",
    { rule: "Player.move", needs: [...GETTERS, "player.move"] },
    (game) => {
      const watch = game.readable(...POSITION);
      const ways = workingWays(game);
      const sizes: Square[] = [
        [4, 4],
        [6, 3],
        [3, 6],
        [18, 17],
      ];
      for (const size of sizes) {
        for (const way of ways) {
          const back = ways.filter(
            (other) => String(STEPS[other]) === String(STEPS[way].map((d) => -d)),
          );
          const steps = [way, way, way, ...back];
          expect(game.play({ size, player: nearEdge(way, size), steps })).toFollowTheRules({
            watch,
            rule: "The player should reach the edge, and a step beyond it should do nothing.",
            hint: (slip) => edgeHint(game, way, slip),
          });
        }
      }
      // Along an edge, and in a corner, the way is as free as anywhere.
      for (const way of ways) {
        const size: Square = STEPS[way][0] ? [2, 1] : [1, 2];
        const player = STEPS[way].map((step) => Number(step < 0)) as Square;
        expect(game.play({ size, player, steps: [way] })).toFollowTheRules({
          watch,
          rule: "The player should be able to walk along an edge.",
          hint: "Row 0 and column 0 are on the board, and so are the last ones.",
        });
      }
    },
  ),

  check(
    "player.hit",
    "A player counts its hits",
    { rule: ["Player.hit", "Player.getHits"] },
    (game) => {
      const after = (...calls: string[]): string[] => [
        ...TWO_PLAYERS,
        ...calls,
        "player.getHits()",
      ];
      const hint = "Does each call of hit() add one to the field that getHits() returns?";
      expect(game.run(...after())).toGive(0, "Does the count of hits start at 0?");
      expect(game.run(...after("player.hit();"))).toGive(1, hint);
      expect(game.run(...after("player.hit();", "player.hit();", "player.hit();"))).toGive(3, hint);
      expect(game.run(...after("other.hit();"))).toGive(0, "Is the field static?");
      if (game.runner.failed(...GETTERS, "player.move")) return;
      const steps: Scenario["steps"] = ["hit", "east", "hit"];
      expect(game.play({ ...inTheOpen("east"), steps })).toFollowTheRules({
        watch: ["hits", ...POSITION],
        rule: "A hit should not move the player, and a move should not change the hits.",
      });
    },
  ),
];
