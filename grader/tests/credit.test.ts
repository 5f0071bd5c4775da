import { kitSources } from "../files/kit";
import { checkOf, edited, gradeBeforeAll, lostRules } from "./support/cases";

const stubOf = (name, file) => kitSources("starter", name).get(file);
const GATE = "Piece.rand(1, 3) !== 1";

const results = gradeBeforeAll({
  jman: edited("jman"),
  robots: edited("robots"),
  jmanStarter: edited("jman", {}, "starter"),
  robotsStarter: edited("robots", {}, "starter"),
  onlyPiece: edited(
    "jman",
    { "Piece.ts": kitSources("solution", "jman").get("Piece.ts") },
    "starter",
  ),
  typeError: edited("jman", { "Block.ts": [["constructor(x: number", "constructor(x: string"]] }),
  noWalker: edited("jman", { "Walker.ts": null }),
  unparsable: edited("jman", { "Walker.ts": [["return;", "return (;"]] }),
  throwsAtLoad: edited("jman", {
    "Walker.ts": [["const DIRECTIONS", 'throw new Error("oops");\n$&']],
  }),
  tooDeep: edited("jman", { "Walker.ts": [[GATE, `${"(".repeat(5000)}true${")".repeat(5000)}`]] }),
  deepest: edited("jman", {
    "Walker.ts": [[GATE, `${"[".repeat(380)}${GATE}${"]".repeat(380)}.flat(999)[0]`]],
  }),
  stubPlayer: edited("robots", { "Player.ts": stubOf("robots", "Player.ts") }),
  noPlayer: edited("robots", { "Player.ts": null }),
  getX: edited("jman", { "Piece.ts": [["return this.x;", "return this.y;"]] }),
  getColor: edited("jman", { "Piece.ts": [["return this.color;", "return Color.Red;"]] }),
  actedField: edited("jman", { "Piece.ts": [[/(this\.|private )acted/g, "$1hasActed"]] }),
  noBlockCase: edited("jman", { "JManGUI.ts": [["this.board[x][y] = new Block(x, y);", ""]] }),
  noJManCase: edited("jman", { "JManGUI.ts": [[/this.jman = new .*\n.*/, ""]] }),
  robotGetX: edited("robots", { "Robot.ts": [["return this.x;", "return this.y;"]] }),
  playerGetY: edited("robots", { "Player.ts": [["return this.y;", "return this.x;"]] }),
  noExport: edited("jman", { "Walker.ts": [["export class", "class"]] }),
  percent33: edited("jman", { "Walker.ts": [[GATE, "Piece.rand(1, 100) > 33"]] }),
  percent30: edited("jman", { "Walker.ts": [[GATE, "Piece.rand(1, 10) > 3"]] }),
  sampled: edited("jman", { "Walker.ts": [[GATE, "Math.random() >= 1 / 3"]] }),
  sampledHalf: edited("jman", { "Walker.ts": [[GATE, "Math.random() >= 0.5"]] }),
  everyThird: edited("jman", {
    "Walker.ts": [
      ["const DIRECTIONS", "let calls = 0;\n$&"],
      [GATE, "calls++ % 3 !== 0"],
    ],
  }),
  drawsAhead: edited("jman", {
    "Walker.ts": [
      ["extends Piece {", "$&\n  private next = Piece.rand(1, 3);"],
      [`if (${GATE})`, "const now = this.next;\n this.next = Piece.rand(1, 3);\n if (now !== 1)"],
    ],
  }),
  drawsOnce: edited("jman", {
    "Walker.ts": [
      ["extends Piece {", "$&\n  private way = Piece.rand(0, 3);"],
      ["[Piece.rand(0, DIRECTIONS.length - 1)]", "[this.way]"],
    ],
  }),
});

test.each(["jman", "robots"])("the %s solution scores 100, and its starter 0", (name) => {
  expect(results[name]).toMatchObject({ status: "graded", score: 100, maxScore: 100 });
  expect(results[`${name}Starter`]).toMatchObject({ status: "graded", score: 0 });
  expect(results[`${name}Starter`].checks.filter(({ status }) => status === "passed")).toEqual([]);
});

test.each([
  ["jman", { rules: 70, docs: 15, design: 15 }],
  ["robots", { rules: 65, docs: 25, design: 10 }],
])("the weights of %s", (name, weights) => {
  const sums = { rules: 0, docs: 0, design: 0 };
  for (const { category, maxPoints } of results[name].checks) sums[category] += maxPoints;
  expect(sums).toEqual(weights);
});

test("the first step alone earns the points of Piece", () => {
  const passed = results.onlyPiece.checks.filter(({ status }) => status === "passed");
  expect(passed.map(({ id }) => id.split(".")[0])).toEqual(new Array(6).fill("piece"));
});

test("a type error costs design.types, and the rules are still graded", () => {
  const lost = results.typeError.checks.filter(({ status }) => status !== "passed");
  expect(lost.map(({ id }) => id)).toEqual(["design.types"]);
  expect(lost[0].message).toMatch(/Block\.ts:\d+/);
});

test.each([
  ["noWalker", /"\.\/Walker", which is not part of the submission/],
  ["unparsable", /Walker\.ts:\d+ {2}The \( on this line is never closed/],
  ["throwsAtLoad", /Walker\.ts:7 .*oops/],
  ["tooDeep", /Walker\.ts/],
])("%s blocks only the checks that need a walker, and names the cause", (key, cause) => {
  const lost = lostRules(results[key]);
  expect(lost).toEqual(results.jman.checks.map(({ id }) => id).filter((id) => /walker/.test(id)));
  expect(lostRules(results[key], "blocked")).toEqual(lost);
  expect(checkOf(results[key], "putNew.walker").message).toMatch(cause);
});

test.each(["stubPlayer", "noPlayer"])("Robot is graded in full with %s", (key) => {
  expect(lostRules(results[key])).toEqual(
    results.robots.checks.map(({ id }) => id).filter((id) => id.startsWith("player.")),
  );
});

test.each([
  ["getX", ["piece.x"]],
  ["getColor", ["piece.color"]],
  ["actedField", ["piece.acted"]],
  ["noJManCase", ["putNew.jman"]],
  ["noBlockCase", ["putNew.block", "block.create", "block.toString", "block.act"]],
  ["robotGetX", ["robot.x"]],
  ["playerGetY", ["player.y"]],
  ["noExport", ["putNew.walker"]],
])("%s costs only %j", (key, lost) => {
  expect(lostRules(results[key])).toEqual(lost);
});

test("a blocked check names the check that blocks it", () => {
  expect(checkOf(results.noBlockCase, "block.act")).toMatchObject({
    status: "blocked",
    points: 0,
    message: expect.stringContaining("putNew.block"),
  });
});

describe("odds", () => {
  test.each(["percent33", "deepest", "sampled", "drawsAhead"])("%s is right", (key) => {
    expect(lostRules(results[key])).toEqual([]);
  });

  test("3 in 10 is wrong, by its exact distribution", () => {
    expect(lostRules(results.percent30)).toEqual(["walker.odds"]);
    expect(checkOf(results.percent30, "walker.odds").message).toContain("moves 30% of the time.");
  });

  test("wrong odds are found by sampling too", () => {
    expect(lostRules(results.sampledHalf)).toEqual(["walker.odds"]);
  });

  test.each(["everyThird", "drawsOnce"])("%s is not random", (key) => {
    expect(lostRules(results[key], "failed").join()).toMatch(/walker\.(odds|rounds)/);
  });
});
