import type { Page } from "playwright-core";
import { describeInBrowser } from "./chromium";
import {
  announcement,
  button,
  click,
  DARK_PHONE,
  enabledDirections,
  notice,
  openGame,
  pieces,
  scrollsSideways,
  seriousViolations,
  stat,
  token,
} from "./gamePage";
import { serve, solution } from "./servers";

const EMPTY = "blocks=0&walkers=0&pillars=0";

/** A step of J*Man toward the first piece that is left. */
async function chase(page: Page) {
  const all = await pieces(page);
  const square = (kind: RegExp) =>
    all
      .find((text) => kind.test(text))!
      .match(/\d+/g)!
      .map(Number);
  const [[x, y], [toX, toY]] = [square(/J\*Man/), square(/walker|pillar/)];
  await click(page, toX > x ? "Right" : toX < x ? "Left" : toY > y ? "Down" : "Up");
}

/** Adds pieces from the console. Each is its type's number, its column in row 0 and its color. */
function arrange(page: Page, jman: string, ...others: [number, number, string][]) {
  const puts = others.map(
    ([type, x, color]) =>
      `game.putNew(${type}, ${x}, 0); game.pieceAt(${x}, 0).setColor("${color}");`,
  );
  return page.evaluate(`game.getJMan().setColor("${jman}"); ${puts.join("")} redraw();`);
}

