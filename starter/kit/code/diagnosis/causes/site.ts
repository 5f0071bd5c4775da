import { dirname, relative } from "pathe";
import ts from "typescript";
import type { CompilerError } from "../../compile/check";

/** One of the compiler's errors. */
export interface Site extends CompilerError {
  /** The innermost code that the error is at, and its text. */
  node: ts.Node;
  name: string;
  /** What the compiler's message has in quotes. */
  quoted: string[];
  checker: ts.TypeChecker;
  /** What the student's files declare at their top level. */
  declared: ts.NamedDeclaration[];
}

export interface Cause {
  text: string;
  /** Where the mistake is, if not where the compiler noticed it. */
  at?: ts.Node;
  /** A root leads to other errors, and an effect often follows from one. */
  rank?: "stopsLoading" | "root" | "effect";
  /** An import leads nowhere. */
  lacksFile?: boolean;
}

export type Answer = string | Cause | undefined | false;
/** The numbers of some of the compiler's errors, and their cause if the code makes that certain. */
export type Row = [codes: number[], explain: (site: Site) => Answer];

export const root = (text: string, at?: ts.Node): Cause => ({ text, at, rank: "root" });

export const declaredAs = (name: string, { declared }: Site): ts.NamedDeclaration | undefined =>
  declared.find((one) => one.name?.getText() === name);

/** How the file of one node names the file of another in an import. */
export function pathTo(target: ts.Node, from: ts.Node): string {
  const path = relative(dirname(from.getSourceFile().fileName), target.getSourceFile().fileName);
  return path.replace(/^(?!\.\.\/)/, "./").replace(/\.ts$/, "");
}

/** A cause with its place filled in. */
export type Placed = Cause & { at: ts.Node };

export const placed = (answer: string | Cause, node: ts.Node): Placed =>
  typeof answer === "string" ? { text: answer, at: node } : { ...answer, at: answer.at ?? node };
