// An outline of the classes in a submission. It goes by names alone, so it holds whatever the types.
import { basename } from "pathe";
import ts from "typescript";
import { fileOf } from "./program";

/** A constructor or method, or a field that holds a function. */
export interface Member {
  name: string;
  isPublic: boolean;
  /** Several if it is overloaded. */
  declarations: MemberDeclaration[];
}

export interface MemberDeclaration {
  node: ts.ClassElement;
  /** The node itself, or the function that the field holds. */
  callable: ts.FunctionLikeDeclaration;
}

export interface ClassOutline {
  name: string;
  file: string;
  node: ts.ClassLikeDeclaration;
  isAbstract: boolean;
  /** What it extends, as written. */
  base?: string;
  members: Member[];
}

export function hasModifier(node: ts.Declaration, flags: ts.ModifierFlags): boolean {
  return (ts.getCombinedModifierFlags(node) & flags) !== 0;
}

function callableOf(node: ts.ClassElement): ts.FunctionLikeDeclaration | undefined {
  if (ts.isConstructorDeclaration(node) || ts.isMethodDeclaration(node)) return node;
  const value = ts.isPropertyDeclaration(node) ? node.initializer : undefined;
  return value && (ts.isArrowFunction(value) || ts.isFunctionExpression(value)) ? value : undefined;
}

function membersOf(owner: ts.ClassLikeDeclaration): Member[] {
  const members = new Map<string, Member>();
  for (const node of owner.members) {
    const callable = callableOf(node);
    if (!callable) continue;
    const name = node.name?.getText() ?? "constructor";
    const isPublic =
      !name.startsWith("#") && !hasModifier(node, ts.ModifierFlags.NonPublicAccessibilityModifier);
    const key = hasModifier(node, ts.ModifierFlags.Static) ? `static ${name}` : name;
    const member = members.get(key) ?? { name, isPublic, declarations: [] };
    member.declarations.push({ node, callable });
    members.set(key, member);
  }
  return [...members.values()];
}

function outline(node: ts.ClassLikeDeclaration, file: string): ClassOutline {
  const name = ts.isVariableDeclaration(node.parent) ? node.parent.name : node.name;
  const heritage = node.heritageClauses?.find(
    ({ token }) => token === ts.SyntaxKind.ExtendsKeyword,
  );
  return {
    name: name?.getText() ?? basename(file, ".ts"),
    file,
    node,
    isAbstract: hasModifier(node, ts.ModifierFlags.Abstract),
    base: heritage?.types[0]?.expression.getText(),
    members: membersOf(node),
  };
}

/** Every class in these files, exported or not, in the order of the files and their lines. */
export function classesIn(trees: ReadonlyMap<string, ts.SourceFile>): ClassOutline[] {
  const classes: ClassOutline[] = [];
  for (const tree of trees.values()) {
    const visit = (node: ts.Node): void => {
      if (ts.isClassLike(node) && !hasModifier(node, ts.ModifierFlags.Ambient)) {
        classes.push(outline(node, fileOf(tree)));
      }
      ts.forEachChild(node, visit);
    };
    if (!tree.isDeclarationFile) visit(tree);
  }
  return classes;
}

/** A class, then its ancestors for as far as they are among `classes`. */
export function lineage(start: ClassOutline, classes: readonly ClassOutline[]): ClassOutline[] {
  const line = new Set([start]);
  for (const { base } of line) {
    const parent = classes.find(({ name }) => name === base);
    if (parent) line.add(parent);
  }
  return [...line];
}

/** The body of a member, unless it is abstract. */
export function implementationOf(member: Member): ts.FunctionLikeDeclaration | undefined {
  return member.declarations.find(({ callable }) => callable.body)?.callable;
}

/** The submission's version of one of the starter's classes, even if it was renamed or moved. */
export function counterpart(
  given: ClassOutline,
  classes: readonly ClassOutline[],
): ClassOutline | undefined {
  const named = classes.filter(({ name }) => name === given.name);
  const inFile = ({ file }: ClassOutline): boolean => file === given.file;
  return named.find(inFile) ?? named[0] ?? classes.find(inFile);
}

/** The classes that are the student's own. */
export function addedClasses(
  starter: readonly ClassOutline[],
  classes: readonly ClassOutline[],
): ClassOutline[] {
  const completed = starter.map((given) => counterpart(given, classes));
  return classes.filter((owner) => !completed.includes(owner));
}

/** Whether a class that the student added may be one of the subclasses that the handout asks for. */
export function isConcreteSubclass({ base, isAbstract }: ClassOutline): boolean {
  return base !== undefined && !isAbstract;
}
