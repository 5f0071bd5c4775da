import { Failure } from "../../../judging/harness/failure";
import { byTheRules, sameAs, type Odds, type Target } from "../../../judging/harness/odds";
import type { Feedback } from "../../../model/feedback";
import {
  at,
  DIRECTIONS,
  facing,
  find,
  kindsOnly,
  moved,
  pictureOf,
  plus,
  STEPS,
  type Square,
} from "../boards";
import { check, expect, turnOf, type Game, type Play } from "../game";
import type { Board, Direction } from "../scene";
import { askOnCrash } from "./crashes";
import { createCheck, toStringCheck } from "./new-classes";
import { pastsOf } from "./pasts";

const RULE = "Walkers";
const NEEDS_A_STEP = { rule: RULE, needs: ["putNew.walker", "walker.step"] };
const OPEN = turnOf("W", "Jg . . . / . . Wy . / . . . .");
const ANY_SIZE = "Boards come in any size: does it use a fixed one?";
const START = OPEN.actor as Square;

/** How far the walker is from where it was on another board. */
function shift(before: Board, after: Board): Square {
  const [[x0, y0], [x1, y1]] = [find(before, "W") as Square, find(after, "W") ?? [NaN, NaN]];
  return [x1 - x0, y1 - y0];
}

/** "stays", a direction, or "jumps". */
function wayOf(before: Board, after: Board): string {
  const way = String(shift(before, after));
  if (way === "0,0") return "stays";
  return DIRECTIONS.find((direction) => String(STEPS[direction]) === way) ?? "jumps";
}

const wayInTheOpen = (board: Board): string => wayOf(OPEN.board, board);

/** Every way in which a turn with room on all sides can go. It fails a walker that never moves. */
function openTurns(game: Game): Play[] {
  const plays = game.plays(OPEN, (board) => wayInTheOpen(board) !== "stays");
  if (plays.some(({ board }) => wayInTheOpen(board) !== "stays")) return plays;
  const isLost = plays.some(({ board }) => board.includes("!"));
  throw new Failure({
    problem: "Whatever numbers it draws, your walker never leaves its square.",
    hint: isLost
      ? "It changes its own x or y, but the board does not know. Which method updates both?"
      : "Is its act still empty? Can the number that it waits for ever be drawn?",
  });
}

/** The odds of each direction in the open: the rules' or, if those are missed, the walker's own. */
function openOdds(game: Game): Target {
  const twelfths = Object.fromEntries(DIRECTIONS.map((direction) => [direction, 1 / 12]));
  return sameAs(game.odds(OPEN, byTheRules({ stays: 2 / 3, ...twelfths }), wayInTheOpen));
}

/** Whatever steps the walker takes in the open, on this board it takes only those that are free. */
function expectOnlyFreeSteps(game: Game, board: Board, rule: string, hint: string): void {
  const from = find(board, "W") as Square;
  const steps = openTurns(game).map((play) => plus(from, shift(OPEN.board, play.board)));
  // Where a walker with a wrong step lands has its own check, so any empty square will do.
  const anywhere = pictureOf(board).flatMap((row, y) => row.map((_, x): Square => [x, y]));
  const free = (game.runner.failed("walker.step") ? anywhere : steps).filter(
    (to) => at(board, to) === ".",
  );
  const allowed = [board, ...free.map((to) => moved(board, from, to))];
  expect(game.plays(turnOf("W", board))).toShow(allowed, { rule, hint, kindsOnly: true });
}

/** Steps that are lost to a fault in the directions leave the likeliest way at its right odds. */
function losesStepsToDirections(game: Game): boolean {
  if (!game.runner.failed("walker.directions")) return false;
  const { expected, tolerance } = openOdds(game);
  const likeliest = Math.max(...DIRECTIONS.map((way) => expected[way]));
  return Math.abs(likeliest - 1 / 12) <= tolerance / DIRECTIONS.length;
}

function directionsQuestion(actual: Odds): string {
  const missing = DIRECTIONS.filter((way) => actual[way] === 0);
  const taken = DIRECTIONS.filter((way) => actual[way] > 0);
  if (taken.length === 1) return `It only ever goes ${taken[0]}: does the draw decide the way?`;
  if (missing.length === 0) return "Does each lead another way?";
  return `It never goes ${missing.join(" or ")}: which value stands for that?`;
}

/** Points at the lines that draw, in the turn that draws the most. */
function explain(game: Game, question: string): Omit<Feedback, "problem"> {
  const findings = game.drawSites(openTurns(game));
  const hint =
    findings.length > 2
      ? "Does each `else if` draw a new number? Draw once, and keep the result."
      : `Piece.rand includes both ends. How many values can each call return? ${question}`;
  return { findings, hint };
}

