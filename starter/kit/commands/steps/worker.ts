// The process that runs Jest. watchdog.ts starts it, and sends it the jobs.
import path from "node:path";
import { runCLI } from "jest";
import { STARTER_ROOT } from "../../disk";
import { codeOf, readWork } from "../work";
import type { StepEvent, StepsJob } from "./watchdog";

const record = (event: StepEvent): unknown => process.send?.(event);

async function runJob({ assignment, steps, own }: StepsJob): Promise<void> {
  const work = readWork(assignment);
  const { diagnoses } = codeOf(work);
  const givenLines = [...work.starter.sources.values()].flatMap((text) =>
    text.split("\n").map((line) => line.trim()),
  );
  record({ kind: "diagnosis", diagnoses, remarks: work.remarks, givenLines });

  process.env.STEPS_FILES = JSON.stringify(steps);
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
  record({ kind: "end", heapMB: process.memoryUsage().heapUsed / 2 ** 20 });
}

export default async function worker(): Promise<number> {
  process.on("message", runJob).on("disconnect", () => process.exit());
  return 0;
}
