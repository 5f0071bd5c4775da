import fs from "node:fs";
import path from "node:path";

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

function below(folders: (string | undefined)[], names: string[]): string[] {
  return folders.flatMap((folder) => (folder ? names.map((name) => path.join(folder, name)) : []));
}

/** The program of Chrome, Edge or Chromium, for the tests and the benchmark. */
export function findBrowser(): string | undefined {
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
