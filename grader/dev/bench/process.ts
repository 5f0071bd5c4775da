import { spawn } from "node:child_process";
import { once } from "node:events";
import fs from "node:fs";
import path from "node:path";

export interface Cost {
  seconds: number;
  peakMB: number;
  /** The most memory that any one of its child processes held. */
  childPeakMB: number;
}

let runs = 0;

/** Runs a Node program to its end. It fails unless the exit status is one of `accepted`. */
export async function measureNode(args: string[], cwd: string, accepted = [0]): Promise<Cost> {
  const log = path.join(cwd, `memory-${runs++}.log`);
  const probe = JSON.stringify(path.join(__dirname, "memory-probe.js"));
  const env = { ...process.env, MEMORY_LOG: log, NODE_OPTIONS: `--require ${probe}` };
  const start = performance.now();
  const child = spawn(process.execPath, args, { cwd, env });
  let output = "";
  for (const stream of [child.stdout, child.stderr]) stream.on("data", (text) => (output += text));
  const [status] = await once(child, "close");
  const seconds = (performance.now() - start) / 1000;
  if (!accepted.includes(status)) throw new Error(`${args.join(" ")} failed:\n${output}`);
  const peaks = fs
    .readFileSync(log, "utf8")
    .trim()
    .split("\n")
    .map((line) => line.split(" ").map(Number));
  const most = (isOwn: boolean): number =>
    Math.max(
      0,
      ...peaks.filter(([pid]) => (pid === child.pid) === isOwn).map(([, kB]) => kB / 1024),
    );
  return { seconds, peakMB: most(true), childPeakMB: most(false) };
}
