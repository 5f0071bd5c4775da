// Runs once before all tests: builds the grader, and starts the browser that they share.
import fs from "node:fs";
import path from "node:path";
import { chromium, type BrowserServer } from "playwright-core";
import build from "../../launch/build";

declare global {
  /** For teardown.ts. The tests find it by the variable BROWSER_ENDPOINT. */
  var browserServer: BrowserServer | undefined;
}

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

export default async function setup() {
  build();
  const executablePath = findBrowser();
  if (!executablePath) return;
  const args = ["--disable-gpu", "--disable-quic"];
  globalThis.browserServer = await chromium.launchServer({
    executablePath,
    args,
    host: "127.0.0.1",
  });
  process.env.BROWSER_ENDPOINT = globalThis.browserServer.wsEndpoint();
}
