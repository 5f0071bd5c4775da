// Runs Jest in a process of its own, so that a hang which the loop guard misses can be stopped.
import { fork, type ChildProcess } from "node:child_process";
import inspector from "node:inspector";
import type { Socket } from "node:net";
import path from "node:path";
import type { Manifest } from "../../code/assignments";
import type { Diagnosis } from "../../code/diagnosis/diagnose";
import { STARTER_ROOT } from "../../disk";

export interface StepsJob {
  assignment: Manifest;
  /** The paths of the test files. */
  steps: string[];
  own: string[];
}

/** What the worker reports as it runs. An `error` is a message and its stack. */
export type StepEvent =
  | { kind: "diagnosis"; diagnoses: Diagnosis[]; remarks: string[]; givenLines: string[] }
  | { kind: "file"; path: string }
  | { kind: "test"; title: string }
  | { kind: "loading" }
  | { kind: "print"; text: string }
  | { kind: "testDone" | "fileDone"; error?: string; draws?: number }
  | { kind: "end"; heapMB: number };

const TEST_SECONDS = 10;
/** For loading the tools and compiling, which is slow the first time. */
const LOAD_SECONDS = 45;
const MEMORY_MB = 768;

function explain(wasStopped: boolean, stderr: string, seconds: number): string {
  if (wasStopped) {
    return `Stopped after ${seconds} seconds. Look for an endless loop in the code that this calls.`;
  }
  if (/out of memory|invalid (size|array length|table size)/i.test(stderr)) {
    return "Ran out of memory. Look for an endless loop that keeps adding to an array or a string.";
  }
  return `Jest ended early.\n${stderr.trim()}`;
}

/** The worker is kept for the next run, as loading the tools takes most of a run. */
let current: ChildProcess | undefined;

function startWorker(): ChildProcess {
  if (process.listenerCount("SIGTERM") === 0) {
    // A worker that hangs would not notice that this process is gone.
    for (const signal of ["SIGINT", "SIGTERM", "SIGHUP"])
      process.on(signal, () => process.exit(130));
  }
  const worker = fork(path.join(STARTER_ROOT, "kit", "run.js"), ["steps/worker"], {
    cwd: STARTER_ROOT,
    execArgv: [`--max-old-space-size=${MEMORY_MB}`],
    stdio: ["ignore", "ignore", "pipe", "ipc"],
  });
  const kill = (): boolean => worker.kill("SIGKILL");
  process.once("exit", kill);
  worker.once("exit", () => process.off("exit", kill));
  // An idle worker must not keep the command from ending.
  for (const handle of [worker, worker.channel, worker.stderr as Socket]) handle?.unref();
  return worker;
}

/** Runs the test files. `ending` explains a run that did not get to its end. */
export function runWatched(job: StepsJob): Promise<{ events: StepEvent[]; ending?: string }> {
  const worker = (current = current?.connected && !current.killed ? current : startWorker());
  const events: StepEvent[] = [];
  let stderr = "";
  let quietSeconds = 0;
  return new Promise((resolve) => {
    // Counting ticks, and not reading the clock, forgives a laptop that went to sleep.
    const timer = setInterval(() => {
      // An editor that debugs this process debugs the worker too, which may be at a breakpoint.
      if (inspector.url()) return;
      const isInTest = events.findLast(({ kind }) => kind !== "print")?.kind === "test";
      if (++quietSeconds >= (isInTest ? TEST_SECONDS : LOAD_SECONDS)) worker.kill("SIGKILL");
    }, 1000);
    const finish = (ending?: string): void => {
      clearInterval(timer);
      worker
        .removeAllListeners("message")
        .removeAllListeners("close")
        .stderr?.removeAllListeners("data");
      resolve({ events, ending });
    };
    worker.stderr?.on("data", (chunk) => (stderr = (stderr + chunk).slice(0, 10_000)));
    worker.on("close", () => finish(explain(worker.killed, stderr, quietSeconds)));
    worker.on("message", (event: StepEvent) => {
      events.push(event);
      if (event.kind !== "print") quietSeconds = 0;
      if (event.kind !== "end") return;
      finish();
      // Each run leaves some memory behind.
      if (event.heapMB > MEMORY_MB * 0.7) worker.kill("SIGKILL");
    });
    worker.send(job);
  });
}
