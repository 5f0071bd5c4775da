import { describeInBrowser } from "./chromium";
import {
  announcement,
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

const START = [
  "Robot 1 at (7, 12)",
  "Robot 2 at (3, 10)",
  "Robot 3 at (10, 10)",
  "Player at (7, 1)",
];
const north = (times: number) => Array<string>(times).fill("N");

describeInBrowser("Robot Chase", () => {
  let url: string;
  beforeAll(async () => {
    url = `${await serve({ robots: solution("robots") })}robots/`;
  });

  test("is played to the exit with the buttons, showing hits as they happen", async () => {
    const page = await openGame(url);
    expect(await pieces(page)).toEqual(START);
    await click(page, ...north(4));
    expect([await stat(page, "Hits"), await notice(page)]).toEqual(["0", ""]);

    await click(page, "N");
    expect(await notice(page)).toBe("Hit!2 robots exploded on you at (7, 6).");
    expect(await announcement(page)).toContain("Hits: 2.");
    expect(await pieces(page)).toEqual(["Robot 1 at (7, 7)", "Player at (7, 6)"]);
    expect(await page.locator(".board .blast").count()).toBe(1);
    expect(await seriousViolations(page)).toEqual([]);

    await click(page, ...north(8));
    expect(await page.locator(".notice h2").textContent()).toBe("Reached exit with 3 hits");
    expect(await enabledDirections(page)).toBe(0);
    await page.keyboard.press("ArrowDown");
    expect(await pieces(page)).toEqual(["Player at (7, 14)"]);

    await click(page, "New Game");
    expect([await pieces(page), await enabledDirections(page)]).toEqual([START, 4]);
  });

  test("draws north as up, and each button goes its way", async () => {
    const page = await openGame(url, DARK_PHONE);
    const box = async (name: string) => (await token(page, name).boundingBox())!;
    expect((await box("Robot 1")).y).toBeLessThan((await box("Player")).y);
    await click(page, "E", "E", "S", "W");
    await token(page, "Player").click();
    expect(await page.locator("output").textContent()).toContain("(8, 0)");
    expect(await page.evaluate("game.getPlayer().getX()")).toBe(8);
    expect(await scrollsSideways(page)).toBe(false);
    expect(await seriousViolations(page)).toEqual([]);
  });

  test("has a switch for hesitant robots, whose game the address repeats", async () => {
    const page = await openGame(`${url}?seed=1`);
    await click(page, ...north(4));
    const classic = await pieces(page);
    await page.getByRole("switch").press("Space");
    await click(page, ...north(4));
    const hesitant = await pieces(page);
    expect(hesitant).not.toEqual(classic);

    const again = await openGame(page.url());
    expect(await again.getByRole("switch").isChecked()).toBe(true);
    await click(again, ...north(4));
    expect(await pieces(again)).toEqual(hesitant);
  });
});
