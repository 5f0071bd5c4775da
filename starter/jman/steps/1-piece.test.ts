// Step 1: Piece and JMan's constructors
import { Color } from "../src/Color";
import { JMan } from "../src/JMan";
import { Piece } from "../src/Piece";

// Piece is abstract, so testing it takes a subclass.
class TestPiece extends Piece {
  act(): void {}
}

// Checks: piece.type, piece.x, piece.y, piece.color
test("a new piece knows its type, position and color", () => {
  const piece = new TestPiece(Piece.PILLAR, 3, 5, Color.Green);
  expect(piece.getType()).toBe(Piece.PILLAR);
  expect(piece.getX()).toBe(3);
  expect(piece.getY()).toBe(5);
  expect(piece.getColor()).toBe(Color.Green);
});

// Checks: piece.x, piece.y, piece.color
test("setX, setY and setColor change what the getters return", () => {
  const piece = new TestPiece(Piece.WALKER, 3, 5, Color.Green);
  piece.setX(8);
  piece.setY(1);
  piece.setColor(Color.Red);
  expect(piece.getX()).toBe(8);
  expect(piece.getY()).toBe(1);
  expect(piece.getColor()).toBe(Color.Red);
});

// Checks: piece.colorWord
test.each([
  [Color.Red, "Red"],
  [Color.Green, "Green"],
  [Color.Yellow, "Yellow"],
  [Color.White, "White"],
])("getColorWord of a %s piece is %p", (color, word) => {
  const type = color === Color.White ? Piece.BLOCK : Piece.PILLAR;
  expect(new TestPiece(type, 0, 0, color).getColorWord()).toBe(word);
});

// Checks: piece.acted
test("hasActed starts as false, and follows setActed", () => {
  const piece = new TestPiece(Piece.WALKER, 0, 0, Color.Red);
  expect(piece.hasActed()).toBe(false);
  piece.setActed(true);
  expect(piece.hasActed()).toBe(true);
  piece.setActed(false);
  expect(piece.hasActed()).toBe(false);
});

// Checks: jman.create
test("new JMan(4, 2, Color.Yellow) is a yellow J*Man at (4, 2)", () => {
  const jman = new JMan(4, 2, Color.Yellow);
  expect(jman.getType()).toBe(Piece.JMAN);
  expect(jman.getX()).toBe(4);
  expect(jman.getY()).toBe(2);
  expect(jman.getColor()).toBe(Color.Yellow);
});

// Checks: jman.colorCode
test.each([
  [0, Color.Red],
  [1, Color.Green],
  [2, Color.Yellow],
])("new JMan(4, 2, %i) is %s", (code, color) => {
  expect(new JMan(4, 2, code).getColor()).toBe(color);
});
