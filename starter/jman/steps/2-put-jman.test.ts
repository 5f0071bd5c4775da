// Step 2: putNew for J*Man
import { expectOdds, GAMES } from "../../kit/commands/steps/expectations";
import { Color } from "../src/Color";
import { Piece } from "../src/Piece";
import { emptyGame, pieceOn } from "./games";

// Checks: putNew.jman
test("a new game has J*Man on (0, 0)", () => {
  const jman = pieceOn(emptyGame(4, 3), 0, 0);
  expect(jman.getType()).toBe(Piece.JMAN);
  expect(jman.getX()).toBe(0);
  expect(jman.getY()).toBe(0);
});

// Checks: putNew.jman
test("the field jman holds the very piece that is on the board", () => {
  const gui = emptyGame(4, 3);
  expect(gui.getJMan()).toBe(pieceOn(gui, 0, 0));
});

// Checks: putNew.colors
test("J*Man starts red, green or yellow, each equally likely", () => {
  const colors: Color[] = [];
  for (let i = 0; i < GAMES; i++) {
    colors.push(pieceOn(emptyGame(1, 1), 0, 0).getColor());
  }
  if (colors.some((color) => color === undefined)) {
    throw new Error("J*Man's color is sometimes undefined.");
  }
  for (const color of [Color.Red, Color.Green, Color.Yellow]) {
    const hits = colors.filter((each) => each === color).length;
    expectOdds(`J*Man starts ${color}`, hits, GAMES, 1 / 3);
  }
});
