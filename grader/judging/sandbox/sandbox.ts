import { linksOf, type Module } from "../../../starter/kit/code/run/emit";
import type { Thrown } from "../../../starter/kit/code/run/thrown";
import type { Compiled } from "../../submission/compile/compile";
import type { Finding, Place } from "../../model/feedback";
import { Instance, OutOfTime, Stopped, Unparsable } from "./instance";
import type { Remarks, Request } from "./protocol";
import { labelOf, placeOf, stoppedAt } from "./stack";

const FIRST_TIMEOUT_MS = 1500;
/** A task that is still making progress is retried with more time, until it has used this much. */
const MAX_TASK_CPU_MS = 30_000;

/** Runs one submission's code, and hands back plain values. */
export class Sandbox {
  private instance: Instance | undefined;
  /** The stand-ins with which the modules were last loaded. */
  private loadedWith: string | undefined;
  /** A file that hangs while it loads, or that the engine refuses, becomes a fault here. */
  private readonly modules: Map<string, Module>;
  private readonly answers = new Map<string, unknown>();

  constructor(
    private readonly compiled: Compiled,
    private readonly driver: string,
    readonly seed: number,
  ) {
    this.modules = new Map(compiled.modules);
  }

  /**
   * Runs a check's task, on modules loaded with these stand-ins. It may be started more than once.
   * @throws Stopped if student code had to be stopped
   */
  async run<Result>(standIns: string[], task: () => Result): Promise<Result> {
    let timeoutMs = FIRST_TIMEOUT_MS;
    for (;;) {
      const isNew = !this.instance?.usable;
      if (isNew) this.instance = await Instance.boot(this.driver);
      const instance = this.instance as Instance;
      const cpuBefore = process.cpuUsage();
      try {
        return instance.watch(() => {
          if (isNew) this.install(instance);
          this.begin(standIns);
          return task();
        }, timeoutMs);
      } catch (error) {
        if (error instanceof OutOfTime) {
          if (process.cpuUsage(cpuBefore).user / 1000 > MAX_TASK_CPU_MS) {
            throw new Stopped("slow", "", true);
          }
          timeoutMs *= 5;
        } else if (error instanceof Stopped && instance.loading !== "") {
          const file = instance.loading;
          const place = this.stoppedAt(error) ?? { file };
          const text = `While ${file} loads, it ${error.message}.`;
          this.modules.set(file, { fault: { ...place, text } });
        } else {
          throw error;
        }
      }
    }
  }

  private begin(standIns: string[]): void {
    (this.instance as Instance).beginCheck();
    if (this.loadedWith !== standIns.join()) this.request("start", standIns, this.seed);
    this.loadedWith = standIns.join();
  }

  /** Makes the next check start on freshly loaded modules. */
  reset(): void {
    this.loadedWith = undefined;
  }

  /** Ends the use of this sandbox. */
  close(): void {
    this.instance?.release();
    this.instance = undefined;
  }

  /** Asks the guest something. Only for use inside a task. */
  request<Answer>(...request: Request): Answer {
    return (this.instance as Instance).request(...request);
  }

  /** Like `request`, but a question that was asked with the same stand-ins keeps its answer, or its stop. */
  requestOnce<Answer>(...request: Request): Answer {
    const json = JSON.stringify(request);
    const key = `${this.loadedWith}${json}`;
    try {
      if (!this.answers.has(key)) this.answers.set(key, (this.instance as Instance).send(json));
    } catch (error) {
      if (error instanceof Stopped && this.instance?.loading === "") this.answers.set(key, error);
      throw error;
    }
    const answer = this.answers.get(key);
    if (answer instanceof Stopped) throw answer;
    return answer as Answer;
  }

  /** What the guest noticed during the current check. */
  remarks(): Remarks {
    const hasAny = this.instance?.usable && this.instance.hasRemarks;
    return hasAny ? this.request("remarks") : { printed: [], unexported: [] };
  }

  /** Where in the student's files something was thrown. */
  locate(thrown: Pick<Thrown, "stack" | "brokenFile">): Omit<Finding, "text"> | undefined {
    const module = this.modules.get(thrown.brokenFile ?? "");
    return module && "fault" in module ? module.fault : placeOf(this.compiled, thrown.stack);
  }

  stoppedAt({ guestStack }: Stopped): Place | undefined {
    return stoppedAt(this.compiled, guestStack);
  }

  /** The text of one of the student's lines. */
  lineAt({ file, line = 0 }: Omit<Finding, "text">): string {
    return this.compiled.sources.get(file)?.split("\n")[line - 1] ?? "";
  }

  private install(instance: Instance): void {
    this.reset();
    for (const [file, module] of this.modules) {
      if ("fault" in module) continue;
      instance.loading = file;
      try {
        instance.define(file, labelOf(this.compiled, file), module.code);
      } catch (error) {
        if (!(error instanceof Unparsable)) throw error;
        this.modules.set(file, {
          fault: { file, text: `${file} cannot be run: ${error.message}.` },
        });
      }
      instance.loading = "";
    }
    instance.request("link", linksOf(this.modules));
  }
}
