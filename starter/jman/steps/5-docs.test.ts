// Step 5: Spec comments
import { expectSpecs } from "../../kit/commands/steps/specs";
import { Piece } from "../src/Piece";
import { emptyGame, put } from "./games";

// Checks: docs.*
test("the three new classes exist, and each class, constructor and public method has a spec", async () => {
  for (const type of [Piece.BLOCK, Piece.PILLAR, Piece.WALKER]) {
    put(emptyGame(2, 1), type, 1, 0);
  }
  await expectSpecs("jman");
});
