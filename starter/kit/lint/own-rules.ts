import { existsSync } from "node:fs";
import path from "node:path";
import type { Linter } from "eslint";

/** The rules that an assignment adds to everyone's: the default export of its lint/config.ts. */
export function ownRules(assignment: string): Linter.Config[] {
  const folder = path.join(__dirname, "..", "..", assignment, "lint");
  // eslint-disable-next-line @typescript-eslint/no-require-imports -- found by folder
  return existsSync(folder) ? [require(path.join(folder, "config")).default] : [];
}
