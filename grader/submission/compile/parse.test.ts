import { parse } from "../../../starter/kit/code/compile/parse";
import { createProgram } from "../../../starter/kit/code/compile/program";
import { starterOf } from "./starter";

test.each([
  ["{@link Helper}", []],
  ["Helper", ["'Helper' is declared but never used."]],
])("under noUnusedLocals, a comment on %s counts as it does for tsc", (mention, errors) => {
  const parsed = parse("a.ts", `class Helper {}\n/** See ${mention}. */\nexport class A {}\n`);
  if ("fault" in parsed) throw new Error(parsed.fault.text);
  const { library, options } = starterOf("robots").environment;
  const program = createProgram([library, parsed.tree], { ...options, noUnusedLocals: true });
  expect(program.getSemanticDiagnostics(parsed.tree).map((one) => one.messageText)).toEqual(errors);
});
