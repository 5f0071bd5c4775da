import { execFileSync } from "node:child_process";
import { kitPath } from "../../files/kit";

const RECURSIONS = [
  "function f() { f(); } f();",
  "function f() { [1].map(f); } f();",
  "class A { constructor() { new A(); } } new A();",
  'const o = { toString: () => "" + o }; "" + o;',
];

// Otherwise the feedback would depend on how far V8 has got with optimizing the engine.
test.each(["--liftoff-only", "--no-liftoff"])(
  "with %s and half the host's stack, it is the engine that ends a recursion",
  (compiler) => {
    const script = `require(process.argv[1]).newQuickJS().then(({ context }) => {
      for (const code of ${JSON.stringify(RECURSIONS)}) {
        console.log(context.dump(context.evalCode(code).error).message);
      }
    });`;
    const engine = kitPath("dist", "grader", "judging", "sandbox", "quickjs.js");
    const output = execFileSync(
      process.execPath,
      [compiler, "--stack-size=490", "-e", script, engine],
      { encoding: "utf8" },
    );
    expect(output.trim().split(/\r?\n/)).toEqual(RECURSIONS.map(() => "stack overflow"));
  },
);
