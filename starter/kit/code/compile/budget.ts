// Bounds the compiler's work, as a few lines of recursive types can keep it busy for hours.
import ts from "typescript";
import type { Host } from "../host";

/** Types, symbols and signatures that one piece of work may create. A real file needs about 1%. */
const MAX_OBJECTS = 200_000;
/** Stops work that runs away without creating objects. A real submission needs under 1% of it. */
const TIMEOUT_MS = 60_000;

type Constructor = new (first: unknown, second: unknown) => object;
let remaining = Infinity;

// The checker polls a cancellation token only between declarations, which is too seldom. Its
// allocator is not public API, so a test shows that this count still stops a runaway type.
const { objectAllocator } = ts as unknown as { objectAllocator: Record<string, () => Constructor> };
for (const name of ["getTypeConstructor", "getSymbolConstructor", "getSignatureConstructor"]) {
  class Counted extends objectAllocator[name]() {
    constructor(first: unknown, second: unknown) {
      super(first, second);
      if (--remaining < 0) throw new Error("The compiler's budget is used up.");
    }
  }
  objectAllocator[name] = () => Counted;
}

/** Set while each attempt has a clock of its own. */
let clockHost: Host | undefined;

/**
 * Runs the compiler on a piece of a student's code, inside `withClock`. Calls must not nest.
 * @returns undefined if the work threw or ran away; a checker that it used is then unreliable
 */
export function attempt<T>(work: () => T): T | undefined {
  remaining = MAX_OBJECTS;
  try {
    return clockHost ? clockHost.runFor(TIMEOUT_MS, work)?.value : work();
  } catch {
    return undefined;
  } finally {
    remaining = Infinity;
  }
}

/**
 * Runs many attempts under one clock, as each clock costs a thread. If the time runs out, it runs
 * the work again with a clock for each attempt, so that only the piece to blame is lost.
 */
export function withClock<T>(host: Host, work: () => T): T {
  const done = host.runFor(TIMEOUT_MS, work);
  if (done) return done.value;
  remaining = Infinity;
  resetParser();
  clockHost = host;
  try {
    return work();
  } finally {
    clockHost = undefined;
  }
}

/** The parser is shared, and clears its state only when it reaches the end of a file. */
export function resetParser(): void {
  ts.createSourceFile("empty.ts", "", ts.ScriptTarget.ES2022);
}
