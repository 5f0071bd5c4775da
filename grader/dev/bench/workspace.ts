// From an edit to its verdict, in the workspace and in the terminal's watch mode.
import { spawn } from "node:child_process";
import { on } from "node:events";
import fs from "node:fs";
import path from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { gzipSync } from "node:zlib";
import { chromium } from "playwright-core";
import { respond } from "../../../starter/kit/server/respond";
import { listen } from "../../../starter/kit/server/serve";
import { draftOf } from "../../cli/release";
import { kitPath } from "../../files/kit";
import { zipOf } from "../../files/zip";
import { prefixed } from "../../publish/release/files";
import { siteFiles } from "../../publish/release/site";
import { findBrowser } from "../browser";
import { ratioOf, report } from "./measure";

export async function benchWorkspace(name: string, scratch: string): Promise<void> {
  const { assignment, rubric, starter, solution } = await draftOf(name);
  for (const [file, content] of [...starter, ...solution]) {
    fs.mkdirSync(path.dirname(path.join(scratch, file)), { recursive: true });
    fs.writeFileSync(path.join(scratch, file), content);
  }
  fs.symlinkSync(kitPath("node_modules"), path.join(scratch, "node_modules"), "junction");
  const watch = spawn(process.execPath, ["kit/run.js", "test", "--watch"], { cwd: scratch });
  const printed = on(watch.stdout, "data");
  async function watched(): Promise<void> {
    while (!String((await printed.next()).value).includes("Watching."));
  }
  await watched();

  const site = prefixed("/", await siteFiles(assignment, rubric, starter));
  const sizes = new Map<string, number>();
  const server = await listen(
    (request, response) => {
      const url = request.url ?? "";
      sizes.set(url, gzipSync(site.get(url) ?? "").length);
      respond(site, request, response, "");
    },
    { port: 0 },
  );
  const browser = await chromium.launch({ executablePath: findBrowser() });
  try {
    const page = await browser.newPage();
    const checked = page.locator(".panels:not(.busy) > .status", { hasText: "All steps pass" });
    await page.goto(`${server.url}workspace/index.html`);
    const zip = { name: "work.zip", mimeType: "application/zip", buffer: await zipOf(solution) };
    await page.locator("input[type=file]").setInputFiles(zip);
    await page.getByRole("button", { name: "Close" }).click();
    await checked.waitFor();
    await page.locator(".cm-content").press("ControlOrMeta+End");

    let edits = 0;
    const ratio = await ratioOf(
      async (isWorkspace) => {
        const line = `// Edit ${edits++}\n`;
        if (!isWorkspace) {
          fs.appendFileSync(path.join(scratch, name, "src", assignment.toComplete[0]), line);
          return watched();
        }
        const earlier = await page.$(".checklist");
        await page.keyboard.insertText(line);
        await page.waitForFunction((list) => !list?.isConnected, earlier);
      },
      // The game and the other findings follow the verdict, and must not slow the terminal's turn.
      () => checked.waitFor().then(() => sleep(500)),
    );
    report("from an edit to its verdict", `${ratio} of watch mode`);
    const megabytes = (pattern: RegExp): string => {
      const some = [...sizes].filter(([url]) => pattern.test(url));
      return `${(some.reduce((sum, [, size]) => sum + size, 0) / 1e6).toFixed(2)} MB`;
    };
    report(
      "first load, with gzip",
      `${megabytes(/./)}; the editor needs ${megabytes(/index|page-/)}`,
    );
  } finally {
    watch.kill();
    await Promise.all([browser.close(), server.close()]);
  }
}
