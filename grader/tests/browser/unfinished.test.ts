import { kitSources } from "../../files/kit";
import type { Sources } from "../../model/submission";
import { describeInBrowser } from "./chromium";
import {
  click,
  DARK_PHONE,
  enabledDirections,
  notice,
  openGame,
  pieces,
  problem,
  scrollsSideways,
  seriousViolations,
  stat,
  token,
} from "./gamePage";
import { placeOf, serve, solution } from "./servers";

const BLOCK_ACT = "act(gui: JManGUI): void {}";

async function open(name: string, sources: Sources, options = {}) {
  return openGame(`${await serve({ [name]: sources })}${name}/?seed=1`, options);
}

describeInBrowser("unfinished and faulty code", () => {
  test("the untouched starter shows each board and points to step 1", async () => {
    const url = await serve({});
    for (const name of ["jman", "robots"]) {
      const page = await openGame(`${url}${name}/`);
      await page.keyboard.press("ArrowUp");
      expect(await page.locator(".board").isVisible()).toBe(true);
      expect(await notice(page)).toContain("Start with step 1");
      expect(await seriousViolations(page)).toEqual([]);
    }
  });

  const stub = (name: string, file: string) =>
    new Map(solution(name)).set(file, kitSources("starter", name).get(file)!);
  test.each([
    ["step 2", "jman", stub("jman", "JManGUI.ts")],
    ["step 3", "jman", solution("jman", ["JManGUI.ts", "new Pillar(x, y, randomColor())", "null"])],
    ["step 4", "jman", solution("jman", ["JMan.ts", "this.moveTo(gui, x, y);", ""])],
    ["step 2", "robots", stub("robots", "Robot.ts")],
  ])("partial work is pointed to %s (%s)", async (text, name, sources) => {
    const page = await open(name, sources);
    for (const key of ["d", "s"]) await page.keyboard.press(key);
    expect(await notice(page)).toContain(text);
  });

  test("a throw is shown with its TypeScript lines, and the last board stays", async () => {
    const call = "gui.move(0, 0, -1, 0);";
    const sources = solution("jman", [
      "Block.ts",
      BLOCK_ACT,
      `act(gui: JManGUI): void {\n${call}\n}`,
    ]);
    const page = await open("jman", sources, DARK_PHONE);
    const board = await pieces(page);
    await click(page, "Left");
    const text = await problem(page);
    expect(text).toContain("Cannot move to (-1, 0)");
    expect(text).toContain(`At ${placeOf(sources, "Block.ts", call)}\n${call}`);
    expect([await pieces(page), await enabledDirections(page)]).toEqual([board, 0]);
    expect(await scrollsSideways(page)).toBe(false);
    expect(await seriousViolations(page)).toEqual([]);

    await click(page, "New Game", "Start new game");
    expect(await page.getByRole("alert").count()).toBe(0);
    expect(await enabledDirections(page)).toBe(4);
  });

  test.each([
    [
      "jman",
      ["Block.ts", BLOCK_ACT, "act(): void { this.setX(99); }"],
      /Block on square .* is at \(99, /,
    ],
    [
      "robots",
      ["Robot.ts", "this.fuel--;", "this.x = NaN;"],
      /robot says that it is at \(NaN, 11\)/,
    ],
  ] as const)("a piece of %s that is not on its square is named", async (name, edit, message) => {
    const page = await open(name, solution(name, [...edit]));
    const board = await pieces(page);
    await page.keyboard.press("ArrowUp");
    expect(await problem(page)).toMatch(message);
    expect(await pieces(page)).toEqual(board);
  });

  test.each([
    ["a syntax error", "let oops = ;", "Expression expected"],
    ["a missing file", 'import { oops } from "./oops"; oops();', 'There is no file "./oops"'],
    ["a name declared twice", "let oops = 1, oops = 2;", "oops"],
    ["a throw while loading", 'throw new Error("oops");', "Error: oops"],
    ["a string thrown while loading", 'if (Math.PI) throw "oops";', "loads: oops"],
  ])("%s is shown beside an empty board", async (_, line, message) => {
    const sources = solution("jman", [
      "Walker.ts",
      "const DIRECTIONS",
      `${line}\nconst DIRECTIONS`,
    ]);
    const page = await open("jman", sources);
    expect(await problem(page)).toContain(message);
    expect(await problem(page)).toContain(placeOf(sources, "Walker.ts", line));
    expect(await page.locator(".board").isVisible()).toBe(true);
  });

  test.each([
    ["a string", 'throw "oops";', "oops"],
    ["null", "throw null;", "null"],
    [
      "an endless loop around a scan",
      `for (const free = []; ; )
        for (let x = 0; x < 20; x++)
          for (let y = 0; y < 20; y++) if (gui.isEmpty(x, y)) free.push({ x, y });`,
      "seems endless",
    ],
  ])("what is thrown for %s has its line", async (_, code, message) => {
    const act = `act(gui: JManGUI): void {\n${code}\n}`;
    const sources = solution("jman", ["Block.ts", BLOCK_ACT, act]);
    const page = await open("jman", sources);
    await click(page, "Left");
    const place = placeOf(sources, "Block.ts", code.split("\n")[0]);
    expect(await problem(page)).toMatch(new RegExp(`${message}.*\n\nAt ${place}\n`));
  });

  test.each([
    ["class Robot", "Robot is not exported"],
    ["export class Robt", "Robt"],
    ["export class Robot oops (", "Robot.ts"],
  ])("%s gets one box", async (head, message) => {
    const page = await open("robots", solution("robots", ["Robot.ts", "export class Robot", head]));
    await page.locator(".mistakes h2").waitFor({ state: "attached" });
    expect(await page.locator(":is(.problem, .mistakes):visible").allInnerTexts()).toEqual([
      expect.stringContaining(message),
    ]);
  });

  test("a deleted file is named", async () => {
    const sources = solution("jman");
    sources.delete("Piece.ts");
    const page = await open("jman", sources);
    expect(await page.locator(".mistakes:visible").innerText()).toMatch(
      /a mistake\s+At Piece.ts\s+jman\/src\/Piece.ts is missing/,
    );
  });

  test("loops keep their meaning under the guard, and an import of console runs", async () => {
    const loops = `outer: for (const a of [1, 2]) for (let b = 0; ; b++) { if (b > 0) continue outer; this.hits += a; }
      let n = 0; do n++; while (n < 3); this.hits += n; log(n);`;
    const sources = solution(
      "robots",
      ["Player.ts", "this.hits = 0;", `this.hits = 0; ${loops}`],
      ["Player.ts", "/**", 'import { log } from "console";\n/**'],
    );
    const page = await open("robots", sources);
    expect(await stat(page, "Hits")).toBe("6");
    expect(await page.locator(".mistakes:not(:empty)").innerText()).toContain("Delete this import");
  });

  test("a syntax error in a file that the game has not used yet is shown", async () => {
    const page = await open("robots", solution("robots").set("later.ts", "let oops = ;"));
    expect(await page.locator(".mistakes:visible").innerText()).toContain("later.ts:1");
  });

  test("hits that are no number are no win", async () => {
    const page = await open(
      "robots",
      solution("robots", ["Player.ts", "this.hits = 0;", "this.hits = NaN;"]),
    );
    expect(await problem(page)).toContain("getHits() gives NaN");
  });

  test("a small board is no more crowded than the standard one", async () => {
    const page = await openGame(`${await serve({ jman: solution("jman") })}jman?width=5&height=4`);
    expect(await pieces(page)).toHaveLength(4);
  });

  test("a forgotten export is named, and the game plays as it does in grading", async () => {
    const page = await open("jman", solution("jman", ["Walker.ts", "export class", "class"]));
    expect(await page.locator(".mistakes:not(:empty)").innerText()).toContain(
      "Walker is not exported",
    );
    expect(await token(page, "walker").count()).toBeGreaterThan(0);
  });

  test("text from student code stays text, and a toString() may throw", async () => {
    const markup = "<img src=x><b>bold</b>";
    const sources = solution(
      "jman",
      ["Block.ts", "return `Block", `return \`${markup}`],
      ["Block.ts", BLOCK_ACT, `act(): void { throw "${markup}"; }`],
      ["Pillar.ts", "return `", 'throw new Error("no words"); `'],
    );
    const page = await open("jman", sources);
    await token(page, "pillar").first().click();
    expect(await page.locator("output", { hasText: "threw" }).textContent()).toBe(
      `toString() threw at ${placeOf(sources, "Pillar.ts", "no words")}: Error: no words`,
    );
    await token(page, "block").first().click();
    expect(await page.locator("output").textContent()).toContain(markup);
    await click(page, "Up");
    expect(await problem(page)).toContain(markup);
    expect(await page.locator("img, b").count()).toBe(0);
  });
});
