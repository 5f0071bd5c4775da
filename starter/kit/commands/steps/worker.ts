// The process that runs Jest. It stays for the next save, as loading the tools takes most of a run.
import path from "node:path";
import { runCLI } from "jest";
import { STARTER_ROOT } from "../../code/assignments";
import { codeOf, readWork } from "../work";
import type { StepEvent, StepsJob } from "./watchdog";

const record = (entry: StepEvent): unknown => process.send?.(entry);

process.on("message", async ({ assignment, steps, own }: StepsJob) => {
  const work = readWork(assignment);
  const { diagnoses, typeErrors } = codeOf(work);
  const givenLines = [...work.starter.sources.values()].flatMap((text) =>
    text.split("\n").map((line) => line.trim()),
  );
  record({ kind: "diagnosis", diagnoses, remarks: work.remarks, givenLines });

  process.env.STEPS_FILES = JSON.stringify(steps);
  process.env.STEPS_COMPILE_ERRORS = typeErrors.length > 0 ? "yes" : "";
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
});
process.on("disconnect", () => process.exit());
