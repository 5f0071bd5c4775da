import fs from "node:fs";
import path from "node:path";
import { chromium, type Browser, type BrowserContextOptions, type Page } from "playwright-core";

const COMMANDS = [
  "google-chrome",
  "google-chrome-stable",
  "chromium",
  "chromium-browser",
  "microsoft-edge",
];
const MAC_APPS = ["Google Chrome", "Microsoft Edge", "Chromium"];
const WINDOWS_PROGRAMS = [
  "Google/Chrome/Application/chrome.exe",
  "Microsoft/Edge/Application/msedge.exe",
  "Chromium/Application/chrome.exe",
];

function below(folders: (string | undefined)[], names: string[]) {
  return folders.flatMap((folder) => (folder ? names.map((name) => path.join(folder, name)) : []));
}

function findBrowser() {
  const { env } = process;
  // A wrong CHROME_PATH fails at launch, which is better than skipping.
  if (env.CHROME_PATH) return env.CHROME_PATH;
  return [
    ...below(env.PATH?.split(path.delimiter) ?? [], COMMANDS),
    ...below(
      ["/Applications", env.HOME && path.join(env.HOME, "Applications")],
      MAC_APPS.map((app) => `${app}.app/Contents/MacOS/${app}`),
    ),
    ...below([env.PROGRAMFILES, env["PROGRAMFILES(X86)"], env.LOCALAPPDATA], WINDOWS_PROGRAMS),
  ].find((file) => fs.existsSync(file));
}

const executablePath = findBrowser();
let browser: Browser;
let page: Page;

/** A `describe` whose tests can call `openPage`. Without a browser it is skipped, or fails in CI. */
export function describeInBrowser(title: string, body: () => void) {
  if (!executablePath) {
    const reason = "No Chrome, Edge or Chromium was found. Install one, or set CHROME_PATH.";
    if (process.env.CI) throw new Error(reason);
    process.stderr.write(`\n*** SKIPPED THE BROWSER TESTS of ${title} ***\n*** ${reason} ***\n\n`);
    return describe.skip(title, body);
  }
  describe(title, () => {
    beforeAll(async () => {
      browser = await chromium.launch({
        executablePath,
        args: ["--disable-gpu", "--disable-quic"],
      });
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
