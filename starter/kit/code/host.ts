import type { Linter } from "eslint";
import type { DesignRules } from "./design/own-rules";
import type { CommentParser } from "./specs/comment";

/**
 * All that this folder needs from the place where it runs. Nothing here imports from Node, so the
 * same code can serve a terminal, a page and the grader.
 */
export interface Host {
  /** The text of one of the starter's files, such as "kit/console.d.ts". */
  readFile(file: string): string;
  /** The text of one of TypeScript's own declaration files, such as "lib.es2022.d.ts". */
  readLibrary(file: string): string;
  /** The lint rules that an assignment adds to everyone's. */
  lintRules(assignment: string): Linter.Config[];
  /** Its rules that read all files together, if it has any. */
  designRules(assignment: string): DesignRules | undefined;
  commentParser(): Promise<CommentParser>;
  /** Runs `work`, and stops it after `ms` milliseconds. Gives undefined if it was stopped. */
  runFor<T>(ms: number, work: () => T): { value: T } | undefined;
}
