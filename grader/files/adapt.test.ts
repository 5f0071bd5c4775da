import { adapted, resolved } from "./adapt";
import { outsideVariants, placesIn } from "./places";

const WRAP = { subject: "edges", value: "wrap" };
const HALF = { subject: "odds", value: "1/2", words: { acts: "half the time" } };
const off = (...ids) => ids.map((subject) => ({ subject, value: "off" }));

const STOPS = "<!-- #variant edges -->stops<!-- #when wrap: wraps --><!-- #end -->";
const ACTS = "<!-- #variant odds -->seldom<!-- #when any: $acts --><!-- #end -->";

test.each([
  [[], "It stops, seldom. It stops."],
  [[WRAP], "It wraps, seldom. It stops."],
  [[HALF, WRAP], "It wraps, half the time. It stops."],
  [[{ subject: "edges", value: "bounce" }], "It stops, seldom. It stops."],
  [[{ subject: "odds", value: "never" }], "It stops, seldom. It stops."],
])("under %j, only the marked places change", (changes, text) => {
  expect(resolved("a.md", `It ${STOPS}, ${ACTS}. It stops.`, changes)).toBe(text);
});

describe("in code", () => {
  const CODE = `{
  // #variant edges
  stop();
  // #when wrap
  // if (a) {
  //   // #variant odds
  //   wrap();
  //   // #when any
  //   // wrap("$acts");
  //   // #end
  // }
  // #end
  // #region is no mark
}
`;
  test.each([
    [[HALF], "  stop();"],
    [[WRAP], "  if (a) {\n    wrap();\n  }"],
    [[WRAP, HALF], '  if (a) {\n    wrap("half the time");\n  }'],
  ])("%j takes its lines out of their comments", (changes, lines) => {
    expect(resolved("a.ts", CODE, changes)).toBe(`{\n${lines}\n  // #region is no mark\n}\n`);
  });

  test("a place inside a variant's text keeps its line", () => {
    expect(placesIn("a.ts", CODE).places.map(({ line }) => line)).toEqual([2, 6]);
  });

  test("a handout may show such comments", () => {
    expect(resolved("a.md", CODE, [WRAP])).toBe(CODE);
  });

  test("a mark in a doc comment may be wrapped anywhere", () => {
    const wrapped =
      "/**\n * It <!-- #variant\n * edges -->stops<!--\n * #when wrap:\n * wraps\n * --><!-- #end\n * -->.\n */";
    expect(resolved("a.ts", wrapped, [WRAP])).toBe("/**\n * It wraps.\n */");
  });
});

test.each([
  [[], "- A\n- B,\n  too\n  - b\n\n  More\n- C\n\n| D |\n| E |\n\nF\n"],
  [["a.x"], "- A\n- C\n\n| D |\n| E |\n\nF\n"],
  [["a.x", "a.y"], "- A\n- C\n\n| D |\n"],
])("with %j off, whole items go, and only when all their checks are off", (ids, text) => {
  const marked =
    "- A\n- B,\n  too<!-- #item a.x -->\n  - b\n\n  More\n- C\n\n| D |\n| E<!-- #item a.y --> |\n\nF<!-- #item a.x, a.y -->\n";
  expect(resolved("a.md", marked, off(...ids))).toBe(text);
});

test.each([
  ["A\n<!-- #variant edges -->B", 2, /has no #end/],
  ["A\n\nB<!-- #end -->", 3, /belongs to no place/],
  ["<!-- #itme a.x -->", 1, /#itme is not a mark/],
  ["<!-- #check -->A<!-- #end -->", 1, /names nothing/],
  ["<!-- #variant edges -->A<!-- #when wrap -->\nB<!-- #end -->", 2, /not followed by its #end/],
  ["A\n<!-- #item a.x ->\n\nB <!-- #item a.y -->", 2, /not closed by "-->"/],
  ["A\n<!-- #item a.x", 2, /not closed by "-->"/],
])("%j is a faulty mark", (text, line, cause) => {
  expect(placesIn("a.md", text).problems).toMatchObject([
    { file: "a.md", line, text: expect.stringMatching(cause) },
  ]);
});

test("the text outside variants keeps its lines", () => {
  const text = `A ${STOPS}\n<!-- #check a.x -->\nB\n<!-- #end -->\n`;
  expect(outsideVariants("a.md", text)).toBe("A …\n\nB\n\n");
});

test.each([
  ["It stops", 1, "It bounces and it stops."],
  [/It stops/, 1, "It bounces and it stops."],
  ["stops", 2, "It stops and it stops."],
  [/stops/, 2, "It stops and it stops."],
  ["halts", 0, "It stops and it stops."],
])("an own edit of %p is made only if it fits once", (from, count, text) => {
  const change = { subject: "edges", value: "bounce", edits: { "a.md": [[from, "It bounces"]] } };
  expect(adapted("a.md", `It ${STOPS} and it stops.`, [change as never])).toEqual({
    text,
    misfits: count === 1 ? [] : [{ change, from, count }],
  });
});
