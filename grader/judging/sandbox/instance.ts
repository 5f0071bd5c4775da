import vm from "node:vm";
import type { QuickJSContext, QuickJSHandle } from "quickjs-emscripten-core";
import type { Reply, Request } from "./protocol";
import { newQuickJS } from "./quickjs";
import { snapshotOf } from "./snapshot";

// Fuel is counted in QuickJS's interrupt polls, one for each 10,000 calls or jumps, so it runs out
// at the same point on every machine. The guest refuels after every few runs of a trial, for which
// the solution needs less than one unit.
const FUEL_PER_TANK = 200;
const FUEL_PER_CHECK = 20_000;
const MEMORY_BYTES = 32 * 2 ** 20;
/** A built-in burns no fuel, so a run is also ended after this much processor time. */
const STUCK_CPU_MS = 1000;
const MAX_ANSWER_LENGTH = 4_000_000;

const CAUSES = {
  loop: "never finishes: it seems to be in an endless loop, of its own or inside a built-in",
  slow: "is far too slow to finish",
  memory: "uses up all the memory that it is allowed",
  recursion: "nests too deeply: it seems to recurse without end",
  crash: "throws something that is not an Error",
};

/** Student code had to be stopped. The instance that ran it is of no further use. */
export class Stopped extends Error {
  constructor(
    cause: keyof typeof CAUSES,
    readonly guestStack: string,
    readonly isByClock = false,
  ) {
    super(CAUSES[cause]);
  }
}

/** Time ran out while student code was making progress: the machine is busy, or the task long. */
export class OutOfTime extends Error {}

/** A piece of code that QuickJS cannot parse. */
export class Unparsable extends Error {}

const watchdog = { script: new vm.Script("task()"), context: vm.createContext({}) };

/** For each bundle, an instance that is as good as new. */
const spares = new Map<string, Instance>();

function cpuMs(): number {
  const { user, system } = process.cpuUsage();
  return (user + system) / 1000;
}

/** One QuickJS with the guest booted in it, under limits of fuel, memory and time. */
export class Instance {
  /** The student's file whose top level is running, or "". */
  loading = "";
  usable = true;
  /** Whether the guest has `Remarks` to give. */
  hasRemarks = false;
  /** Of the current check. */
  fuelLeft = FUEL_PER_CHECK;
  private tank = FUEL_PER_TANK;
  private refueledAt = 0;
  private interrupted: keyof typeof CAUSES | undefined;
  private inGuest = false;
  private readonly handler: QuickJSHandle;
  private readonly restoreMemory: () => boolean;

  /** @param tankSize - the fuel after which one run counts as endless */
  static async boot(bundle: string, tankSize = FUEL_PER_TANK): Promise<Instance> {
    const spare = spares.get(bundle);
    spares.delete(bundle);
    if (spare) return spare;
    const { context, memory } = await newQuickJS();
    return new Instance(context, memory, bundle, tankSize);
  }

  private constructor(
    private readonly context: QuickJSContext,
    private readonly memory: WebAssembly.Memory,
    private readonly bundle: string,
    private readonly tankSize: number,
  ) {
    const host = context.newObject();
    const offer = (name: string, callback: (argument: QuickJSHandle) => void): void =>
      context.setProp(host, name, context.newFunction(name, callback));
    offer("refuel", () => this.refuel());
    offer("loading", (file) => void (this.loading = context.getString(file)));
    const start = context.unwrapResult(context.evalCode(bundle, "guest"));
    this.handler = context.unwrapResult(context.callFunction(start, context.undefined, host));
    context.runtime.setInterruptHandler(() => this.shouldInterrupt());
    this.restoreMemory = snapshotOf(memory);
  }

  /** Puts every byte back as it was before any student code ran, which is quicker than a new boot. */
  release(): void {
    if (!this.usable || !this.restoreMemory()) return;
    this.beginCheck();
    spares.set(this.bundle, this);
  }

  /** Remembers the guest as it is now. The function goes back to that, or gives false if it cannot. */
  checkpoint(): () => boolean {
    return snapshotOf(this.memory);
  }

  beginCheck(fuel = FUEL_PER_CHECK): void {
    this.fuelLeft = fuel;
  }

  private refuel(): void {
    this.tank = this.tankSize;
    this.refueledAt = performance.now();
  }

