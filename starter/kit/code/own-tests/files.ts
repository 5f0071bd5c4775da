// Which files are a student's tests, and what those may import. Paths are below an assignment's folder.
import { basename, matchesGlob } from "pathe";
import type { Manifest } from "../assignments";
import { resolveImport } from "../compile/resolve";

/** Gives tests the names that are global anyway. */
export const JEST_GLOBALS = "@jest/globals";
/** The kit's helpers for tests. */
export const EXPECTATIONS = "../kit/commands/steps/expectations.ts";

/** "Step 3: ...", from the first line of a given step. A student's own file has none. */
export function stepOf(file: string, text: string): string | undefined {
  return /^\d/.test(basename(file)) ? /^\W*(Step \d+: .*)/.exec(text)?.[1] : undefined;
}

export function isOwnTest(file: string, text: string): boolean {
  return file.endsWith(".test.ts") && stepOf(file, text) === undefined;
}

/** Whether a file that a test imports is one of its helpers, and not the code under test. */
export function isHelper(file: string): boolean {
  return !/^(src|view|lint|\.\.)\//.test(file);
}

/** Whether a file is one that the course asks for under `include:`. */
export function isIncluded(file: string, pattern: string): boolean {
  return matchesGlob(file.toLowerCase(), pattern.toLowerCase());
}

/** What every solution has: the starter's sources, but none of a student's own. */
export function commonFiles({ toComplete, given }: Manifest): string[] {
  return [...[...toComplete, ...given].map((file) => `src/${file}`), "view/kinds.ts", EXPECTATIONS];
}

/** The file that a test's import leads to. If one of the two has moved, its name is enough. */
export function targetOf(specifier: string, from: string, files: string[]): string | undefined {
  const find = (path: string, importer: string, among: string[]): string | undefined =>
    resolveImport(path, importer, among, new Map())?.file;
  if (!specifier.startsWith(".")) return undefined;
  const name = `./${basename(specifier)}`;
  return find(specifier, from, files) ?? files.find((file) => find(name, "", [basename(file)]));
}
