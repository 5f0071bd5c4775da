// The classes of a student's code as a caller sees them: signatures and specs, and no bodies.
import ts from "typescript";
import { classesIn, type Member } from "../../../starter/kit/code/compile/classes";
import type { Code } from "../../../starter/kit/code/compile/code";
import { wordsOf } from "../../../starter/kit/code/specs/comment";
import type { SpecComment } from "../../../starter/kit/code/specs/documented";
import { docTextOn } from "../../../starter/kit/code/specs/placement";
import { shownOf } from "../../../starter/kit/code/specs/read";
import { parseComment } from "./comments";

export interface Entry {
  signature: string;
  comment?: SpecComment;
}

export interface ClassEntry extends Entry {
  members: Entry[];
}

function commentOn(node: ts.Node): SpecComment | undefined {
  const written = docTextOn(node);
  const comment = written === undefined ? undefined : parseComment(written);
  return comment && wordsOf(comment);
}

function entriesOf({ declarations }: Member): Entry[] {
  return shownOf(declarations).map(({ node, callable }) => ({
    signature: node
      .getSourceFile()
      .text.slice(node.getStart(), callable.body?.pos ?? node.end)
      .replace(/\s+/g, " "),
    comment: commentOn(node),
  }));
}

export function apiOf({ trees }: Code): ClassEntry[] {
  return classesIn(trees).map(({ name, base, isAbstract, node, members }) => ({
    signature: `${isAbstract ? "abstract " : ""}class ${name}${base ? ` extends ${base}` : ""}`,
    comment: commentOn(ts.findAncestor(node, ts.isStatement) ?? node),
    members: members.filter(({ isPublic }) => isPublic).flatMap(entriesOf),
  }));
}
