import { sameAs, type Measurement, type OddsTarget } from "../../../judging/harness/odds";
import {
  at,
  colorOf,
  COLORS,
  emptyBoard,
  find,
  moved,
  nearEveryEdge,
  pictureOf,
  plus,
  put,
  shiftOf,
  squaresOf,
  type Square,
} from "../boards";
import { afterTurns, type Game, type Play } from "../game";
import { inWords } from "../in-words";
import { EDGE_RULE, evenly, IS_DIAGONAL, RULES, targetOf } from "../rules";
import type { Board, Scenario } from "../scene";
import { describesItself, knowsItsSquare } from "./new-classes";
import { byTheRules, playing, turnOf, unlessFailed } from "./support";
import { expectSameOdds, walkerInTheOpen, walkerTurns, wayOf, WAYS } from "../turns";
import { expectLawfulGames } from "./whole-games";

const rule = "Walkers";
const needs = ["putNew.walker", "walker.step"];
const EACH_WAY = { stays: 1 - RULES.walkerOdds, ...evenly(WAYS, RULES.walkerOdds) };

/** Walkers near each edge, with J*Man farthest away. If edges wrap, that makes him a neighbor. */
const EDGES = nearEveryEdge("W").flatMap((board) => {
  const [x, y] = find(board, "W") as Square;
  const distance = ([a, b]: Square): number => Math.abs(a - x) + Math.abs(b - y);
  const farthest = squaresOf(board).toSorted((a, b) => distance(b) - distance(a));
  return farthest.slice(0, RULES.wraps ? 2 : 1).map((square) => put(board, square, "Jg"));
});

/** Takes a 3 by 3 board written for straight steps. For diagonal steps, turns it by 45 degrees. */
function turned(board: Board): Board {
  const [a, b, c, d, e, f, g, h, i] = pictureOf(board).flat();
  return IS_DIAGONAL ? `${d} ${a} ${b} / ${g} ${e} ${c} / ${h} ${i} ${f}` : board;
}

const inTheMiddle = (board: Board): Scenario => ({ ...turnOf("W", turned(board)), actor: [1, 1] });

/** Together, these boards put each kind of piece on each side of a walker of each color. */
const CROWDS = [
  ". Jr . / Pr Wg Py / . B .",
  ". B . / Jy Wr Pg / . Py .",
  ". Pg . / B Wy Jg / . Pr .",
  ". Py . / Pg Wr B / . Jg .",
  "Jg . . / . Wg Wr / . Wy .",
  "Jg Wg . / Wy Wr . / . . .",
].map(inTheMiddle);

/** The same scenario inside a ring of empty squares, so that no edge is near. */
function padded({ board, actor, steps }: Scenario): Scenario {
  const rows = board.split(" / ").map((row) => `. ${row} .`);
  const ring = rows[0].replace(/\S+/g, ".");
  return { board: [ring, ...rows, ring].join(" / "), actor: plus(actor as Square, [1, 1]), steps };
}

/** Allows a step to any empty square, since another check judges where a walker lands. */
function anyFreeSquare({ before, scenario }: Play): Board[] {
  const free = squaresOf(before).filter((square) => at(before, square) === ".");
  return [before, ...free.map((to) => moved(before, scenario.actor as Square, to))];
}

/** The board after a step, if that way is free. */
function afterStep(board: Board, way: string): Board | undefined {
  const from = find(board, "W") as Square;
  const to = targetOf(board, from, RULES.walkerSteps[way]);
  return at(board, to) === "." ? moved(board, from, to) : undefined;
}

/** The walker's odds in the open, measured in the first color in which it moves. */
function openOdds(game: Game): Measurement {
  return game.odds(walkerTurns(game)[0].scenario, byTheRules(EACH_WAY), wayOf);
}

/** Expects the target's odds in the first color in which the walker moves, and then in `others`. */
function expectOdds(
  game: Game,
  target: OddsTarget,
  classify: (way: string) => string | undefined,
  lead: (walker: string) => string,
  others = "",
): void {
  const measure = (colors?: string, like?: Measurement): Measurement =>
    game.odds(walkerTurns(game, colors)[0].scenario, { ...target, like }, (after, before) =>
      classify(wayOf(after, before)),
    );
  const first = measure();
  expect(first).toFitTheOdds(lead("yours"));
  for (const color of others) {
    expect(measure(color, first)).toFitTheOdds(lead(`your ${COLORS[color]} walker`));
  }
}

