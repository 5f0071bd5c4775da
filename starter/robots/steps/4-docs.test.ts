// Step 4: Spec comments
import { expectSpecs } from "../../kit/commands/steps/specs";

// Checks: docs.*
test("each class, constructor and public method has a spec", async () => {
  await expectSpecs("robots");
});
