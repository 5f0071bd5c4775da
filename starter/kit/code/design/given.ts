// Compares the given code with what was handed in, by tokens.
import ts from "typescript";
import { classesIn, counterpart, type ClassOutline } from "../compile/classes";
import type { Release } from "../compile/starter";
import type { GivenParts, Manifest } from "../assignments";
import type { Code } from "../compile/code";
import { fileOf, placeOf } from "../compile/program";
import type { DesignFinding } from "../findings";
import { lostSignatures } from "./signatures";
import { meansNothing, tokens } from "./tokens";

function at(node: ts.Node, text: string, isSure = true): DesignFinding {
  return { topic: "given-code", finding: { ...placeOf(node), text }, isSure };
}

function nameOf(node: ts.Node): string {
  if (ts.isConstructorDeclaration(node)) return "The constructor";
  const declaration = ts.isVariableStatement(node) ? node.declarationList.declarations[0] : node;
  return ts.getNameOfDeclaration(declaration as ts.Declaration)?.getText() ?? "This code";
}

function childrenOf(node: ts.Node): ts.Node[] {
  const children: ts.Node[] = [];
  ts.forEachChild(node, (child) => void children.push(child));
  return children.filter((child) => !meansNothing(child));
}

/** The smallest part of `actual` that holds its first difference from `given`. */
function firstDifference(given: ts.Node, actual: ts.Node): ts.Node {
  if (given.kind !== actual.kind) return actual;
  const expected = childrenOf(given);
  for (const [index, child] of childrenOf(actual).entries()) {
    if (!expected[index]) return child;
    if (tokens(child) !== tokens(expected[index])) return firstDifference(expected[index], child);
  }
  return actual;
}

function changed(given: ts.Node, actual: ts.Node): DesignFinding[] {
  if (given.getText() === actual.getText() || tokens(given) === tokens(actual)) return [];
  return [at(firstDifference(given, actual), `${nameOf(given)} is given code, and was changed.`)];
}

function removed(given: ts.Node, from: ts.Node): DesignFinding {
  return at(from, `${nameOf(given)} is given code, and was removed or renamed.`);
}

/** A file's or a class's declarations. Imports are free, and so is the order. */
function partsOf(owner: ts.SourceFile | ts.ClassDeclaration): ts.Node[] {
  const parts: readonly ts.Node[] = ts.isSourceFile(owner) ? owner.statements : owner.members;
  return parts.filter((part) => !ts.isImportDeclaration(part) && !meansNothing(part));
}

/** A class or method without its members or body. */
function headOf(node: ts.Node): string {
  const head = childrenOf(node).filter((child) => !ts.isBlock(child) && !ts.isClassElement(child));
  return head.map(tokens).join();
}

function compareAll<Owner extends ts.SourceFile | ts.ClassDeclaration>(
  given: Owner,
  actual: Owner,
  open?: string,
): DesignFinding[] {
  const unmatched = new Set(partsOf(actual));
  const findings = partsOf(given).flatMap((part): DesignFinding[] => {
    const name = nameOf(part);
    const match = [...unmatched].find((other) => nameOf(other) === name);
    if (!match) return [removed(part, actual)];
    unmatched.delete(match);
    const isClass = ts.isClassDeclaration(part) && ts.isClassDeclaration(match);
    if (!isClass && name !== open) return changed(part, match);
    const text = `The declaration of ${name} is given code, and was changed.`;
    const head = headOf(part) === headOf(match) ? [] : [at(match, text)];
    return isClass ? [...head, ...compareAll(part, match, open)] : head;
  });
  const added = [...unmatched].map((part) => at(part, `${nameOf(part)} was added to given code.`));
  return [...findings, ...added];
}

function compareOutline(
  given: ClassOutline,
  actual: ClassOutline,
  release: Release,
): DesignFinding[] {
  const isFinished = (node: ts.ClassElement): boolean =>
    ts.isPropertyDeclaration(node) ||
    (ts.isMethodDeclaration(node) && node.body?.getText().includes("TODO") === false);
  const edits = given.node.members.filter(isFinished).flatMap((part) => {
    const match = actual.node.members.find((other) => nameOf(other) === nameOf(part));
    return match ? changed(part, match) : removed(part, actual.node);
  });
  for (const member of given.members) {
    const match = actual.members.find(({ name }) => name === member.name);
    // A stub that is gone fails its rule check, and is charged there.
    if (!match || !member.isPublic || isFinished(member.declarations[0].node)) continue;
    for (const { signature, isSure } of lostSignatures(member, match, release)) {
      const text = `${given.name} was given the signature \`${signature}\`, which was changed or removed. Other code may rely on it.`;
      edits.push(at(match.declarations[0].node, text, isSure));
    }
  }
  return edits;
}

function editsOf(actual: ts.SourceFile, release: Release, assignment: Manifest): DesignFinding[] {
  const { allBut, outlines }: GivenParts = assignment.givenParts ?? { allBut: {}, outlines: [] };
  const file = fileOf(actual);
  const given = release.trees.get(file);
  if (!given || given === actual) return [];
  const isGiven = assignment.given.includes(file) || file in allBut;
  const edits = isGiven ? compareAll(given, actual, allBut[file]) : [];
  for (const outline of release.classes) {
    if (outline.file !== file || !outlines.includes(outline.name)) continue;
    const match = counterpart(outline, classesIn(new Map([[file, actual]])));
    if (match?.name === outline.name) edits.push(...compareOutline(outline, match, release));
  }
  return edits;
}

/**
 * Finds edits of given code, holding each file to the release that it is closest to. A file that is
 * missing or does not parse has none.
 */
export function givenCodeEdits({ starter, trees }: Code): DesignFinding[] {
  const charged = (edits: DesignFinding[]): number => edits.filter(({ isSure }) => isSure).length;
  return [...trees]
    .filter(([file, tree]) => starter.trees.has(file) && partsOf(tree).length > 0)
    .flatMap(([file, tree]) => {
      const releases = starter.releases.filter(({ trees }) => trees.has(file));
      const edits = releases.map((one) => editsOf(tree, one, starter.assignment));
      return edits.sort((a, b) => charged(a) - charged(b) || a.length - b.length)[0];
    });
}