function expectEvenDirections(game: Game, others?: string): void {
  const moves = (way: string): string | undefined => (way === "stays" ? undefined : way);
  expectOdds(game, byTheRules(evenly(WAYS)), moves, (who) => `When ${who} moves, it goes`, others);
}

/** @param least - the lowest odds of a step to accept */
function expectOddsOfAStep(game: Game, others?: string, least = RULES.walkerOdds): void {
  const target = {
    ...byTheRules({ moves: RULES.walkerOdds }),
    accepted: { moves: [least, RULES.walkerOdds] as Square },
  };
  const moves = (way: string): string => (way === "stays" ? way : "moves");
  expectOdds(game, target, moves, (who) => `With room on every side, ${who}`, others);
}

/** On a board that leaves one way free, the walker goes that way no more often than in the open. */
function expectNoRetry(game: Game, boardFor: (way: string, code: string) => Board): void {
  const open = openOdds(game);
  const code = `W${colorOf("W", walkerTurns(game)[0].before)}`;
  // Uneven directions are charged elsewhere, so here any way may be as likely as the likeliest.
  const { accepted = {} } = sameAs(open);
  const most = Math.max(...WAYS.map((way) => accepted[way]?.[1] ?? open.expected[way]));
  for (const way of WAYS.filter((way) => open.actual[way] > 0)) {
    const range: Square = [accepted[way]?.[0] ?? open.expected[way], most];
    const target = {
      ...byTheRules({ [way]: open.expected[way] }),
      accepted: { [way]: range },
      like: open,
    };
    const odds = game.odds(turnOf("W", boardFor(way, code)), target, wayOf);
    expect(odds).toFitTheOdds(`When only the way ${way} is free, yours goes`, game.runner.doing());
  }
}

/** A board whose edges leave a walker only one way to go. */
function inACorner(way: string, code: string): Board {
  const step = RULES.walkerSteps[way];
  const end = (sign: number): Square => step.map((d) => Math.abs(d) + sign * d) as Square;
  const board = emptyBoard(...(step.map((d) => 1 + 2 * Math.abs(d)) as Square));
  return put(put(board, end(-1), code), end(1), "Jg");
}

/** A board with room for the walker to repeat a play's step `turns` times. */
function lane(turns: number, { before, board }: Play): Scenario {
  const shift = shiftOf("W", before, board);
  const size = shift.map((step) => 5 + turns * Math.abs(step)) as Square;
  const start = shift.map((step) => 2 + turns * Math.max(0, -step)) as Square;
  return turnOf(
    "W",
    put(put(emptyBoard(...size), [0, 0], "Jg"), start, `W${colorOf("W", before)}`),
  );
}

