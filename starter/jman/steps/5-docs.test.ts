// Step 5: Spec comments
import { expectSpecs } from "../../kit/commands/steps/specs";
import { emptyGame, NEW_PIECES, put } from "./games";

// Checks: docs.*
test("the new classes exist, and each class, constructor and public method has a spec", async () => {
  for (const { type } of NEW_PIECES) {
    put(emptyGame(2, 1), type, 1, 0);
  }
  await expectSpecs("jman");
});
