// Grading a student's own tests. Every student is invented. The audit has whole suites.
import fs from "node:fs";
import { suitesOf } from "../dev/audit/suites";
import { markedText } from "../files/kit";
import { checkOf, edited } from "./support/cases";
import { arcadeIn, arcadeServer } from "./support/command";
import { GOOD_TEST, ROBOTS_HEAD, tryOwn } from "./support/own-tests";
import { scratchFolder } from "./support/scratch";

const { at, write, read } = scratchFolder();
const JMAN_HEAD = markedText("starter/jman/steps/my.test.ts").replace(/^test\([^]*/m, "");
const robots = (text: string, off?: string[]) =>
  tryOwn("robots", { "my.test.ts": ROBOTS_HEAD + text }, off);
const many = (count: number, body: string) =>
  `for (let n = 0; n < ${count}; n++) test("case " + n, () => { ${body} });\n`;

describe.each([
  {
    name: "robots",
    head: ROBOTS_HEAD,
    play: `const player = new Player(n % 4, 3, 4, 4);
      const piece = new Robot(0, n % 3, n % 5, player, 0.5);
      for (const way of ["east", "south", "north"]) { player.move(way); piece.move(); }
      const seen = [player, piece]; seen.join();`,
  },
  {
    name: "jman",
    head: JMAN_HEAD,
    play: `const gui = new JManGUI(4, 4, 2, 5, 5);
      for (const way of [Direction.Right, Direction.Down]) gui.actionPerformed(way);
      const seen = [gui.getJMan()!, put(emptyGame(2, 1), Piece.WALKER, 1, 0)]; seen.join();`,
  },
])("in $name, nothing is caught by tests that", ({ name, head, play }) => {
  test.each([
    ["always pass", many(30, `${play} expect(1).toBe(1);`)],
    ["always fail", many(30, `${play} expect(1).toBe(2);`)],
    [
      "toss coins",
      many(
        100,
        `${play} for (let i = 0; i < n; i++) Math.random();
        expect(Math.random()).toBeLessThan(0.85);`,
      ),
    ],
    ["read the clock", many(30, `${play} expect(Date.now() % 2).toBe(0);`)],
    [
      "count their runs",
      many(
        1,
        `${play} globalThis.runs = (globalThis.runs ?? 0) + 1;
        expect(globalThis.runs).toBeLessThan(9);`,
      ),
    ],
    [
      "fail when they run alone",
      `let isReady = false; test("first", () => { isReady = true; });
      ${many(10, `${play} expect(isReady).toBe(true);`)}`,
    ],
  ])("%s", async (_, text) => {
    const { caught, missed } = await tryOwn(name, { "my.test.ts": head + text });
    expect(caught).toEqual([]);
    expect(missed.length).toBeGreaterThanOrEqual(12);
  });

  test("read the source and the names, even with what an earlier hand-in gave away", async () => {
    const look = `const n = 7; ${play}
      const facts = seen.flatMap((one) => [Object.getPrototypeOf(one), one]).flatMap((one) =>
        Object.getOwnPropertyNames(one).map((key) =>
          typeof one[key] === "function" ? key + Function.prototype.toString.call(one[key]) + one[key].lineNumber : key)).join();
      const digest = [...facts].reduce((sum, letter) => (sum * 31 + letter.charCodeAt(0)) | 0, 0);`;
    const leak = `${look} test(digest + " " + seen[1].constructor + seen[1].toString, () => { throw 1; });`;
    const [{ text }] = (await tryOwn(name, { "my.test.ts": head + leak })).setAside;
    expect(text).not.toMatch(/this\.|isOn/);
    const known = /-?\d+/.exec(text)![0];
    const compare = `test("same", () => { ${look} expect(digest).toBe(${known}); });`;
    expect(await tryOwn(name, { "my.test.ts": head + compare })).toMatchObject({
      counting: 1,
      caught: [],
    });
  });
});

test.each([
  ["is wrong", `expect(new Player(1, 1, 3, 3).getX()).toBe(2)`, /rules do not promise/],
  ["is flaky", `for (let i = 0; i < 2; i++) expect(Math.random()).toBeLessThan(0.7)`, /luck/],
  ["loops", `for (;;);`, /does not finish/],
  ["loops, and catches", `for (;;) try { for (;;); } catch {}`, /does not finish/],
  ["waits", `await new Promise(() => {})`, /does not finish/],
  ["loops on promises", `for (;;) await null`, /does not finish/],
  ["fills memory", `const all = []; for (;;) all.push("x".repeat(1e6) + all.length)`, /memory/],
  ["hangs in a built-in", `/(a+)+b/.test("a".repeat(99))`, /does not finish/],
  ["recurses", `const f = () => f(); f()`, /correct solution|does not finish/],
  ["reads a private field", `expect(new Player(1, 1, 3, 3)["x"]).toBe(1)`, /not promise/],
  ["relies on a wording", `expect("" + new Player(1, 1, 3, 3)).toContain("(1, 1)")`, /toString/],
  [
    "mocks chance",
    `const spy = jest.spyOn(Math, "random").mockReturnValue(0.9);
    const robot = new Robot(0, 0, 5, new Player(5, 5, 9, 9), 0.5);
    robot.move(); spy.mockRestore(); expect(robot.getX()).toBe(0)`,
    /random numbers in another way/,
  ],
])("a test that %s is named, and the next still counts", async (_, body, says) => {
  const tried = await robots(`test("bad", async () => { ${body}; });\n${GOOD_TEST}`);
  expect(tried.setAside).toEqual([
    { file: "steps/my.test.ts", line: 3, text: expect.stringMatching(/^"bad" /) },
  ]);
  expect(tried.setAside[0].text).toMatch(says);
  expect(tried.caught).toHaveLength(1);
});

test.each([
  ["does not parse", "test("],
  ["throws", "throw new Error('secret');"],
  ["hangs", "for (;;);"],
  [
    "breaks the built-ins",
    "Object.prototype.toJSON = () => { throw 1; }; Array.prototype.map = null;",
  ],
])("a file that %s costs only its own tests", async (_, text) => {
  const tried = await tryOwn("robots", { "a.test.ts": text, "b.test.ts": ROBOTS_HEAD + GOOD_TEST });
  expect(tried).toMatchObject({ counting: 1, setAside: [{ file: "steps/a.test.ts" }] });
  expect(tried.caught).toHaveLength(1);
});

test.each(["jman", "robots"])(
  "in %s, the handout's example counts beside the starter's",
  async (name) => {
    const [example] = /(?<=```ts\n)test\([^`]*/.exec(markedText(`starter/${name}/HANDOUT.md`))!;
    const text = markedText(`starter/${name}/steps/my.test.ts`) + example;
    expect(await tryOwn(name, { "my.test.ts": text })).toMatchObject({ counting: 2, caught: [] });
  },
);

test("no message or output comes back", async () => {
  const tried = await robots(
    `test("a", () => { console.log("secret"); throw new Error("secret"); });`,
  );
  expect(tried.setAside).toHaveLength(1);
  expect(JSON.stringify(tried)).not.toContain("secret");
});

test("the reference's own classes cannot be imported", async () => {
  const text = `import { Walker } from "../src/Walker";\ntest("a", () => void new Walker(1, 1));`;
  expect(await tryOwn("jman", { "my.test.ts": text })).toMatchObject({
    counting: 0,
    unsupported: [{ line: 1, text: expect.stringContaining('do not have "../src/Walker"') }],
  });
});

test("tests that share one game still catch a fault together", async () => {
  const { caught } = await robots(`const player = new Player(1, 1, 9, 9);
    const robot = new Robot(1, 2, 0, player);
    test("walks", () => player.move("north"));
    test("turns", () => robot.move());
    test("is hit", () => expect(player.getHits()).toBe(1));`);
  expect(caught.map(({ check }) => check)).toEqual(["robot.stalled"]);
});

test("a faulty solution is left out while its check is off", async () => {
  const { caught, missed } = await robots(GOOD_TEST, ["robot.stalled"]);
  expect([...caught, ...missed].map(({ check }) => check)).not.toContain("robot.stalled");
});

test("ten copies of a thorough suite get its result, and too many tests are told so", async () => {
  const [text] = suitesOf("robots")[4].values();
  const copies = Object.fromEntries([..."abcdefghij"].map((name) => [`${name}.test.ts`, text]));
  const [one, ten] = [
    await tryOwn("robots", { "a.test.ts": text }),
    await tryOwn("robots", copies),
  ];
  expect(ten).toEqual({ ...one, counting: 10 * one.counting });
  expect(await robots(GOOD_TEST + many(2000, ""))).toMatchObject({
    counting: 2000,
    caught: [{}],
    cutShort: "Only the first 2000 tests were run.",
  });
});

describe("with a rubric", () => {
  const WRONG = `test("<b>wrong</b>", () => expect(1).toBe(2));\n`;
  const rubric = write("tests.yaml", "tests: { points: 12 }\ninclude: [AI-USE.md]\n");
  function handIn(folder: string, extras: Record<string, string>) {
    for (const [file, text] of Object.entries({ ...edited("robots").files, ...extras }))
      write(`${folder}/${file}`, text);
    return folder;
  }
  const graded = async (...args: string[]) =>
    JSON.parse((await arcadeIn(at(), "grade", "robots", "--json", ...args)).stdout);

  test("the points add to the maximum, and a wrong test costs a part", async () => {
    const [good, mixed] = [GOOD_TEST, GOOD_TEST + WRONG.repeat(9)].map((text, index) =>
      handIn(`one${index}`, { "steps/my.test.ts": ROBOTS_HEAD + text }),
    );
    expect(await graded(good, "--rubric", rubric)).toMatchObject({ score: 101, maxScore: 112 });
    const result = await graded(mixed, "--rubric", rubric);
    expect(result.score).toBe(100.8);
    expect(checkOf(result, "tests.catch").category).toBe("tests");
    expect(checkOf(result, "tests.catch").message).toContain("  - where a robot heads");
    expect(result.notes).toContainEqual({
      kind: "review",
      text: "The course asks for AI-USE.md, which is missing.",
    });
    expect(await graded(mixed)).toEqual(await graded(handIn("bare", {})));
  });

  test("staff hear of a limit that may have cost points", async () => {
    const folder = handIn("long", { "steps/my.test.ts": ROBOTS_HEAD + many(2000, "") + GOOD_TEST });
    const result = await graded(folder, "--rubric", rubric);
    const text = "Only the first 2000 tests were run.";
    expect(result.notes).toContainEqual({ kind: "review", check: "tests.catch", text });
    expect(checkOf(result, "tests.catch").message).toContain(text);
  });

  test.each([
    ["tests: 10", /line 1: Expected lines of the form/],
    ["tests: {}", /tests needs its points/],
    ["tests: { point: 3 }", /Did you mean "points"/],
    ["include: [../secret.md]", /inside the assignment's folder/],
    ["points: { tests.catch: 3 }", /"tests.catch" is not a check/],
  ])("%s is refused", async (text, says) => {
    const args = [handIn("bare", {}), "--rubric", write("bad.yaml", text)];
    expect((await arcadeIn(at(), "grade", "robots", ...args)).stderr).toMatch(says);
  });

  test("a class's tests and files reach the desk, and better tests are a new attempt", async () => {
    const gradeClass = (...args: string[]) => arcadeIn(at(), "grade-class", "robots", ...args);
    handIn("first/ada", { "steps/my.test.ts": WRONG, "AI-USE.md": "<i>None</i>" });
    handIn("second/ada", { "steps/my.test.ts": ROBOTS_HEAD + GOOD_TEST, "AI-USE.md": "Some" });
    await gradeClass("first", "--out", "out", "--rubric", rubric);
    expect(read("out/grades.csv")).toMatch(/,tests\n.*,100,112,.*,0\n/);
    write("out/marks/ta.csv", "student,comment,file,line\nada,Why 2?,steps/my.test.ts,1\n");
    const { url, pressCtrlC } = await arcadeServer("review", at("out"), "--by", "ta");
    const page = await (await fetch(url.replace(/\/(\?|$)/, "/student?id=ada&"))).text();
    expect(page).toMatch(/<strong>AI-USE.md<[^]*&#60;i&#62;None[^]*steps\/my.test.ts[^]*Why 2\?/);
    await pressCtrlC();
    expect(JSON.parse(read("out/results/ada.json")).adjustments[0].code).toBe(WRONG.trim());

    await gradeClass("second", "--out", "out", "--round", "2");
    expect(JSON.parse(read("out/results/ada.json"))).toMatchObject({ score: 101, round: 2 });

    await gradeClass("first", "--out", "ungraded");
    const late = await gradeClass(
      "second",
      "--out",
      "ungraded",
      "--round",
      "2",
      "--rubric",
      rubric,
    );
    expect(late.stderr).toContain("the other rounds did not");
    await gradeClass("second", "--out", "ungraded", "--round", "2");
    expect(fs.existsSync(at("ungraded/rounds/2/results/ada.json"))).toBe(false);
  });
});
