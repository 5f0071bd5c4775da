// Runs Jest in a process of its own, so that a hang which the loop guard misses can be stopped.
import { fork, type ChildProcess } from "node:child_process";
import inspector from "node:inspector";
import type { Socket } from "node:net";
import path from "node:path";
import { STARTER_ROOT } from "../../disk";
import { OUT_OF_MEMORY, stoppedAfter, TEST_SECONDS } from "../../work/limits";
import type { TestEvent, TestLog } from "../../work/project";

/** The whole paths of the test files. */
export interface StepsJob {
  given: string[];
  own: string[];
}

/** For loading the tools and compiling, which is slow the first time. */
const LOAD_SECONDS = 45;
const MEMORY_MB = 768;

function explain(wasStopped: boolean, stderr: string, seconds: number): string {
  if (wasStopped) return stoppedAfter(seconds);
  if (/out of memory|invalid (size|array length|table size)/i.test(stderr)) return OUT_OF_MEMORY;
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

export function runWatched(job: StepsJob): Promise<TestLog> {
  const worker = (current = current?.connected && !current.killed ? current : startWorker());
  const events: TestEvent[] = [];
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
    worker.on("message", (event: TestEvent) => {
      events.push(event);
      if (event.kind !== "print") quietSeconds = 0;
      if (event.kind !== "end") return;
      finish();
      // Each run leaves some memory behind.
      if ((event.heapMB ?? 0) > MEMORY_MB * 0.7) worker.kill("SIGKILL");
    });
    worker.send(job);
  });
}
