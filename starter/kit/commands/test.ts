// npm test: shows which steps are done, and the one failure to work on next. --watch reruns on save.
import { readdirSync, statSync } from "node:fs";
import path from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import type { Manifest } from "../code/assignments";
import { STARTER_ROOT } from "../disk";
import { checklist } from "../work/checklist";
import { Refusal } from "../work/project";
import { runSteps } from "../work/steps";
import { chosenAssignments, forEachAssignment } from "./arguments";
import type { Terminal } from "./command";

const POLL_MS = 50;
const MARKS = { done: "[x]", next: "[>]", later: "[ ]" };

const printChecklists = forEachAssignment(async (project, print) => {
  const { steps, paragraphs, isDone } = await checklist(project, runSteps(project));
  const list = steps.map(({ step, state, tally }) => `  ${MARKS[state]} ${step} (${tally})`);
  const all = [[project.assignment.title, ...list], ...paragraphs];
  print(all.map((lines) => `${lines.join("\n")}\n`).join("\n"));
  return isDone;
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
