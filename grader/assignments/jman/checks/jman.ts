import { Failure } from "../../../judging/harness/failure";
import { COLORS, DIRECTIONS, facing, kindsOnly, moved, plus, STEPS } from "../boards";
import { check, expect, type Game } from "../game";
import { PREY } from "../rules";
import type { Board, Direction } from "../scene";
import { askOnCrash } from "./crashes";

const RULE = "JMan.act";
const NEEDS_A_STEP = { rule: RULE, needs: ["jman.step"] };
const LETTERS = Object.keys(COLORS);
const OPEN = ". . . . / . . Jg . / . . . .";
const afterStep = (way: Direction): Board => moved(OPEN, [2, 1], plus([2, 1], STEPS[way]));

function steps(game: Game, way: Direction): boolean {
  return game.step(OPEN, way).every(({ board }) => kindsOnly(board) === kindsOnly(afterStep(way)));
}

/** The ways in which he steps or, failing that, captures. Staying put proves nothing without one. */
function workingWays(game: Game): Direction[] {
  const stepping = DIRECTIONS.filter((way) => steps(game, way));
  const ways =
    stepping.length > 0 ? stepping : DIRECTIONS.filter((way) => captures(game, way, "g", "Wr"));
  if (ways.length === 0) throw new Failure({ problem: "J*Man never steps as he should." });
  return ways;
}

/** Every meeting of J*Man with a walker or pillar, spread over the directions that work. */
function meetings(ways: Direction[]): { way: Direction; mine: string; other: string }[] {
  const pairs = LETTERS.flatMap((mine) =>
    [..."WP"].flatMap((kind) => LETTERS.map((color) => ({ mine, other: kind + color }))),
  );
  const captures = pairs.filter(({ mine, other }) => PREY[mine] === other[1]);
  const refusals = pairs.filter((pair) => !captures.includes(pair));
  return [...captures, ...refusals].map((pair, i) => ({ ...pair, way: ways[i % ways.length] }));
}

function captures(game: Game, way: Direction, mine: string, other: string): boolean {
  const plays = game.step(facing(way, `J${mine} ${other}`), way);
  return plays.every(({ board }) => kindsOnly(board) === facing(way, ". J"));
}

function captureHint(game: Game, way: Direction): string {
  const taken = [..."rgy"].filter((color) => captures(game, way, "g", `W${color}`)).join("");
  const hints: Record<string, string> = {
    "": "He captures nothing. Does he ask about the piece in his way? Has each call its ()?",
    y: "Is the cycle the wrong way around? Which color is his, and which the other piece's?",
    gy: "He captures exactly what he should not. Is the test negated?",
    rgy: "He captures everything. Is the test of the colors called, with its (), and used?",
  };
  if (taken.includes("r") !== captures(game, way, "g", "Pr")) {
    return "He treats walkers and pillars alike: only the color counts. Does your test ask for a type?";
  }
  return hints[taken] ?? "Compare each of the three pairs of colors with the rule.";
}

export const jmanConstructorChecks = [
  check(
    "jman.create",
    "J*Man's constructor takes a Color",
    { rule: "JMan.constructor" },
    (game) => {
      const hint = "Look at the four values that the constructor passes to super(...).";
      const make = (color: string): string => `const jman = new JMan(3, 7, Color.${color});`;
      expect(game.run(make("Red"), "jman.getType() === Piece.JMAN")).toGive(true, hint);
      expect(game.run(make("Red"), "jman.getX()")).toGive(3, hint);
      expect(game.run(make("Red"), "jman.getY()")).toGive(7, hint);
      for (const word of ["Red", "Green", "Yellow"]) {
        expect(game.run(make(word), "jman.getColor()")).toGive(word.toLowerCase(), hint);
      }
    },
  ),

  check(
    "jman.colorCode",
    "J*Man's constructor takes 0, 1 or 2 for a color",
    { rule: "JMan.constructor", needs: ["jman.create"] },
    (game) => {
      for (const [code, color] of ["red", "green", "yellow"].entries()) {
        expect(game.run(`const jman = new JMan(3, 7, ${code});`, "jman.getColor()")).toGive(
          color,
          "Compare your numbers with the spec's. `typeof` tells a number from a Color.",
        );
      }
      if (game.runner.failed("jman.create")) return;
      const isPlaced = "jman.getType() === Piece.JMAN && jman.getX() === 3 && jman.getY() === 7";
      expect(game.run("const jman = new JMan(3, 7, 1);", isPlaced)).toGive(true);
    },
  ),
];