describe("walker", () => {
  test("walker.create: A new walker knows its square", knowsItsSquare("walker"));

  test(
    "walker.toString: A walker's toString gives its kind and position",
    describesItself("walker"),
  );

  test(
    "walker.step: A walker steps to a square next to it, and keeps its color",
    playing({ rule, needs: ["putNew.walker"] }, (game) => {
      const claim = {
        rule: `A walker should stay, or go one square ${WAYS.slice(0, -1).join(", ")} or ${WAYS.at(-1)}, in its own color.`,
      };
      const turns = walkerTurns(game);
      for (const color of "yrg") expect(walkerTurns(game, color)).toBeLawful(claim);
      // A second and a third step start from where the one before ended.
      const runs = turns.flatMap(({ draws }) =>
        [1, 2].flatMap((count) =>
          game.playsLike(
            turns,
            afterTurns(count, walkerInTheOpen("y", 4)),
            new Array(count).fill(draws[1]),
          ),
        ),
      );
      expect(runs).toBeLawful(claim);
    }),
  );

  test(
    "walker.directions: A walker goes each way equally often",
    playing(
      { rule, needs },
      expectEvenDirections,
      unlessFailed(["walker.step"], (game) => expectEvenDirections(game, "rg")),
    ),
  );

  test(
    `walker.odds: A walker tries a step ${inWords(RULES.walkerOdds)}`,
    playing(
      { rule, needs },
      unlessFailed(["walker.directions"], expectOddsOfAStep),
      unlessFailed(["walker.step", "walker.directions"], (game) => expectOddsOfAStep(game, "rg")),
      (game) => {
        // Wrong directions may lose steps, so accept lower odds if the likeliest way has the right
        // odds.
        const { actual } = openOdds(game);
        const likeliest = Math.max(...WAYS.map((way) => actual[way])) / (1 - actual.stays);
        expectOddsOfAStep(
          game,
          undefined,
          Math.min(RULES.walkerOdds, RULES.walkerOdds / WAYS.length / likeliest),
        );
      },
    ),
  );

  test(
    `walker.edge: A walker ${RULES.wraps ? "wraps around the edges" : "stays on the board"}`,
    playing(
      { rule, needs },
      (game) => {
        const turns = walkerTurns(game);
        const plays = EDGES.flatMap((board) => game.playsLike(turns, turnOf("W", board)));
        expect(plays).toShow(anyFreeSquare, {
          rule: EDGE_RULE,
          kindsOnly: true,
        });
      },
      unlessFailed(["walker.step"], (game) => {
        const turns = walkerTurns(game);
        const ways = WAYS.filter((way) =>
          turns.some(({ board, before }) => wayOf(board, before) === way),
        );
        const plays = EDGES.map((board) => game.playsLike(turns, turnOf("W", board)));
        expect(plays.flat()).toBeLawful({ rule: EDGE_RULE });
        for (const [index, board] of EDGES.entries()) {
          for (const wanted of ways.flatMap((way) => afterStep(board, way) ?? [])) {
            if (plays[index].some((play) => play.board === wanted)) continue;
            const all = game.plays(turnOf("W", board), (after) => after === wanted);
            expect(all.find((play) => play.board === wanted) ?? all).toShow(wanted, {
              rule: `A walker should be able to step onto any empty square, ${RULES.wraps ? "across an edge too, " : ""}but yours never takes this step.`,
            });
          }
        }
      }),
    ),
  );

  test(
    "walker.occupied: A walker never steps onto another piece",
    playing({ rule, needs }, (game) => {
      const turns = walkerTurns(game);
      const plays = CROWDS.flatMap((crowd) => game.playsLike(turns, padded(crowd)));
      expect(plays).toShow(anyFreeSquare, {
        rule: "A walker's step onto another piece should do nothing.",
        kindsOnly: true,
      });
    }),
  );

  test(
    "walker.retry: A walker that is blocked does not try another way",
    playing(
      { rule, needs },
      walkerTurns,
      unlessFailed(["walker.step", "walker.occupied"], (game) =>
        expectNoRetry(game, (way, code) => {
          const walled = padded(inTheMiddle(`Jg B . / B ${code} B / . B .`));
          return put(walled.board, plus(walled.actor as Square, RULES.walkerSteps[way]), ".");
        }),
      ),
      unlessFailed(["walker.step", "walker.edge"], (game) => expectNoRetry(game, inACorner)),
    ),
  );

  test(
    "walker.rounds: A walker's odds are the same every round",
    playing(
      { rule: "Odds", needs: [...needs, "walker.odds", "walker.directions"] },
      walkerTurns,
      unlessFailed(["walker.step"], (game) =>
        expectSameOdds(game, {
          turns: walkerTurns(game),
          scenarioFor: lane,
          target: byTheRules(EACH_WAY),
          classify: wayOf,
          lead: "your walker",
        }),
      ),
    ),
  );

  test(
    "walker.games: Whole games show no other fault of walkers",
    playing(
      { rule, needs },
      walkerTurns,
      unlessFailed(
        ["step", "directions", "odds", "edge", "occupied", "rounds"].map(
          (name) => `walker.${name}`,
        ),
        (game) => expectLawfulGames(game, "W"),
      ),
    ),
  );
});
