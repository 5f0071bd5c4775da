import { judgeTypes } from "../../../starter/kit/code/design/types";
import { compiled, edited } from "../../tests/support/compiled";

const judge = (text: string) => judgeTypes(compiled("robots", edited("robots", { "a.ts": text })));
const ERROR = "export const a: string = 1;";

test("words that suppress nothing cost nothing", () => {
  const text = `export const a = "// @ts-ignore"; // I did not need @ts-ignore\n// @ts-nocheck`;
  expect(judge(text)).toEqual({ share: 1 });
});

test.each([
  [`\n${ERROR}`, 0.75, 2, "not assignable"],
  ["\nlet a = ;", 0.75, 2, "Expression expected"],
  [`// @ts-ignore\n${ERROR}`, 0.75, 1, "@ts-ignore"],
  [`\n/* @ts-expect-error */\n${ERROR}`, 0.75, 2, "@ts-expect-error"],
  [`// @ts-nocheck\n${ERROR}`, 0, 1, "@ts-nocheck"],
])("%j earns %d", (text, share, line, words) => {
  expect(judge(text)).toMatchObject({
    share,
    feedback: { findings: [{ file: "a.ts", line, text: expect.stringContaining(words) }] },
  });
});

test("a flood of errors earns nothing, and its list is cut short", () => {
  const { share, feedback } = judge("nothing;\n".repeat(50));
  expect(share).toBe(0);
  expect(feedback?.problem).toContain("50 errors");
  expect(feedback?.findings).toHaveLength(20);
});