export const walkerChecks = [
  createCheck("walker"),
  toStringCheck("walker"),

  check(
    "walker.step",
    "A walker steps to a square next to it, and keeps its color",
    { rule: RULE, needs: ["putNew.walker"] },
    (game) => {
      const question = "Piece.rand includes both ends: does each value stand for a direction?";
      const open = askOnCrash(question, () => openTurns(game));
      for (const color of "yrg") {
        const board = OPEN.board.replace("Wy", `W${color}`);
        const steps = DIRECTIONS.map((way) => moved(board, START, plus(START, STEPS[way])));
        expect(color === "y" ? open : game.plays(turnOf("W", board))).toShow([board, ...steps], {
          rule: "A walker should stay, or go one square up, down, left or right, in its own color.",
          hint: (actual) =>
            [board, ...steps].map(kindsOnly).includes(kindsOnly(actual))
              ? "Only pillars change their own color."
              : "Does exactly one of x and y change, by exactly 1, and only once in a turn?",
        });
      }
    },
  ),

  check("walker.directions", "A walker goes each way equally often", NEEDS_A_STEP, (game) => {
    openTurns(game);
    const quarters = Object.fromEntries(DIRECTIONS.map((direction) => [direction, 1 / 4]));
    const odds = game.odds(OPEN, byTheRules(quarters), (board) =>
      wayInTheOpen(board) === "stays" ? undefined : wayInTheOpen(board),
    );
    expect(odds).toFitTheOdds("When yours moves, it goes", (actual) =>
      explain(game, directionsQuestion(actual)),
    );
  }),

  check(
    "walker.odds",
    "A walker tries a step one time in three",
    { rule: RULE, needs: NEEDS_A_STEP.needs },
    (game) => {
      openTurns(game);
      const odds = game.odds(OPEN, byTheRules({ moves: 1 / 3 }), (board) =>
        wayInTheOpen(board) === "stays" ? "stays" : "moves",
      );
      if (odds.actual.moves < 1 / 3 && losesStepsToDirections(game)) return;
      expect(odds).toFitTheOdds("With room on every side, yours", ({ moves }) =>
        moves > 0.98
          ? { hint: "Two times in three it should do nothing. Where does it decide that?" }
          : explain(game, "How many of them lead to a step?"),
      );
    },
  ),

  check("walker.edge", "A walker stays on the board", NEEDS_A_STEP, (game) => {
    const rule = "A step off the board should do nothing.";
    const hint = "Does it ask about the square that it steps to, before it moves?";
    const ways = openTurns(game).map(({ board }) => wayInTheOpen(board));
    for (const board of ["Wr . . / . . . / . . Jg", "Jg . . . / . . . . / . . . Wr"]) {
      askOnCrash(ANY_SIZE, () => expectOnlyFreeSteps(game, board, rule, hint));
    }
    for (const way of (["right", "down"] as const).filter((one) => ways.includes(one))) {
      const board = facing(way, `Jg ${". ".repeat(20)}Wy .`);
      const goes = (after: Board): boolean => wayOf(board, after) === way;
      const plays = game.plays(turnOf("W", board), goes);
      if (plays.some((play) => goes(play.board))) continue;
      expect(plays).toShow(facing(way, `Jg ${". ".repeat(21)}Wy`), {
        rule: "A walker should be able to step onto the last square, but yours never does here.",
        hint: `${ANY_SIZE} Are its limits off by one?`,
      });
    }
  }),

  check("walker.occupied", "A walker never steps onto another piece", NEEDS_A_STEP, (game) => {
    const rule = "A walker's step onto another piece should do nothing.";
    const hint =
      "gui.move removes whatever is in the way. Does the walker ask if the square is empty?";
    for (const board of [
      ". Jr . / Pr Wg Py / . B .",
      ". B . / Jy Wr Pg / . Py .",
      ". Pg . / B Wy Jg / . Pr .",
      "Jg . . / . Wg Wr / . Wy .",
    ]) {
      expectOnlyFreeSteps(game, board, rule, hint);
    }
  }),

  check(
    "walker.retry",
    "A walker that is blocked does not try another way",
    { rule: RULE, needs: [...NEEDS_A_STEP.needs, "walker.edge", "walker.occupied"] },
    (game) => {
      openTurns(game);
      const target = openOdds(game);
      const open = target.expected;
      // Each board leaves one way free. The others lead off the board, or onto a block.
      const boards = (direction: Direction): Board[] => [
        ...(game.runner.failed("walker.edge") ? [] : [facing(direction, "Wr . Jg")]),
        ...(game.runner.failed("walker.occupied")
          ? []
          : [moved("Jg B . / B Wr B / . B .", [2, 2], plus([1, 1], STEPS[direction]))]),
      ];
      const ways = DIRECTIONS.filter((direction) => open[direction] > 0);
      const tries = ways.flatMap((way, index) =>
        boards(way)
          .filter((_, which, all) => which === index % all.length)
          .map((board) => ({ way, board })),
      );
      if (tries.length === 0) throw new Failure({ problem: "Your walker takes no lawful step." });
      for (const { way, board } of tries) {
        const odds = game.odds(
          turnOf("W", board),
          { ...target, expected: { [way]: open[way] } },
          (after) => wayOf(board, after),
        );
        expect(odds).toFitTheOdds(`When only the way ${way} is free, yours goes`, (actual) => ({
          example: game.runner.doing().example,
          hint:
            actual[way] > open[way]
              ? "It should pick a direction without looking, and give up if that way is blocked."
              : "Does it refuse a square that is on the board and empty?",
        }));
      }
    },
  ),

  check(
    "walker.rounds",
    "A walker's odds are the same every round",
    { rule: "Odds", needs: [...NEEDS_A_STEP.needs, "walker.odds", "walker.directions"] },
    (game) => {
      for (const { when, scenario, draws } of pastsOf(openTurns(game))) {
        const odds = game.odds(scenario, openOdds(game), wayInTheOpen, draws);
        expect(odds).toFitTheOdds(`${when} your walker`, () => ({
          hint: "Does it count its turns, or remember what it drew before?",
        }));
        if (odds.drawsAhead) return;
      }
    },
  ),
];
