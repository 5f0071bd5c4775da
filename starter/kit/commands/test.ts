// npm test: shows which steps are done, and the one failure to work on next. --watch reruns on save.
import { readdirSync, statSync } from "node:fs";
import path from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import type { Manifest } from "../code/assignments";
import { STARTER_ROOT } from "../disk";
import { chosenAssignments, forEachAssignment } from "./arguments";
import { cappingCharges, chargeWarnings, gameWarning } from "./caps";
import { Refusal, type Terminal } from "./command";
import { allPass, report } from "./steps/report";
import { passes, runSteps } from "./steps/run";

const POLL_MS = 50;

const printChecklists = forEachAssignment(async (assignment, terminal) => {
  const running = runSteps(assignment);
  const charges = await cappingCharges(assignment);
  const run = await running;
  const warnings = [
    // While a step fails, that is the one failure to work on.
    ...gameWarning(assignment, run).slice(0, run.steps.every(passes) ? undefined : 1),
    ...chargeWarnings(assignment, charges),
    ...(assignment.gradesTests ? (await import("./extras")).testWarnings(assignment, run) : []).map(
      (text) => `Warning: ${text}`,
    ),
  ];
  terminal.log(report(assignment, run, warnings));
  return allPass(run) && warnings.length === 0;
});

/** Changes when a file is saved, added or removed. Polling works on every system and drive. */
function fingerprint(assignments: Manifest[]): string {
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

async function watch(args: string[], terminal: Terminal): Promise<never> {
  const assignments = chosenAssignments(args);
  for (;;) {
    const checked = fingerprint(assignments);
    terminal.clear();
    await printChecklists(args, terminal);
    terminal.log("Watching. Save a file to check again, or press Ctrl+C to stop.");
    while (fingerprint(assignments) === checked) await sleep(POLL_MS);
  }
}

export default async function test(args: string[], terminal: Terminal): Promise<number> {
  const unknown = args.find((arg) => arg.startsWith("-") && arg !== "--watch");
  if (unknown !== undefined) {
    throw new Refusal(`There is no option ${unknown}. Use: npm test -- [assignment] [--watch]`);
  }
  // npm keeps the flag for itself in `npm test --watch`, and tells of it in the environment.
  const isWatching = args.includes("--watch") || process.env.npm_config_watch;
  return isWatching ? watch(args, terminal) : printChecklists(args, terminal);
}
