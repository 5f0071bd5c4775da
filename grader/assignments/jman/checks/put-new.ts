import type { Check } from "../../../judging/harness/check";
import { Failure } from "../../../judging/harness/failure";
import { byTheRules } from "../../../judging/harness/odds";
import { at, COLORS, KINDS, put } from "../boards";
import { check, expect, type Game } from "../game";
import type { Board, Scenario } from "../scene";
import { askOnCrash } from "./crashes";

const RULE = "JManGUI.putNew";
const EMPTY = ". . . / . . .";
/** The code and the check of each kind, in the order of Piece's constants. */
const CASES = [
  { code: "B", id: "putNew.block" },
  { code: "Jr", id: "putNew.jman" },
  { code: "Wr", id: "putNew.walker" },
  { code: "Pr", id: "putNew.pillar" },
].map((kind, type) => ({ ...kind, type, name: KINDS[kind.code[0]] }));
const [BLOCK, JMAN, WALKER, PILLAR] = CASES;
const NEEDS_A_CASE = { rule: RULE, needs: CASES.map(({ id }) => id) };

function putNew(board: Board, type: number, x: number, y: number): Scenario {
  // A game has its J*Man before any other piece is made.
  const withJMan = type === JMAN.type ? board : put(board, [0, 0], "Jg");
  return { board: withJMan, steps: [{ putNew: [type, x, y] }] };
}

/** The kinds that putNew makes. A guard proves nothing while it makes none. */
function workingCases(game: Game): typeof CASES {
  const working = CASES.filter(({ id }) => !game.runner.failed(id));
  if (working.length === 0) throw new Failure({ problem: "putNew creates no piece." });
  return working;
}

function placesCheck(kind: (typeof CASES)[number], more?: (game: Game) => void): Check {
  const name = kind === JMAN ? kind.name : `a ${kind.name}`;
  const needs = kind === JMAN ? ["jman.create"] : [];
  return check(kind.id, `putNew puts ${name} on the board`, { rule: RULE, needs }, (game) => {
    for (const [x, y] of [
      [2, 1],
      [1, 0],
      [0, 1],
    ]) {
      const scenario = putNew(EMPTY, kind.type, x, y);
      expect(game.plays(scenario)).toShow(put(scenario.board, [x, y], kind.code), {
        rule: `putNew should put ${name} on square (${x}, ${y}), and change nothing else.`,
        kindsOnly: true,
        hint: (board) => {
          if (board === scenario.board) return `Has putNew a case for ${name} that stores it?`;
          if (at(board, [x, y]) === ".") return "The board is indexed by x first, then y.";
          return "Which type does the new piece pass to super? Does one case run on into the next?";
        },
      });
    }
    more?.(game);
  });
}

export const putNewChecks = [
  placesCheck(JMAN, (game) => {
    const lines = ["const gui = new JManGUI(3, 2, 0, 0, 0);"];
    const isRecorded = "gui.getJMan() instanceof JMan && gui.getJMan() === gui.pieceAt(0, 0)";
    expect(game.run(...lines, isRecorded)).toGive(
      true,
      "The field `jman` has to refer to the very piece that is on the board.",
    );
  }),
  placesCheck(BLOCK),
  placesCheck(PILLAR),
  placesCheck(WALKER),

  check("putNew.occupied", "putNew leaves an occupied square alone", NEEDS_A_CASE, (game) => {
    const hint = "Does putNew ask whether the square is empty, before it does anything else?";
    for (const { type } of workingCases(game)) {
      for (const occupant of ["B", "Wy", "Pg"]) {
        const scenario = putNew(`. ${occupant}`, type, 1, 0);
        const rule = "putNew should do nothing when the square is taken.";
        expect(game.plays(scenario)).toShow(scenario.board, { rule, hint });
      }
      const make = ["const gui = new JManGUI(3, 2, 0, 0, 0);", "const first = gui.pieceAt(0, 0);"];
      if (type === JMAN.type || game.runner.failed(JMAN.id)) continue;
      const again = `gui.putNew(Piece.${CASES[type].name.toUpperCase()}, 0, 0);`;
      expect(game.run(...make, again, "gui.pieceAt(0, 0) === first")).toGive(true, hint);
    }
  }),

  check("putNew.offBoard", "putNew does nothing off the board", NEEDS_A_CASE, (game) => {
    const hint = "Does putNew ask whether the square is on the board, before it uses it?";
    for (const { type, name } of workingCases(game)) {
      const constant = name.replace("*", "").toUpperCase();
      for (const square of ["3, 0", "0, 2", "-1, 0", "0, -1"]) {
        const lines = ["const gui = emptyGame(3, 2);", `gui.putNew(Piece.${constant}, ${square});`];
        const isUntouched = `gui.pieceAt(${square}) === null && gui.getJMan() === null`;
        expect(askOnCrash(hint, () => game.run(...lines, isUntouched))).toGive(true, hint);
      }
      const scenario = putNew(EMPTY, type, 3, 2);
      const rule = "putNew should do nothing when the square is off the board.";
      expect(game.plays(scenario)).toShow(scenario.board, { rule, hint });
    }
  }),

  check("putNew.colors", "New pieces get each color equally often", NEEDS_A_CASE, (game) => {
    const colored = workingCases(game).filter((kind) => kind !== BLOCK);
    if (colored.length === 0) throw new Failure({ problem: "putNew creates no colored piece." });
    for (const kind of colored) {
      // A constructor that loses the color has its own check.
      if (kind === JMAN && game.runner.failed("jman.colorCode")) continue;
      const scenario = putNew(". .", kind.type, 1, 0);
      const plays = game.plays(scenario);
      const thirds = byTheRules({ red: 1 / 3, green: 1 / 3, yellow: 1 / 3 });
      const colorOf = (board: Board): string => COLORS[at(board, [1, 0])?.[1] ?? ""] ?? "other";
      expect(game.odds(scenario, thirds, colorOf)).toFitTheOdds(
        `A new ${kind.name} is`,
        (actual) => ({
          findings: game.drawSites(plays),
          hint: Object.values(actual).includes(1)
            ? "It always gets the same color. Is a color drawn, and does the constructor pass it on?"
            : "Piece.rand includes both ends. Is there one draw, with one value for each color?",
        }),
      );
      expect(plays).toShow(
        Object.keys(COLORS).flatMap((color) =>
          ["", "!"].map((mark) => put(scenario.board, [1, 0], kind.code[0] + color + mark)),
        ),
        { rule: `A new ${kind.name} should always be red, green or yellow.` },
      );
    }
  }),
];
