// What a player can do and see on a game's page.
import axe from "axe-core";
import type { Page } from "playwright-core";
import { openPage, type Device } from "./chromium";

/** Waits until the game can be played, or has failed. */
export async function started(page: Page) {
  await page.locator(".stats dd, .problem h2").first().waitFor();
  return page;
}

export async function openGame(url: string, device?: Device) {
  return started(await openPage(url, device));
}

export function button(page: Page, name: string) {
  return page.getByRole("button", { name, exact: true });
}

export async function click(page: Page, ...names: string[]) {
  for (const name of names) await button(page, name).click();
}

/** What is drawn, bottom layer first, such as "Red walker at (3, 2)". */
export function pieces(page: Page) {
  return page.locator(".board .token > title").allTextContents();
}

export function token(page: Page, text: string) {
  return page.locator(".board .token", { hasText: text });
}

export function stat(page: Page, label: string) {
  return page.locator(".stats > div", { hasText: label }).locator("dd").textContent();
}

export function notice(page: Page) {
  return page.locator(".notice").textContent();
}

export function announcement(page: Page) {
  return page.locator("p[role=status]").textContent();
}

/** Waits for the problem panel, and reads it. */
export function problem(page: Page) {
  return page.locator("[role=alert]:not(:empty)").innerText();
}

export function enabledDirections(page: Page) {
  return page.locator(".pad button:enabled").count();
}

export async function seriousViolations(page: Page) {
  await page.evaluate(axe.source);
  const { violations } = await page.evaluate<axe.AxeResults>(
    `axe.run({ resultTypes: ["violations"], preload: false })`,
  );
  return violations
    .filter(({ impact }) => impact === "serious" || impact === "critical")
    .map(({ id, nodes }) => `${id}: ${nodes.map((node) => node.html).join(" ")}`);
}

export const DARK_PHONE = { viewport: { width: 320, height: 640 }, colorScheme: "dark" } as const;

export function scrollsSideways(page: Page) {
  return page.evaluate(() => document.documentElement.scrollWidth > innerWidth);
}

/** Opens a replay link on the server at `url`. */
export async function openLink(url: string, link: string, device?: Device) {
  await openPage("about:blank");
  const page = await openPage(link.replace("http://localhost:5173/", url), device);
  await page.locator(":text('Steps done'), .problem h2").first().waitFor();
  return page;
}

export const verdictOf = async (page: Page) => (await page.locator(".verdict h2").textContent())!;
