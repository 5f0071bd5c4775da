import { spawn } from "node:child_process";
import fs from "node:fs";
import path from "node:path";
import { manifestOf } from "../../../starter/kit/code/assignments";
import { kitPath } from "../../files/kit";
import { median } from "./one";
import { measureNode } from "./process";

const ROUNDS = 5;

/** A student's `npm test`: cold, and in watch mode from a save to its verdict. */
export async function benchWatch(name: string, scratch: string): Promise<void> {
  const root = path.join(scratch, "student");
  fs.cpSync(kitPath("starter"), root, {
    recursive: true,
    filter: (file) => !file.endsWith("node_modules"),
  });
  fs.cpSync(kitPath("solution", name), path.join(root, name), { recursive: true });
  fs.symlinkSync(kitPath("node_modules"), path.join(root, "node_modules"), "junction");
  const call = ["kit/run.js", "test", name];
  const cold: number[] = [];
  // The first run fills the caches, as a student's first does.
  for (let round = 0; round <= ROUNDS; round++) cold.push((await measureNode(call, root)).seconds);

  const watcher = spawn(process.execPath, [...call, "--watch"], { cwd: root });
  const chunks = watcher.stdout[Symbol.asyncIterator]();
  async function secondsUntil(wanted: RegExp): Promise<number> {
    const start = performance.now();
    let output = "";
    while (!output.includes("Watching.")) {
      const { value, done } = await chunks.next();
      if (done) break;
      output += value;
    }
    if (!wanted.test(output)) throw new Error(`Watch mode printed:\n${output}`);
    return (performance.now() - start) / 1000;
  }
  const file = path.join(root, name, "src", manifestOf(name).toComplete[1]);
  const text = fs.readFileSync(file, "utf8");
  const [saves, loops]: number[][] = [[], []];
  try {
    await secondsUntil(/All steps pass/);
    for (let round = 0; round < ROUNDS; round++) {
      fs.writeFileSync(file, `${text}// ${round}\n`);
      saves.push(await secondsUntil(/All steps pass/));
      fs.writeFileSync(
        file,
        text.replace(/^ {2}\w+\(.*\): void \{/m, `$& for (let n = ${round}; n < 9; ) {}`),
      );
      loops.push(await secondsUntil(/seems endless/));
    }
  } finally {
    watcher.kill();
  }
  const whole = median(cold.slice(1));
  const share = (seconds: number[]): string =>
    `${median(seconds).toFixed(2)} s, ${(median(seconds) / whole).toFixed(2)} of a cold run`;
  console.log(`A student's npm test (median of ${ROUNDS})`);
  console.log(`  cold                        ${whole.toFixed(1)} s`);
  console.log(`  from a save to its verdict  ${share(saves)}`);
  console.log(`  the same, with an endless loop  ${share(loops)}`);
}
