// The process that runs Jest. watchdog.ts starts it, and sends it the jobs.
import path from "node:path";
import { runCLI } from "jest";
import { STARTER_ROOT } from "../../disk";
import type { StepsJob } from "./watchdog";

async function runJob({ given, own }: StepsJob): Promise<void> {
  process.env.STEPS_FILES = JSON.stringify(given);
  const files = [path.join(__dirname, "jest", "all-steps.js"), ...own];
  const reporters = [path.join(__dirname, "jest", "reporter.js")];
  await runCLI(
    {
      $0: "jest",
      _: files,
      runInBand: true,
      runTestsByPath: true,
      testRegex: ["\\.test\\.ts$", "all-steps"],
      reporters,
    },
    [STARTER_ROOT],
  );
  process.send?.({ kind: "end", heapMB: process.memoryUsage().heapUsed / 2 ** 20 });
}

export default async function worker(): Promise<number> {
  process.on("message", runJob).on("disconnect", () => process.exit());
  return 0;
}
