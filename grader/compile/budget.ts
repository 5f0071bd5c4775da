// Bounds the compiler's work, as a few lines of recursive types can keep it busy for hours.
import vm from "node:vm";
import ts from "typescript";

/** Types, symbols and signatures that one piece of work may create. A real file needs about 1%. */
const MAX_OBJECTS = 200_000;
/** For work that creates none of those. Over a thousand times what a real file takes. */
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

const context = vm.createContext({ work: undefined });
const script = new vm.Script("work()");

/**
 * Runs the compiler on a student's code. Calls must not nest.
 * @returns undefined if the work threw or ran away; a checker that it used is then unreliable
 */
export function attempt<T>(work: () => T): T | undefined {
  remaining = MAX_OBJECTS;
  context.work = work;
  try {
    return script.runInContext(context, { timeout: TIMEOUT_MS }) as T;
  } catch {
    return undefined;
  } finally {
    remaining = Infinity;
    context.work = undefined;
  }
}
