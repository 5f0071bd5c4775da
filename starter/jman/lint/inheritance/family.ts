// Piece, the classes that descend from it, and the kind of piece that each one stands for.
import ts from "typescript";
import { classesIn, counterpart, type ClassOutline } from "../../../kit/code/compile/classes";
import type { Code } from "../../../kit/code/compile/code";
import { nodesIn } from "../../../kit/code/compile/program";
import { constantOf, KINDS as ALL } from "../../view/kinds";

/** The name of a kind's constant, in lower case. */
export type Kind = string;
const KINDS = ALL.map((kind) => constantOf(kind).toLowerCase());

export interface Subclass extends ClassOutline {
  /** The nearest first, with mixins and Piece. */
  ancestors: ClassOutline[];
  /** Each `new` that makes one. */
  creations: ts.NewExpression[];
  /** Undefined if it is abstract, or if its code does not tell. */
  kind?: Kind;
  /** How many of its name, its constant and its text speak for that kind. */
  signs: number;
}

export interface Family {
  piece: ClassOutline;
  subclasses: Subclass[];
  checker: ts.TypeChecker;
}

/** The kind that a constant such as `Piece.WALKER` stands for. */
export function kindOfConstant(node: ts.Node): Kind | undefined {
  const name = ts.isPropertyAccessExpression(node) ? node.name.text : undefined;
  return KINDS.find((kind) => kind.toUpperCase() === name);
}

/** The kind that a text names, if it names just one. */
export function kindNamed(text: string): Kind | undefined {
  return only(KINDS.filter((kind) => text.toLowerCase().replace("*", "").includes(kind)));
}

/** The kinds whose constants are in some code. */
export function constantsIn(code: readonly ts.Node[]): Kind[] {
  return code.flatMap(nodesIn).flatMap((node) => kindOfConstant(node) ?? []);
}

/** The kinds that the strings in some code name. */
export function wordsIn(code: readonly ts.Node[]): Kind[] {
  return code
    .flatMap(nodesIn)
    .filter((node) => ts.isStringLiteral(node) || ts.isTemplateLiteralToken(node))
    .flatMap(({ text }) => kindNamed(text) ?? []);
}

function only(kinds: Kind[]): Kind | undefined {
  return new Set(kinds).size === 1 ? kinds[0] : undefined;
}

/** The code of the members with these names. */
export function codeOf({ members }: ClassOutline, ...names: string[]): ts.Node[] {
  return members
    .filter(({ name }) => names.includes(name))
    .flatMap(({ declarations }) => declarations.map(({ callable }) => callable));
}

/** The calls in some code of what matches `callee`. */
export function callsIn(code: readonly ts.Node[], callee: RegExp): ts.CallExpression[] {
  return code
    .flatMap(nodesIn)
    .filter(ts.isCallExpression)
    .filter(({ expression }) => callee.test(expression.getText()));
}

/** The kind that most signs speak for, so that one wrong constant does not mislead. */
function identify(
  owner: ClassOutline,
  creations: ts.NewExpression[],
): Pick<Subclass, "kind" | "signs"> {
  const making = [...codeOf(owner, "constructor", "getType"), ...creations];
  const signs = [
    kindNamed(owner.name),
    only(constantsIn(making)),
    only(wordsIn([...making, ...codeOf(owner, "toString")])),
  ].filter((kind) => kind !== undefined);
  const count = (kind: Kind | undefined): number => signs.filter((sign) => sign === kind).length;
  const kind = owner.isAbstract ? undefined : signs.find((sign) => count(sign) > signs.length / 2);
  return { kind, signs: count(kind) };
}

/** Undefined if there is no class Piece. */
export function familyOf({ starter, trees, program }: Code): Family | undefined {
  const checker = program.getTypeChecker();
  const classes = classesIn(trees);
  const given = starter.classes.find(({ name }) => name === "Piece");
  const piece = given && counterpart(given, classes);
  if (!piece) return undefined;

  function parentsOf({ node, base }: ClassOutline): ClassOutline[] {
    const clause = node.heritageClauses?.find(
      ({ token }) => token === ts.SyntaxKind.ExtendsKeyword,
    );
    if (!clause?.types[0]) return [];
    const type = checker.getTypeAtLocation(clause.types[0]);
    const parts = type.isIntersection() ? type.types : [type];
    const nodes = parts.map((part) => part.getSymbol()?.valueDeclaration);
    const known = classes.filter((other) => nodes.includes(other.node));
    // Without its import, a class is known only by its name.
    return known.length > 0 ? known : classes.filter(({ name }) => name === base);
  }
  const parents = new Map(classes.map((owner) => [owner, parentsOf(owner)]));
  const ancestorsOf = (owner: ClassOutline): ClassOutline[] => {
    const line = new Set([owner]);
    for (const one of line) for (const parent of parents.get(one) ?? []) line.add(parent);
    return [...line].slice(1);
  };

  const news = [...trees.values()].flatMap(nodesIn).filter(ts.isNewExpression);
  const subclasses = classes.flatMap((owner): Subclass | [] => {
    const ancestors = ancestorsOf(owner);
    if (!ancestors.includes(piece)) return [];
    const creations = news.filter(
      ({ expression }) => expression.getText().split(".").at(-1) === owner.name,
    );
    const identity =
      owner.name === "JMan" ? ({ kind: "jman", signs: 3 } as const) : identify(owner, creations);
    return { ...owner, ancestors, creations, ...identity };
  });
  return { piece, subclasses, checker };
}
