// Your own tests. `npm test` runs them after the steps. See "Your own tests" in the handout.
// Copy this test and change it. The imports are all that your first tests will need.
import { expectNumbers, expectOdds } from "../../kit/commands/steps/expectations";
import { Color } from "../src/Color";
import { Direction } from "../src/Direction";
import { JMan } from "../src/JMan";
import { JManGUI } from "../src/JManGUI";
import { Piece } from "../src/Piece";
import { emptyGame, giveTurn, pieceOn, put } from "./games";

test("the game remembers the latest button press", () => {
  const gui = emptyGame(3, 3);

  gui.actionPerformed(Direction.Down);
  // To look inside an object, print it: console.log(gui.getJMan()?.toString());

  expect(gui.getNextJManDirection()).toBe(Direction.Down);
});
