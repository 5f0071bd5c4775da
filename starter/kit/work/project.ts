// What the code in this folder asks of the place where a student works: a disk, or a browser.
import type { Manifest } from "../code/assignments";
import type { Sources } from "../code/compile/starter";
import type { Host } from "../code/host";

/** Where an assignment's folder keeps the src/ of each release. */
export const RELEASES_FILE = "steps/releases.json";
/** Where it keeps the caps of the course's rubric. */
export const CAPS_FILE = "steps/caps.json";

/** Ends a command with one line on what to do. */
export class Refusal extends Error {}

/** A student's work on one assignment. Paths start at the starter's root, and use "/". */
export interface Project {
  assignment: Manifest;
  host: Host;
  /** The files in a folder, in order, by their paths below it. */
  filesIn(folder: string, isDeep: boolean): string[];
  /** Undefined if there is no such file. */
  read(file: string): string | undefined;
  /** Runs the `given` files as one and in order, and then each of the student's `own`. */
  runTests(given: string[], own: string[]): Promise<TestLog>;
}

/** What happens as tests run. An `error` is a message and its stack. */
export type TestEvent =
  | { kind: "file"; path: string }
  | { kind: "test"; title: string }
  | { kind: "loading" }
  | { kind: "print"; text: string }
  | { kind: "testDone" | "fileDone"; error?: string; draws?: number }
  | { kind: "end"; heapMB?: number };

export interface TestLog {
  events: TestEvent[];
  /** Explains a run that did not get to its end. */
  ending?: string;
}

/** The src/ of each release in a `RELEASES_FILE`, the latest first. */
export function releasesIn(record: string | undefined): Sources[] {
  const releases: Record<string, string>[] = record ? JSON.parse(record).releases : [];
  return releases.map((files) => new Map(Object.entries(files)));
}
