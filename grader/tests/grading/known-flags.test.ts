import { knownFlags } from "../../grading/known-flags";

test("only the flags that this Node has are kept", () => {
  const real = ["--max-old-space-size=640", "--expose-gc", "--no-expose-gc"];
  const unknown = ["--dropped-long-ago", "--no-dropped-long-ago", "--max-old-space=1"];
  expect(knownFlags([...unknown, ...real])).toEqual(real);
});
