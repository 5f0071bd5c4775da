import { fork, type ChildProcess } from "node:child_process";
import { kitPath } from "../files/kit";
import type { GradeOptions } from "../judging/grade";
import type { Grading } from "../model/outcome";
import type { Submission } from "../model/submission";
import type { Variant } from "../model/variant";

/** One submission for a worker to grade. */
export interface Job extends GradeOptions {
  assignment: string;
  variant?: Variant;
  submission: Submission;
}

const ATTEMPTS = 3;
/** For a worker that hangs. The sandbox and the compiler have shorter limits of their own. */
const GIVE_UP_MS = 15 * 60_000;
/**
 * A worker makes much short-lived garbage, which a large semi-space collects less often. Each core
 * has a worker already, so more threads for V8 would only compete with them.
 */
const NODE_OPTIONS = ["--max-old-space-size=640", "--max-semi-space-size=64", "--v8-pool-size=1"];

function ask(worker: ChildProcess, job: Job): Promise<Grading> {
  return new Promise<Grading>((resolve, reject) => {
    const timer = setTimeout(() => worker.kill("SIGKILL"), GIVE_UP_MS);
    const settle = (then: () => void): void => {
      clearTimeout(timer);
      worker.removeAllListeners("message").removeAllListeners("exit");
      then();
    };
    worker.on("message", (grading: Grading) => settle(() => resolve(grading)));
    worker.on("exit", (status, signal) =>
      settle(() => reject(new Error(`it ended with ${signal ?? status}`))),
    );
    worker.send(job, (error) => error && settle(() => reject(error)));
  });
}

/** Gives a class run this many workers. */
export type StartPool = (size: number) => Pick<Pool, "grade" | "close">;

/** Grades submissions in worker processes, which start when they are first needed. */
export class Pool {
  /** Idle workers. Undefined stands for one that has not been started. */
  private readonly free: (ChildProcess | undefined)[];
  private readonly waiting: ((slot: ChildProcess | undefined) => void)[] = [];
  private readonly workers = new Set<ChildProcess>();
  private isClosed = false;

  constructor(size: number) {
    this.free = new Array(size).fill(undefined);
  }

  /** If a worker dies, the job is given to a new one. It never throws. */
  async grade(job: Job): Promise<Grading> {
    let worker =
      this.free.length > 0
        ? this.free.pop()
        : await new Promise<ChildProcess | undefined>((resolve) => this.waiting.push(resolve));
    try {
      for (let attempt = 1; ; attempt++) {
        try {
          return await ask((worker ??= this.start()), job);
        } catch (error) {
          worker?.kill("SIGKILL");
          worker = undefined;
          if (attempt < ATTEMPTS && !this.isClosed) continue;
          const cause = `A worker failed on this submission ${ATTEMPTS} times: ${(error as Error).message}.`;
          return { status: "grader-error", cause };
        }
      }
    } finally {
      const next = this.waiting.shift();
      if (next) next(worker);
      else this.free.push(worker);
    }
  }

  /** Ends the workers. */
  close(): void {
    this.isClosed = true;
    for (const worker of this.workers) if (worker.connected) worker.disconnect();
  }

  private start(): ChildProcess {
    if (this.isClosed) throw new Error("the run has ended");
    const worker = fork(kitPath("dist", "grader", "cli", "worker.js"), {
      execArgv: NODE_OPTIONS,
      serialization: "advanced",
      stdio: ["ignore", "ignore", "ignore", "ipc"],
    });
    // `ask` reports a worker that cannot start, as sending it the job fails too.
    worker.on("error", () => undefined);
    this.workers.add(worker);
    return worker;
  }
}
