import type { Browser, BrowserContext, BrowserContextOptions, Page } from "playwright-core";

/** The address of the browser that support/setup.ts started, if it found one. */
const endpoint = process.env.BROWSER_ENDPOINT;
let browser: Browser;
let page: Page;
let profile: BrowserContext | undefined;

/** A `describe` whose tests can call `openPage`. Without a browser it is skipped, or fails in CI. */
export function describeInBrowser(title: string, body: () => void) {
  if (!endpoint) {
    const reason = "No Chrome, Edge or Chromium was found. Install one, or set CHROME_PATH.";
    if (process.env.CI) throw new Error(reason);
    process.stderr.write(`\n*** SKIPPED THE BROWSER TESTS of ${title} ***\n*** ${reason} ***\n\n`);
    return describe.skip(title, body);
  }
  describe(title, () => {
    beforeAll(async () => {
      const { chromium } = requireOutside<typeof import("playwright-core")>("playwright-core");
      browser = await chromium.connect(endpoint);
      page = await browser.newPage();
    });
    afterAll(() => browser?.close());
    body();
  });
}

export type Device = Pick<BrowserContextOptions, "viewport" | "colorScheme">;

/** Goes to `url`. A file's tests share one tab, since a new one takes longer than most tests. */
export async function openPage(url: string, { viewport, colorScheme }: Device = {}) {
  await page.setViewportSize(viewport ?? { width: 1280, height: 720 });
  await page.emulateMedia({ colorScheme: colorScheme ?? "light", reducedMotion: "reduce" });
  await page.goto(url);
  return page;
}

/** A browser profile of its own, with nothing stored. It lasts until the next one is made. */
export async function newProfile() {
  await profile?.close();
  return (profile = await browser.newContext({ viewport: { width: 1366, height: 768 } }));
}
