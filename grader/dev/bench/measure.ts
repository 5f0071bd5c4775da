import { execFile } from "node:child_process";
import { promisify } from "node:util";
import { kitPath } from "../../files/kit";

export const BIN = kitPath("grader", "launch", "bin.js");

/** Rejects if the program fails. */
export function runNode(args: string[], cwd: string): Promise<unknown> {
  return promisify(execFile)(process.execPath, args, { cwd, maxBuffer: Infinity });
}

export async function secondsOf(action: () => Promise<unknown>): Promise<number> {
  const start = performance.now();
  await action();
  return (performance.now() - start) / 1000;
}

export function report(label: string, figure: string): void {
  console.log(`  ${label.padEnd(32)}${figure}`);
}

const REPEATS = 5;

/** The median time of a second way, against that of the first. The two take turns. */
export async function ratioOf(
  run: (isSecond: boolean) => Promise<unknown>,
  rest?: () => Promise<unknown>,
): Promise<string> {
  const times: number[][] = [[], []];
  for (let turn = 0; turn < 2 * REPEATS; turn++) {
    await rest?.();
    times[turn % 2].push(await secondsOf(() => run(turn % 2 === 1)));
  }
  const [first, second] = times.map((some) => some.sort((a, b) => a - b)[(REPEATS - 1) / 2]);
  return `${(second / first).toFixed(1)} times ${first.toFixed(2)} s`;
}
