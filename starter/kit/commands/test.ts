// npm test: shows which steps are done, and the one failure to work on next. --watch reruns on save.
import path from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import ts from "typescript";
import { STARTER_ROOT } from "../code/assignments";
import { chosenAssignments } from "./arguments";
import { allPass, report } from "./steps/report";
import { runSteps } from "./steps/run";

const args = process.argv.slice(2);
const unknown = args.find((arg) => arg.startsWith("-") && arg !== "--watch");
if (unknown !== undefined) {
  console.error(`There is no option ${unknown}. Use: npm test -- [assignment] [--watch]`);
  process.exit(2);
}
const assignments = chosenAssignments(args);

/** Prints each assignment's checklist, and tells whether everything passed. */
async function check(): Promise<boolean> {
  let passed = true;
  for (const assignment of assignments) {
    const progress = await runSteps(assignment.name);
    console.log(report(assignment, progress));
    passed &&= allPass(progress);
  }
  return passed;
}

/** Changes when a file is saved, added or removed. Polling works on every system and drive. */
function fingerprint(): string {
  return assignments
    .flatMap(({ name }) => ts.sys.readDirectory(path.join(STARTER_ROOT, name), [".ts"]))
    .map((file) => `${file} ${ts.sys.getModifiedTime?.(file)?.getTime()}`)
    .join("\n");
}

// npm keeps the flag for itself in `npm test --watch`, and tells of it in the environment.
if (args.includes("--watch") || process.env.npm_config_watch) {
  for (;;) {
    const checked = fingerprint();
    console.clear();
    await check();
    console.log("Watching. Save a file to check again, or press Ctrl+C to stop.");
    while (fingerprint() === checked) await sleep(300);
  }
} else {
  process.exitCode = (await check()) ? 0 : 1;
}
