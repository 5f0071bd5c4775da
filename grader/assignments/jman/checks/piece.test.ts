import { playing } from "./support";

// A second piece is made each time, which catches fields that all pieces share.
const PIECE = "const piece = new AnyPiece(Piece.WALKER, 3, 7, Color.Green);";
const OTHER = "const other = new AnyPiece(Piece.PILLAR, 5, 9, Color.Yellow);";
const WORDS = ["Red", "Green", "Yellow", "White"];

describe("piece", () => {
  test(
    "piece.type: A piece knows its type",
    playing({ rule: "Piece.getType" }, (game) => {
      for (const [type, name] of ["BLOCK", "JMAN", "WALKER", "PILLAR"].entries()) {
        const make = `const piece = new AnyPiece(Piece.${name}, 5, 7, Color.Green);`;
        expect(game.run(make, OTHER, "piece.getType()")).toGive(type);
      }
    }),
  );

  test(
    "piece.x: A piece keeps its x, and setX changes it",
    playing({ rule: ["Piece.getX", "Piece.setX", "Piece.constructor"] }, (game) => {
      expect(game.run(PIECE, OTHER, "piece.getX()")).toGive(3);
      expect(game.run(PIECE, OTHER, "piece.setX(24);", "piece.getX()")).toGive(24);
      expect(game.run(PIECE, OTHER, "piece.setX(0);", "piece.getX()")).toGive(0);
    }),
  );

  test(
    "piece.y: A piece keeps its y, and setY changes it",
    playing({ rule: ["Piece.getY", "Piece.setY", "Piece.constructor"] }, (game) => {
      expect(game.run(PIECE, OTHER, "piece.getY()")).toGive(7);
      expect(game.run(PIECE, OTHER, "piece.setY(24);", "piece.getY()")).toGive(24);
      expect(game.run(PIECE, OTHER, "piece.setY(0);", "piece.getY()")).toGive(0);
    }),
  );

  test(
    "piece.color: A piece keeps its color, and setColor changes it",
    playing({ rule: ["Piece.getColor", "Piece.setColor"] }, (game) => {
      expect(game.run(PIECE, OTHER, "piece.getColor()")).toGive("green");
      for (const word of WORDS) {
        const set = `piece.setColor(Color.${word});`;
        expect(game.run(PIECE, OTHER, set, "piece.getColor()")).toGive(word.toLowerCase());
      }
    }),
  );

  test(
    "piece.colorWord: getColorWord names the piece's current color",
    playing({ rule: "Piece.getColorWord", needs: ["piece.color"] }, (game) => {
      for (const word of WORDS) {
        const make = `const piece = new AnyPiece(Piece.PILLAR, 3, 7, Color.${word});`;
        expect(game.run(make, "piece.getColorWord()")).toGive(word);
      }
      const change = ["piece.getColorWord();", "piece.setColor(Color.Red);"];
      expect(game.run(PIECE, ...change, "piece.getColorWord()")).toGive("Red");
    }),
  );

  test(
    "piece.acted: A piece knows whether it has acted",
    playing({ rule: ["Piece.hasActed", "Piece.setActed"] }, (game) => {
      const [set, clear] = ["piece.setActed(true);", "piece.setActed(false);"];
      const cases: [calls: string[], hasActed: boolean][] = [
        [[], false],
        [[set], true],
        [[set, set], true],
        [[set, clear], false],
        [[clear], false],
        [["other.setActed(true);"], false],
      ];
      for (const [calls, hasActed] of cases) {
        expect(game.run(PIECE, OTHER, ...calls, "piece.hasActed()")).toGive(hasActed);
      }
    }),
  );
});
