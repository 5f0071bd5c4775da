import type { Check } from "../../../judging/harness/check";
import { check, expect } from "../game";

// A second piece is made each time, which catches fields that all pieces share.
const TWO_PIECES = [
  "const piece = new AnyPiece(Piece.WALKER, 3, 7, Color.Green);",
  "const other = new AnyPiece(Piece.PILLAR, 5, 9, Color.Yellow);",
];
const STORED = "Does the constructor store this parameter in a field of this piece (`this.`)?";
const SET = "Does the setter store its parameter in the field that the getter returns?";
const COLOR_WORDS = ["Red", "Green", "Yellow", "White"];

function coordinateCheck(axis: "X" | "Y", first: number): Check {
  const name = axis.toLowerCase();
  const title = `A piece keeps its ${name}, and set${axis} changes it`;
  return check(
    `piece.${name}`,
    title,
    { rule: [`Piece.get${axis}`, `Piece.set${axis}`, "Piece.constructor"] },
    (game) => {
      const get = `piece.get${axis}()`;
      expect(game.run(...TWO_PIECES, get)).toGive(first, STORED);
      expect(game.run(...TWO_PIECES, `piece.set${axis}(24);`, get)).toGive(24, SET);
      expect(game.run(...TWO_PIECES, `piece.set${axis}(0);`, get)).toGive(0, SET);
    },
  );
}

function colorWordHint(word: string): (shown: string) => string {
  return (shown) => {
    const raw = `"${word.toLowerCase()}"`;
    if (shown === raw) return "That is the Color's own value. Look at the letter case in the spec.";
    if (shown.toLowerCase() === raw) return "In the spec, only the first letter is a capital.";
    return word === "White"
      ? "Blocks are white. Does white have a word too?"
      : "Is each color's word right?";
  };
}

export const pieceChecks = [
  check("piece.type", "A piece knows its type", { rule: "Piece.getType" }, (game) => {
    for (const [type, name] of ["BLOCK", "JMAN", "WALKER", "PILLAR"].entries()) {
      const make = `const piece = new AnyPiece(Piece.${name}, 5, 7, Color.Green);`;
      expect(game.run(make, TWO_PIECES[1], "piece.getType()")).toGive(type, STORED);
    }
  }),

  coordinateCheck("X", 3),
  coordinateCheck("Y", 7),

  check(
    "piece.color",
    "A piece keeps its color, and setColor changes it",
    { rule: ["Piece.getColor", "Piece.setColor"] },
    (game) => {
      expect(game.run(...TWO_PIECES, "piece.getColor()")).toGive("green", STORED);
      for (const word of COLOR_WORDS) {
        const set = `piece.setColor(Color.${word});`;
        expect(game.run(...TWO_PIECES, set, "piece.getColor()")).toGive(word.toLowerCase(), SET);
      }
    },
  ),

  check(
    "piece.colorWord",
    "getColorWord names the piece's current color",
    { rule: "Piece.getColorWord", needs: ["piece.color"] },
    (game) => {
      for (const word of COLOR_WORDS) {
        const make = `const piece = new AnyPiece(Piece.PILLAR, 3, 7, Color.${word});`;
        expect(game.run(make, "piece.getColorWord()")).toGive(word, colorWordHint(word));
      }
      const lines = [TWO_PIECES[0], "piece.getColorWord();", "piece.setColor(Color.Red);"];
      expect(game.run(...lines, "piece.getColorWord()")).toGive(
        "Red",
        "Is the word worked out once, and then kept after the color has changed?",
      );
    },
  ),

  check(
    "piece.acted",
    "A piece knows whether it has acted",
    { rule: ["Piece.hasActed", "Piece.setActed"] },
    (game) => {
      const after = (...calls: string[]): string[] => [...TWO_PIECES, ...calls, "piece.hasActed()"];
      expect(game.run(...after())).toGive(false, "A new piece has not acted yet.");
      expect(game.run(...after("piece.setActed(true);"))).toGive(true, SET);
      expect(game.run(...after("piece.setActed(true);", "piece.setActed(true);"))).toGive(
        true,
        SET,
      );
      expect(game.run(...after("piece.setActed(true);", "piece.setActed(false);"))).toGive(
        false,
        "A flag that is stuck on true freezes the game. Does setActed use its parameter?",
      );
      expect(game.run(...after("piece.setActed(false);"))).toGive(false, SET);
      expect(game.run(...after("other.setActed(true);"))).toGive(false, "Is the field static?");
    },
  ),
];
