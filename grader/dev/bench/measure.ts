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
