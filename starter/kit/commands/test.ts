// npm test: shows which steps are done, and the one failure to work on next. --watch reruns on save.
import { readdirSync, statSync } from "node:fs";
import path from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { STARTER_ROOT } from "../code/assignments";
import { chosenAssignments } from "./arguments";
import { allPass, report } from "./steps/report";
import { StepRunner } from "./steps/run";

const POLL_MS = 50;

const args = process.argv.slice(2);
const unknown = args.find((arg) => arg.startsWith("-") && arg !== "--watch");
if (unknown !== undefined) {
  console.error(`There is no option ${unknown}. Use: npm test -- [assignment] [--watch]`);
  process.exit(2);
}
const assignments = chosenAssignments(args);
const runner = new StepRunner();

/** Prints each assignment's checklist, and tells whether everything passed. */
async function check(): Promise<boolean> {
  let passed = true;
  for (const assignment of assignments) {
    const progress = await runner.run(assignment);
    console.log(report(assignment, progress));
    passed &&= allPass(progress);
  }
  return passed;
}

/** Changes when a file is saved, added or removed. Polling works on every system and drive. */
function fingerprint(): string {
  return assignments
    .map(({ name }) => path.join(STARTER_ROOT, name))
    .flatMap((folder) =>
      readdirSync(folder, { recursive: true, encoding: "utf8" }).map((file) =>
        path.join(folder, file),
      ),
    )
    .filter((file) => file.endsWith(".ts"))
    .map((file) => `${file} ${statSync(file, { throwIfNoEntry: false })?.mtimeMs}`)
    .join("\n");
}

async function watch(): Promise<never> {
  for (;;) {
    const checked = fingerprint();
    console.clear();
    await check();
    console.log("Watching. Save a file to check again, or press Ctrl+C to stop.");
    while (fingerprint() === checked) await sleep(POLL_MS);
  }
}

// npm keeps the flag for itself in `npm test --watch`, and tells of it in the environment.
if (args.includes("--watch") || process.env.npm_config_watch) void watch();
else {
  void check().then((passed) => {
    process.exitCode = passed ? 0 : 1;
    runner.stop();
  });
}