  private shouldInterrupt(): boolean {
    this.interrupted = this.limitPassed();
    if (--this.tank < 0) this.interrupted ??= "loop";
    if (--this.fuelLeft < 0) this.interrupted ??= "slow";
    return this.interrupted !== undefined;
  }

  /** The first limit that the guest passed. Memory can run out between two polls. */
  private limitPassed(): keyof typeof CAUSES | undefined {
    const isOverMemory = this.memory.buffer.byteLength > MEMORY_BYTES;
    return this.interrupted ?? (isOverMemory ? "memory" : undefined);
  }

  /** Runs a task that makes requests. Only V8's own watchdog can stop a built-in. */
  watch<Result>(task: () => Result, timeoutMs: number): Result {
    watchdog.context.task = task;
    const start = { at: performance.now(), cpuMs: cpuMs() };
    try {
      return watchdog.script.runInContext(watchdog.context, {
        timeout: timeoutMs,
        displayErrors: false,
      });
    } catch (error) {
      if ((error as NodeJS.ErrnoException).code !== "ERR_SCRIPT_EXECUTION_TIMEOUT") throw error;
      this.usable = false;
      // The process's time includes V8's other threads, so it counts only as far as the clock went.
      const cpuUsed = Math.min(cpuMs() - start.cpuMs, performance.now() - start.at);
      const cpuSinceRefuel = cpuUsed - (this.refueledAt - start.at);
      if (!this.inGuest || cpuSinceRefuel < STUCK_CPU_MS) throw new OutOfTime();
      throw new Stopped(this.limitPassed() ?? "loop", this.abandonedStack(), true);
    } finally {
      watchdog.context.task = undefined;
    }
  }

  /** The frames that a hard stop left behind show up in the stack of a new error. */
  private abandonedStack(): string {
    try {
      this.context.runtime.removeInterruptHandler();
      const result = this.context.evalCode("new Error().stack", "guest");
      return result.error ? "" : this.context.getString(result.value);
    } catch {
      return "";
    }
  }

  /** Hands the guest a student's file. `code` is a function expression, which is not yet run. */
  define(file: string, label: string, code: string): void {
    const result = this.enter(() => this.context.evalCode(code, label, { type: "global" }));
    if (result.error) throw new Unparsable(this.readError(result.error).message);
    this.send(JSON.stringify(["define", file]), result.value);
  }

  /** Runs what waits for a promise. If that passes a limit, the next request throws. */
  finishJobs(): void {
    this.enter(() => this.context.runtime.executePendingJobs());
  }

  request<Answer>(...request: Request): Answer {
    return this.send(JSON.stringify(request)) as Answer;
  }

  /** Makes a request that is already JSON. */
  send(request: string, extra = this.context.undefined): unknown {
    const { context } = this;
    const json = context.newString(request);
    const result = this.enter(() =>
      context.callFunction(this.handler, context.undefined, json, extra),
    );
    if (result.error || this.limitPassed()) {
      this.usable = false;
      const { message, stack } = this.readError(result.error);
      const cause = this.limitPassed() ?? (message === "out of memory" ? "memory" : undefined);
      const isDriverFault = stack.includes("(guest:") && !stack.includes("(student");
      if (!cause && isDriverFault) throw new Error(`In the sandbox: ${message}\n${stack}`);
      throw new Stopped(cause ?? "crash", stack);
    }
    const reply = context.getString(result.value);
    json.dispose();
    result.value.dispose();
    if (reply.length > MAX_ANSWER_LENGTH) throw new Stopped("memory", "");
    const [answer, hasRemarks] = JSON.parse(reply) as Reply;
    this.hasRemarks = hasRemarks;
    return answer;
  }

  private enter<Result>(call: () => Result): Result {
    this.refuel();
    this.inGuest = true;
    try {
      return call();
    } catch (error) {
      // QuickJS does not measure its stack everywhere, and may trap when memory is short.
      this.usable = false;
      const tooDeep = (error as Error).name === "RangeError";
      throw new Stopped(tooDeep ? "recursion" : "memory", this.abandonedStack());
    } finally {
      this.inGuest = false;
    }
  }

  private readError(error: QuickJSHandle | undefined): { message: string; stack: string } {
    const { context } = this;
    const read = (key: string): string => {
      if (!error || context.typeof(error) !== "object") return "";
      const value = this.enter(() => context.getProp(error, key));
      return context.typeof(value) === "string" ? context.getString(value) : "";
    };
    return { message: read("message"), stack: read("stack") };
  }
}