export const jmanChecks = [
  check("jman.step", "J*Man steps onto an empty square", { rule: RULE }, (game) => {
    for (const [index, way] of DIRECTIONS.entries()) {
      for (const color of [LETTERS[index % 3], LETTERS[(index + 1) % 3]]) {
        const [before, after] = [OPEN, afterStep(way)].map((board) => board.replace("g", color));
        expect(game.step(before, way)).toShow(after, {
          rule: `He should go one square ${way}, and keep his color.`,
          hint: (board) => {
            if (board === before) {
              return "Is his act still empty? If not, what does it do when there is no piece on the square?";
            }
            if (kindsOnly(board) === kindsOnly(after)) return "Only a capture changes his color.";
            return "x grows to the right, and y grows downward. Does one case run on into the next?";
          },
        });
      }
    }
  }),

  check("jman.edge", "J*Man can reach each edge, and stops there", NEEDS_A_STEP, (game) => {
    for (const way of workingWays(game)) {
      const atEdge = askOnCrash("Boards come in any size.", () =>
        game.step(facing(way, ". Jr"), way),
      );
      expect(atEdge).toShow(facing(way, ". Jr"), {
        rule: "A step off the board should do nothing.",
        hint: "Does he ask whether the square that he steps to is on the board?",
      });
      if (!steps(game, way)) continue;
      for (const behind of ["", ". ".repeat(21)]) {
        expect(game.step(facing(way, `${behind}Jr .`), way)).toShow(facing(way, `${behind}. Jr`), {
          rule: "He should be able to step onto the last square.",
          hint: "Boards come in any size, and need not be square. Ask the game what is on it.",
          kindsOnly: true,
        });
      }
    }
  }),

  check("jman.block", "J*Man never captures a block", NEEDS_A_STEP, (game) => {
    for (const way of workingWays(game)) {
      for (const color of LETTERS) {
        const board = facing(way, `J${color} B .`);
        const hint = "What does your test for a capture say about a white piece?";
        expect(askOnCrash(hint, () => game.step(board, way))).toShow(board, {
          rule: "A step onto a block should do nothing.",
          hint,
        });
      }
    }
  }),

  check(
    "jman.capture",
    "J*Man captures the right color, and no other",
    { rule: "Capturing", needs: ["jman.step"] },
    (game) => {
      for (const { way, mine, other } of meetings(workingWays(game))) {
        const before = facing(way, `J${mine} ${other}`);
        const isPrey = PREY[mine] === other[1];
        const who = `A ${COLORS[mine]} J*Man`;
        expect(game.step(before, way)).toShow(isPrey ? facing(way, `. J${other[1]}`) : before, {
          rule: `${who} should ${isPrey ? "" : "not "}capture a ${COLORS[other[1]]} piece.`,
          hint: () => captureHint(game, way),
          kindsOnly: true,
        });
      }
    },
  ),

  check(
    "jman.recolor",
    "J*Man takes the color of what he captures",
    { rule: "Capturing", needs: ["jman.step", "jman.capture"] },
    (game) => {
      // Which colors he captures has its own check, so his own captures count here.
      const all = meetings(workingWays(game));
      const taken = all.filter(({ way, mine, other }) => captures(game, way, mine, other));
      if (taken.length === 0) throw new Failure({ problem: "J*Man never captures anything." });
      for (const meeting of all) {
        const { way, mine, other } = meeting;
        const before = facing(way, `J${mine} ${other}`);
        const isTaken = taken.includes(meeting);
        expect(game.step(before, way)).toShow(isTaken ? facing(way, `. J${other[1]}`) : before, {
          rule: isTaken
            ? "He should take the color of the piece that he captures."
            : "No color should change when he captures nothing.",
          hint: isTaken
            ? "If he keeps his own color: does he set it, and read the piece's before the move removes the piece?"
            : "Does he change color before he knows that he can capture?",
        });
      }
    },
  ),
];
