// Step 3: The block, pillar and walker classes
import { expectNumbers, expectOdds, GAMES } from "../../kit/commands/steps/expectations";
import { Color } from "../src/Color";
import { Piece } from "../src/Piece";
import { emptyGame, NEW_PIECES, pieceOn, put } from "./games";

// The names of your classes are your choice, so these tests reach them through putNew.
for (const { kind, type, isColored } of NEW_PIECES) {
  // Checks: putNew.block, putNew.pillar, putNew.walker
  test(`putNew puts a ${kind} on an empty square`, () => {
    const piece = put(emptyGame(9, 9), type, 7, 4);
    expect(piece.getType()).toBe(type);
    expect(piece.getX()).toBe(7);
    expect(piece.getY()).toBe(4);
  });

  // Checks: block.toString, pillar.toString, walker.toString
  test(`a ${kind}'s toString names its kind and both coordinates`, () => {
    const text = put(emptyGame(9, 9), type, 7, 4).toString();
    expect(text.toLowerCase()).toContain(kind);
    expectNumbers(text, [7, 4]);
  });

  if (!isColored) {
    // Checks: block.create
    test(`a ${kind} is white`, () => {
      expect(put(emptyGame(2, 1), type, 1, 0).getColor()).toBe(Color.White);
    });
  } else {
    // Checks: putNew.colors
    test(`a ${kind} starts red, green or yellow, each equally likely`, () => {
      const colors: Color[] = [];
      for (let i = 0; i < GAMES; i++) {
        colors.push(put(emptyGame(2, 1), type, 1, 0).getColor());
      }
      for (const color of [Color.Red, Color.Green, Color.Yellow]) {
        const hits = colors.filter((each) => each === color).length;
        expectOdds(`A ${kind} starts ${color}`, hits, GAMES, 1 / 3);
      }
    });
  }
}

// Checks: putNew.occupied
test("putNew does nothing on a square that is taken", () => {
  const gui = emptyGame(3, 3);
  const block = put(gui, Piece.BLOCK, 1, 2);
  gui.putNew(Piece.WALKER, 1, 2);
  expect(pieceOn(gui, 1, 2)).toBe(block);
});

// Checks: putNew.offBoard
test("putNew does nothing off the board", () => {
  const gui = emptyGame(3, 3);
  gui.putNew(Piece.BLOCK, -1, 1);
  gui.putNew(Piece.BLOCK, 1, 3);
  expect(gui.pieceAt(-1, 1)).toBeNull();
  expect(gui.pieceAt(1, 3)).toBeNull();
});
