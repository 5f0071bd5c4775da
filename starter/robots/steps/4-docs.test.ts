// Step 4: Spec comments
import { expectSpecs } from "../../tools/steps/specs";

test("each class, constructor and public method has a spec", () => {
  expectSpecs("robots");
});
