// Each kind of piece has a class of its own, which extends no other kind's.
import ts from "typescript";
import { classesIn } from "../../../kit/code/compile/classes";
import type { Code } from "../../../kit/code/compile/code";
import { hasSign } from "../../../kit/code/diagnosis/expressions";
import type { DesignFinding } from "../../../kit/code/findings";
import * as listed from "../../view/kinds";
import { callsIn, codeOf, constantsIn, kindNamed, kindOfConstant, wordsIn } from "./family";
import type { Family, Kind, Subclass } from "./family";
import { found } from "./finding";

const NEW_KINDS: Kind[] = listed.NEW_KINDS.map(({ name }) => name);
const HOW_MANY = ["two", "three", "four", "five"][NEW_KINDS.length - 2] ?? NEW_KINDS.length;

const listOf = (words: string[]): string => `${words.slice(0, -1).join(", ")} and ${words.at(-1)}`;

const noun = (kind: Kind): string => (kind === "jman" ? "J*Man" : `a ${kind}`);

/** A class that serves as several kinds. */
interface Merged {
  owner: Subclass;
  kinds: Kind[];
}

/** Whether a class always passes the same type to `super`, be it the right one or not. */
function hasFixedType(owner: Subclass): boolean {
  const code = [owner, ...owner.ancestors].flatMap((one) => codeOf(one, "constructor"));
  return callsIn(code, /^super$/).some(({ arguments: given }) =>
    given.some((one, index) => kindOfConstant(one) ?? (index === 0 && ts.isNumericLiteral(one))),
  );
}

/** The kind whose `case` or `if` a node stands in, if it is for one kind alone. */
function branchOf(node: ts.Node): Kind | undefined {
  const { parent } = node;
  if (ts.isSourceFile(parent)) return undefined;
  if (ts.isCaseClause(parent)) {
    const { clauses } = parent.parent;
    const isShared = clauses[clauses.indexOf(parent) - 1]?.statements.length === 0;
    return isShared ? undefined : kindOfConstant(parent.expression);
  }
  const test = ts.isIfStatement(parent) && parent.thenStatement === node && parent.expression;
  return (test && hasSign(test, /^==/) && kindOfConstant(test.right)) || branchOf(parent);
}

/** The classes that serve as two or more of the kinds that have no class of their own. */
export function mergedClasses({ subclasses }: Family, { trees }: Code): Merged[] {
  const isExtended = ({ node }: Subclass): boolean =>
    subclasses.some(({ ancestors }) => ancestors.some((one) => one.node === node));
  const inUse = subclasses.filter(
    (one) => !one.isAbstract && one.kind !== "jman" && (one.creations[0] || !isExtended(one)),
  );
  if (inUse.length >= NEW_KINDS.length) return [];
  const tables = [...trees.values()].flatMap((tree) =>
    tree.statements.filter(ts.isVariableStatement),
  );
  return inUse.flatMap((owner) => {
    const { name, node, ancestors, creations } = owner;
    const branches = creations.map(branchOf);
    const isOneKind = branches[0] && branches.every((kind) => kind === branches[0]);
    if (isOneKind || hasFixedType(owner)) return [];
    // A class that is named for no kind may get its words from anywhere.
    const elsewhere = kindNamed(name) ? [] : [...tables, ...ancestors.map((one) => one.node)];
    const named = [
      ...constantsIn([...codeOf(owner, "constructor"), ...creations]),
      ...wordsIn([node, ...creations, ...elsewhere]),
      ...branches,
    ];
    const kinds = NEW_KINDS.filter(
      (kind) => named.includes(kind) && !inUse.some((one) => one !== owner && one.kind === kind),
    );
    return kinds.length > 1 ? { owner, kinds } : [];
  });
}

export function sharedClasses(family: Family, code: Code): DesignFinding[] {
  const named = classesIn(code.trees).map(({ name }) => kindNamed(name));
  return mergedClasses(family, code).flatMap(({ owner, kinds }) => {
    // A class inside a function is a new class at each call.
    if (ts.findAncestor(owner.node, ts.isFunctionLike)) return [];
    // The kinds may have classes of another sort, or in a file that cannot be read.
    const isSure =
      owner.creations.length > 0 &&
      code.syntaxErrors.length === 0 &&
      !kinds.every((kind) => named.includes(kind));
    const all = listOf(NEW_KINDS.map((kind) => `${kind}s`));
    const text = `${owner.name} serves as ${listOf(kinds)}, so a change to one kind can break another. Write ${HOW_MANY} subclasses of Piece, one each for ${all}, and give each its own act and toString.`;
    return found(owner.node, isSure, text);
  });
}

export function kindsThatExtendKinds({ subclasses }: Family): DesignFinding[] {
  /** A class in between may have a kind in its name, but nothing makes one. */
  const isKind = (one: Subclass): boolean =>
    one.creations.length > 0 ||
    (one.signs > 1 && !subclasses.some((other) => other !== one && other.kind === one.kind));
  return subclasses.flatMap((child) => {
    const parent = child.ancestors
      .flatMap(({ node }) => subclasses.filter((one) => one.node === node))
      .find((one) => isKind(one) && !(one.kind && one.kind === child.kind));
    if (!parent || child.isAbstract) return [];
    const at = child.node.heritageClauses?.[0] ?? child.node;
    const how = child.ancestors[0].node === parent.node ? "extends" : "descends from";
    const start = `${child.name} ${how} ${parent.name}`;
    if (!child.kind || !parent.kind) {
      const text = `${start}, and the game makes pieces of both. They may be different kinds.`;
      return child.creations.length > 0 ? found(at, false, text) : [];
    }
    const text = `${start}, which says that ${noun(child.kind)} is ${noun(parent.kind)}: whatever is added to ${parent.name} changes ${child.name} too. Extend Piece. Code that both need can go in an abstract class between them and Piece.`;
    return found(at, true, text);
  });
}
