import path from "node:path";
import type { Page } from "playwright-core";
import { DARK_PHONE, scrollsSideways, seriousViolations } from "./gamePage";

/** Presses each key, and types anything else. */
export async function keys(page: Page, ...all: string[]) {
  for (const key of all)
    await (/^(Enter|Tab|Escape|.)$/.test(key) ? page.keyboard.press(key) : page.keyboard.type(key));
}

/** Presses keys, of which some send a form, and waits for the last answer. */
export async function send(page: Page, ...all: string[]) {
  await keys(page, ...all);
  await page.waitForFunction(
    () => !document.getElementById("status")!.textContent.includes("Saving"),
  );
  return page.locator("#status:not(:empty), #alert:not(:empty)").textContent();
}

/** Presses keys, of which the last opens another page. */
export const follow = (page: Page, ...all: string[]) =>
  Promise.all([page.waitForEvent("load"), keys(page, ...all)]);

/** Presses Tab, or another key, until the focus is on something with this text. */
export async function moveTo(page: Page, text: RegExp, key = "Tab") {
  for (let presses = 0; presses < 200; presses++) {
    await page.keyboard.press(key);
    if (text.test(await page.evaluate(() => document.activeElement!.textContent))) return;
  }
  throw new Error(`${key} does not lead to ${text}.`);
}

export const score = async (page: Page) => parseFloat((await page.textContent("#score"))!);

/** What has the focus, where on the screen it is, and whether anything covers it. */
export function focusOf(page: Page) {
  return page.evaluate(() => {
    const active = document.activeElement!;
    const { x, y, width, height } = active.getBoundingClientRect();
    const isInSight = active.contains(document.elementFromPoint(x + width / 2, y + height - 3));
    return { id: active.id, top: Math.round(y), isInSight };
  });
}

/** Checks a page as it is, on a phone and in print. With SCREENSHOTS set, saves pictures there. */
export async function look(page: Page, name: string) {
  const shoot = async (suffix: string, fullPage = false) =>
    process.env.SCREENSHOTS &&
    page.screenshot({ path: path.join(process.env.SCREENSHOTS, `${name}${suffix}.png`), fullPage });
  expect(await seriousViolations(page)).toEqual([]);
  expect(await page.locator("img").count()).toBe(0);
  await shoot("");
  const size = page.viewportSize()!;
  await page.setViewportSize(DARK_PHONE.viewport);
  expect([name, await scrollsSideways(page)]).toEqual([name, false]);
  await shoot("-phone", true);
  // The width of A4 paper within its margins.
  await page.setViewportSize({ width: 700, height: 1000 });
  await page.emulateMedia({ media: "print" });
  expect([name, await scrollsSideways(page)]).toEqual([name, false]);
  await shoot("-print", true);
  await page.emulateMedia({ media: "screen" });
  await page.setViewportSize(size);
}
