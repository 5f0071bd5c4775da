// Runs once before all tests: builds the grader, and starts the browser that they share.
import { chromium, type BrowserServer } from "playwright-core";
import { findBrowser } from "../../dev/browser";
import build from "../../launch/build";

declare global {
  /** For teardown.ts. The tests find it by the variable BROWSER_ENDPOINT. */
  var browserServer: BrowserServer | undefined;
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
