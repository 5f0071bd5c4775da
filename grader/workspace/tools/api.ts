// The classes of a student's code as a caller sees them: signatures and specs, and no bodies.
import ts from "typescript";
import { classesIn, type Member } from "../../../starter/kit/code/compile/classes";
import type { Code } from "../../../starter/kit/code/compile/code";
import type { SpecComment } from "../../../starter/kit/code/specs/documented";
import { commentOn, shownOf } from "../../../starter/kit/code/specs/read";
import { parseComment } from "./comments";

export interface Entry {
  signature: string;
  comment?: SpecComment;
}

export interface ClassEntry extends Entry {
  members: Entry[];
}

function entriesOf({ declarations }: Member): Entry[] {
  return shownOf(declarations).map(({ node, callable }) => ({
    signature: node
      .getSourceFile()
      .text.slice(node.getStart(), callable.body?.pos ?? node.end)
      .replace(/\s+/g, " "),
    comment: commentOn(node, parseComment),
  }));
}

export function apiOf({ trees }: Code): ClassEntry[] {
  return classesIn(trees).map(({ name, base, isAbstract, node, members }) => ({
    signature: `${isAbstract ? "abstract " : ""}class ${name}${base ? ` extends ${base}` : ""}`,
    comment: commentOn(ts.findAncestor(node, ts.isStatement) ?? node, parseComment),
    members: members.filter(({ isPublic }) => isPublic).flatMap(entriesOf),
  }));
}
