import { constantOf, KINDS, NEW_KINDS } from "../../../../starter/jman/view/kinds";
import type { TestBody } from "../../../judging/harness/session";
import type { Draws } from "../../../judging/sandbox/protocol";
import { at, COLORS, emptyBoard, LETTERS, put, type Square } from "../boards";
import type { Game } from "../game";
import { evenly } from "../rules";
import type { Board, Scenario } from "../scene";
import { byTheRules, playing, unlessFailed } from "./support";

const rule = "JManGUI.putNew";

const ALL = KINDS.map((kind, type) => ({
  ...kind,
  type,
  code: kind.letter + (kind.isColored ? "r" : ""),
  constant: constantOf(kind),
  id: `putNew.${constantOf(kind).toLowerCase()}`,
}));
type Kind = (typeof ALL)[number];

const called = (name: string): Kind => ALL.find((kind) => kind.name === name) as Kind;
const JMAN = called("J*Man");

function putNew(kind: Kind, board: Board, [x, y]: Square): Scenario {
  // A game has its J*Man before any other piece is made.
  const start = kind === JMAN ? board : put(board, [0, 0], "Jg");
  return { board: start, steps: [{ putNew: [kind.type, x, y] }] };
}

/** Each board on which a new piece of a kind stands on a square, in one of these colors. */
function placed({ code }: Kind, board: Board, square: Square, colors: string[]): Board[] {
  // A piece that loses its position has a check of its own.
  const codes = colors.flatMap((color) => [code[0] + color, `${code[0] + color}!`]);
  return codes.map((one) => put(board, square, one));
}

/** The default square is away from the edges, so that a wrong bounds test does not fail this. */
function expectPlaced(
  game: Game,
  kind: Kind,
  board = emptyBoard(4, 4),
  square: Square = [1, 2],
  fixed?: Draws,
): void {
  const scenario = putNew(kind, board, square);
  const anyColor = [...new Set([kind.code.slice(1), ...LETTERS, "", "?"])];
  expect(game.plays(scenario, fixed)).toShow(placed(kind, scenario.board, square, anyColor), {
    rule: `putNew should put ${kind === JMAN ? "" : "a "}${kind.name} on square (${square.join(", ")}), and change nothing else.`,
  });
}

/** The same for a piece that is not J*Man, and so must not be recorded as him. */
function expectPlacedApart(game: Game, kind: Kind): void {
  expectPlaced(game, kind);
  const lines = ["const gui = emptyGame(4, 4);", `gui.putNew(Piece.${kind.constant}, 1, 2);`];
  expect(game.run(...lines, "gui.getJMan() === null")).toGive(true);
}

/** Tries the far ends of a wide and a tall board. */
function expectPlacedAtEdges(game: Game, kind: Kind): void {
  const corners: [width: number, height: number, ...Square][] = [
    [23, 1, 22, 0],
    [1, 23, 0, 22],
  ];
  if (kind === JMAN) corners.push([3, 2, 0, 0]);
  for (const [width, height, ...square] of corners)
    expectPlaced(game, kind, emptyBoard(width, height), square, [[]]);
}

/** A check with a part for each kind. A part is skipped if putNew cannot make that kind. */
function forEach(
  kinds: Kind[],
  part: (game: Game, kind: Kind) => void,
  also: Record<string, string> = {},
): TestBody {
  const parts = kinds.map((kind) =>
    unlessFailed([kind.id, also[kind.id] ?? []].flat(), (game: Game) => part(game, kind)),
  );
  return playing({ rule }, ...parts);
}

describe("putNew", () => {
  test(
    "putNew.jman: putNew puts J*Man on the board",
    playing({ rule, needs: ["jman.create"] }, (game) => {
      expectPlaced(game, JMAN);
      const isRecorded = "gui.getJMan() instanceof JMan && gui.getJMan() === gui.pieceAt(1, 2)";
      const lines = ["const gui = emptyGame(4, 4);", "gui.putNew(Piece.JMAN, 1, 2);"];
      expect(game.run(...lines, isRecorded)).toGive(true);
    }),
  );

  for (const kind of NEW_KINDS.map(({ name }) => called(name))) {
    test(
      `${kind.id}: putNew puts a ${kind.name} on the board`,
      playing({ rule }, (game) => expectPlacedApart(game, kind)),
    );
  }

  test(
    "putNew.occupied: putNew leaves an occupied square alone",
    forEach(ALL, (game, kind) => {
      const row = put(". B Wy Pg", [0, 0], kind === JMAN ? "." : "Jg");
      const plays = [1, 2, 3].flatMap((x) => game.plays(putNew(kind, row, [x, 0]), [[]]));
      expect(plays).toShow(row, { rule: "putNew should do nothing when the square is taken." });
      const occupant = `const first = new AnyPiece(Piece.${kind === JMAN ? "BLOCK" : "JMAN"}, 1, 1, Color.Red);`;
      const lines = [
        "const gui = emptyGame(3, 2);",
        occupant,
        "gui.board[1][1] = first;",
        `gui.putNew(Piece.${kind.constant}, 1, 1);`,
      ];
      expect(game.run(...lines, "gui.pieceAt(1, 1) === first && gui.getJMan() === null")).toGive(
        true,
      );
    }),
  );

  test(
    "putNew.offBoard: putNew works up to the edges, and does nothing off the board",
    forEach(ALL, (game, kind) => {
      const tries = ["3, 0", "0, 2", "-1, 0", "0, -1"].map((square) =>
        game.run(
          "const gui = emptyGame(3, 2);",
          `gui.putNew(Piece.${kind.constant}, ${square});`,
          `gui.pieceAt(${square}) === null && gui.getJMan() === null && gui.board.flat().every((piece) => !piece)`,
        ),
      );
      expect(tries).toGive(true);
      expectPlacedAtEdges(game, kind);
    }),
  );

  test(
    "putNew.colors: New pieces get each color equally often",
    forEach(
      ALL.filter(({ isColored }) => isColored),
      (game, kind) => {
        const scenario = putNew(kind, emptyBoard(3, 3), [1, 1]);
        const plays = game.plays(scenario);
        const colorOn = (board: Board): string => COLORS[at(board, [1, 1])?.[1] ?? ""] ?? "other";
        const odds = game.odds(scenario, byTheRules(evenly(Object.values(COLORS))), colorOn);
        expect(odds).toFitTheOdds(`A new ${kind.name} is`);
        expect(plays).toShow(placed(kind, scenario.board, [1, 1], LETTERS), {
          rule: `A new ${kind.name} should always be red, green or yellow.`,
        });
      },
      { [JMAN.id]: "jman.colorCode" },
    ),
  );
});