describeInBrowser("J*Man", () => {
  let url: string;
  beforeAll(async () => {
    url = `${await serve({ jman: solution("jman") })}jman/`;
  });

  test("shows the standard game, with the original's buttons around the board", async () => {
    const page = await openGame(`${url}?seed=1`);
    const all = await pieces(page);
    const count = (kind: string) => all.filter((text) => text.includes(kind)).length;
    expect(["J*Man at (0, 0)", "block", "walker", "pillar"].map(count)).toEqual([1, 20, 10, 10]);
    expect([await stat(page, "Pieces left"), await stat(page, "Moves")]).toEqual(["20", "0"]);
    expect(await page.locator(".cycle p").allTextContents()).toEqual([
      "Green captures Red",
      "Red captures Yellow",
      "Yellow captures Green",
    ]);

    const board = (await page.locator(".board").boundingBox())!;
    const box = async (name: string) => (await button(page, name).boundingBox())!;
    const [newGame, rules, down] = [await box("New Game"), await box("Rules"), await box("Down")];
    expect(Math.max(newGame.y, rules.y)).toBeLessThan(board.y);
    expect(newGame.x).toBeLessThan(rules.x);
    expect(down.y).toBeGreaterThan(board.y + board.height);
    expect(down.y + down.height).toBeLessThanOrEqual(page.viewportSize()!.height);
    expect(await seriousViolations(page)).toEqual([]);
  });

  test("is played to a win with the buttons", async () => {
    // Not every game can be won. If the solution comes to draw differently, pick another seed.
    const page = await openGame(`${url}?seed=2&width=4&height=3&blocks=0&walkers=1&pillars=2`);
    let moves = 0;
    for (; moves < 60 && (await enabledDirections(page)) > 0; moves++) await chase(page);
    expect(await notice(page)).toBe(`You win!J*Man captured every piece in ${moves} moves.`);
    expect(await announcement(page)).toMatch(/captured a \w+ \w+ at .* 0 left\. You win!/);
    expect([await stat(page, "Pieces left"), await stat(page, "Moves")]).toEqual(["0", `${moves}`]);
    expect(await page.locator(":focus").textContent()).toContain("You win!");
    expect(await seriousViolations(page)).toEqual([]);
  });

  test("moves with the arrow keys and WASD, and announces each move", async () => {
    const page = await openGame(`${url}?${EMPTY}`);
    const heard = [];
    for (const key of [
      "ArrowRight",
      "ArrowDown",
      "ArrowLeft",
      "ArrowUp",
      "d",
      "S",
      "a",
      "w",
      "w",
    ]) {
      await page.keyboard.press(key);
      heard.push(await announcement(page));
    }
    const lap = ["(1, 0)", "(1, 1)", "(0, 1)", "(0, 0)"].map((to) => `J*Man moved to ${to}.`);
    expect(heard).toEqual([...lap, ...lap, "J*Man stayed at (0, 0)."]);
    await page.keyboard.press("Alt+s");
    expect(await stat(page, "Moves")).toBe("9");
  });

  test("repeats a game from its address, and asks before it starts another", async () => {
    const page = await openGame(url);
    await click(page, "Right", "Down");
    const [address, board] = [page.url(), await pieces(page)];
    await click(page, "New Game");
    expect(await seriousViolations(page)).toEqual([]);
    await click(page, "Keep playing");
    expect(await pieces(page)).toEqual(board);
    await click(page, "New Game", "Start new game");
    expect(await stat(page, "Moves")).toBe("0");
    expect(page.url()).not.toBe(address);
    await click(page, "Right", "Down");
    expect(await pieces(page)).not.toEqual(board);

    await click(await openGame(address), "Right", "Down");
    expect(await pieces(page)).toEqual(board);
  });

  test("opens the rules by keyboard, and does not move behind them", async () => {
    const page = await openGame(url, DARK_PHONE);
    for (const key of ["Tab", "Tab", "Enter", "d"]) await page.keyboard.press(key);
    expect(await page.getByRole("dialog").textContent()).toContain("Green J*Man captures red");
    const body = page.locator(".dialog-body");
    expect(await body.evaluate((text) => text.scrollWidth - text.clientWidth)).toBe(0);
    expect(await seriousViolations(page)).toEqual([]);
    await page.keyboard.press("Escape");
    expect(await page.locator(":focus").textContent()).toBe("Rules");
    expect(await stat(page, "Moves")).toBe("0");
  });

  test("shows the toString() of a piece selected by mouse or keyboard", async () => {
    const page = await openGame(`${url}?${EMPTY}`);
    await arrange(page, "green", [0, 5, "white"]);
    const shown = () => page.locator("output").textContent();
    await token(page, "block").click();
    expect(await shown()).toBe("Block at (5, 0)");
    await page.getByRole("combobox").press("ArrowUp");
    expect([await shown(), await stat(page, "Moves")]).toEqual(["Green J*Man at (0, 0)", "0"]);
    await click(page, "Down");
    expect(await shown()).toBe("Green J*Man at (0, 1)");
  });

  test("tells which color can be taken, and when nothing ever can be", async () => {
    const page = await openGame(`${url}?width=6&height=1&${EMPTY}`);
    await arrange(page, "green", [2, 2, "red"]);
    expect([await stat(page, "Can capture"), await notice(page)]).toEqual(["Red", ""]);
    await arrange(page, "red");
    expect(await stat(page, "Can capture")).toBe("Yellow");
    expect(await notice(page)).toContain("No capture is possible");
    expect(await seriousViolations(page)).toEqual([]);
    // A pillar may yet turn yellow.
    await arrange(page, "red", [3, 1, "red"]);
    expect(await notice(page)).toBe("");
  });

  test("counts a pillar behind a wall as out of reach", async () => {
    const page = await openGame(`${url}?width=3&height=1&${EMPTY}`);
    await arrange(page, "red", [0, 1, "white"], [3, 2, "yellow"]);
    expect(await notice(page)).toContain("No capture is possible");
  });

  test("gives each color a mark of its own", async () => {
    const page = await openGame(`${url}?${EMPTY}`);
    await arrange(page, "red", [3, 1, "red"], [3, 2, "green"], [3, 3, "yellow"]);
    const marks = await token(page, "pillar").locator(".mark").all();
    const shapes = await Promise.all(marks.map((mark) => mark.getAttribute("d")));
    expect(new Set(shapes.filter(Boolean)).size).toBe(3);
  });

  test("fits a phone whatever the board's shape, and follows light or dark mode", async () => {
    for (const shape of ["width=1&height=1", "width=60&height=2", "width=2&height=60"]) {
      const page = await openGame(`${url}?${shape}`, DARK_PHONE);
      const { height } = (await page.locator(".board").boundingBox())!;
      expect([await scrollsSideways(page), height < 640]).toEqual([false, true]);
    }
    const page = await openGame(`${url}?width=nonsense&height=-1`, DARK_PHONE);
    expect(await page.getByRole("img", { name: "Board of 20 by 20" }).count()).toBe(1);
    expect(await seriousViolations(page)).toEqual([]);
    const brightness = () =>
      page.evaluate(() => Number(/\d+/.exec(getComputedStyle(document.body).backgroundColor)));
    expect(await brightness()).toBeLessThan(50);
    await page.emulateMedia({ colorScheme: "light" });
    expect(await brightness()).toBeGreaterThan(200);
  });
});
