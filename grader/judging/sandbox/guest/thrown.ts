import type { Thrown } from "../protocol";

const MAX_MESSAGE = 300;
const MAX_STACK = 1500;

/** Errors of the loader's own. Student code cannot add to these, so it cannot forge one. */
const loadErrors = new WeakMap<object, Thrown>();

/** An error to throw when code uses a file that could not be loaded. */
export function loadError(cause: Thrown): Error {
  const error = new Error(cause.message);
  loadErrors.set(error, cause);
  return error;
}

/** Turns whatever was caught into data. Running out of memory goes on to the host. */
export function describe(caught: unknown): Thrown {
  if (caught === null) throw caught;
  if (!(caught instanceof Error)) {
    const text = Object(caught) === caught ? "an object" : String(caught);
    return { message: text.slice(0, MAX_MESSAGE), stack: "" };
  }
  if (caught.message === "out of memory") throw caught;
  return (
    loadErrors.get(caught) ?? {
      message: `${caught.name}: ${caught.message}`.slice(0, MAX_MESSAGE),
      stack: String(caught.stack).slice(0, MAX_STACK),
    }
  );
}
