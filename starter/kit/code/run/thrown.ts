const MAX_MESSAGE = 300;
const MAX_STACK = 1500;

/** Something that student code threw, as plain data. */
export interface Thrown {
  message: string;
  stack: string;
  /** Set when the error only says that this file could not be loaded. */
  brokenFile?: string;
}

/** The loader's own errors. Student code cannot add to these, so it cannot forge one. */
const loadErrors = new WeakMap<object, Thrown>();

/** An error to throw when code uses a file that could not be loaded. Its stack is the cause's. */
export function loadError(cause: Thrown): Error {
  const error = new Error(cause.message);
  if (cause.stack) error.stack = `Error: ${cause.message}\n${cause.stack}`;
  loadErrors.set(error, cause);
  return error;
}

export function isLoadError(caught: unknown): caught is Error {
  return loadErrors.has(caught as object);
}

/** An error's stack. Any other value has that of its `throw`, if loop-guard.ts has noted it. */
export function stackOf(caught: unknown): string {
  if (caught instanceof Error) return String(caught.stack);
  const { __guard } = globalThis as { __guard?: { thrown?: [Error, unknown] } };
  const [error, value] = __guard?.thrown ?? [];
  return error && Object.is(value, caught) ? String(error.stack).replace(/^Error\n/, "") : "";
}

/** Turns whatever was caught into data. The sandbox's signs of running out of memory are thrown on. */
export function describe(caught: unknown): Thrown {
  if (caught === null) throw caught;
  if (!(caught instanceof Error)) {
    const text = Object(caught) === caught ? "an object" : String(caught);
    return { message: text.slice(0, MAX_MESSAGE), stack: stackOf(caught).slice(0, MAX_STACK) };
  }
  if (caught.message === "out of memory") throw caught;
  const known = loadErrors.get(caught);
  if (known) return known;
  const message = `${caught.name}: ${caught.message}`;
  // Some engines start a stack with the message.
  const stack = stackOf(caught).replace(`${message}\n`, "");
  return { message: message.slice(0, MAX_MESSAGE), stack: stack.slice(0, MAX_STACK) };
}
