// Runs an assignment's test files on Jest's runner inside this process. That spares each
// submission the seconds that Jest takes to start, to find the files and to transform them.
import { expect } from "expect";
import circus, {
  addEventHandler,
  getState,
  removeEventHandler,
  resetState,
  run,
  type Event,
  type State,
} from "jest-circus";
import { UsageError } from "../../model/usage-error";
import type { Assignment } from "../assignment";
import { faultOf } from "./failure";
import { parseTestName, type Session, type TestBody } from "./session";
import type { About } from "./standing";

/** The sandbox keeps its own time, so Jest's limit is as long as a timer can be. */
const NO_TIMEOUT = 2 ** 31 - 1;

/**
 * A file is loaded once, so its top-level `describe` calls are kept. The key is the assignment's list
 * of check files, which is a new one whenever a switch of variant has its modules load again.
 */
const describes = new WeakMap<Assignment["checks"], Parameters<typeof circus.describe>[]>();

/** Tells Jest's runner of an assignment's tests, and of no others. */
function register({ name, checks, loadChecks }: Assignment): void {
  if (!describes.has(checks)) {
    const calls: Parameters<typeof circus.describe>[] = [];
    const describe = (...call: (typeof calls)[number]): number => calls.push(call);
    const test = (): never => {
      throw new Error(`Each check of ${name} has to stand inside a describe().`);
    };
    Object.assign(globalThis, { expect, describe, test });
    loadChecks();
    describes.set(checks, calls);
  }
  Object.assign(globalThis, circus);
  resetState();
  for (const call of describes.get(checks) ?? []) circus.describe(...call);
}

type Block = State["rootDescribeBlock"];

/** A check, with the ids of the others that it `names`. */
export type ListedCheck = { id: string; names?: string[] } & Partial<About>;

function checksIn({ children }: Block): ListedCheck[] {
  return children.flatMap((child) => {
    if (child.type !== "test") return checksIn(child);
    const { about, names } = child.fn as Partial<TestBody>;
    return { ...parseTestName(child.name), ...about, names };
  });
}

/** An assignment's checks, in order. None is run. */
export function registeredChecks(assignment: Assignment): ListedCheck[] {
  register(assignment);
  return checksIn(getState().rootDescribeBlock);
}

/** The same, but it is an error if one names an unknown check. */
export function listChecks(assignment: Assignment): ListedCheck[] {
  const checks = registeredChecks(assignment);
  const ids = checks.map(({ id }) => id);
  const unknown = checks.flatMap(({ id, names = [] }) =>
    names
      .filter((name) => !ids.includes(name))
      .map((name) => `The check ${id} names "${name}", which is no check of ${assignment.name}.`),
  );
  if (unknown.length > 0) throw new UsageError(unknown.join("\n"));
  return checks;
}

/**
 * Runs the tests, and tells `session` how each ends. Only one call may be under way in a process.
 * @param only - leaves out the tests whose names it does not match, as Jest's -t does
 */
export async function runTests(
  assignment: Assignment,
  session: Session,
  only?: RegExp,
): Promise<void> {
  register(assignment);
  Object.assign(globalThis, { session });
  Object.assign(getState(), { testTimeout: NO_TIMEOUT, testNamePattern: only });
  const crashes: string[] = [];
  function record(event: Event): void {
    if (event.name === "test_started") session.begin(event.test);
    if (event.name !== "test_done") return;
    const [error] = event.test.errors.flat();
    if (error && !faultOf(error)) crashes.push(`In ${event.test.name}: ${error.stack}`);
    session.end(faultOf(error));
  }
  addEventHandler(record);
  await run().finally(() => removeEventHandler(record));
  session.close();
  if (crashes.length > 0) throw new Error(crashes[0]);
}
