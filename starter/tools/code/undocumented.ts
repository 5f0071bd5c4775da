import ts from "typescript";
import { bareName, commentOn, type DocComment } from "./comment";
import { findingAt, type Finding } from "./findings";
import { syntaxTrees } from "./sources";

const NO_COMMENT = "no doc comment of its own";
const NO_SUMMARY = "no summary";

/** One finding for each class, constructor and public method whose spec is missing or incomplete. */
export function undocumented(name: string, program: ts.Program): Finding[] {
  const checker = program.getTypeChecker();
  const findings: Finding[] = [];
  const report = (node: ts.Node, title: string, gaps: string[]): void => {
    if (gaps.length === 0) return;
    const text = `${title} has ${gaps.join(", ")}.`;
    findings.push(findingAt(node.getSourceFile(), node.getStart(), text));
  };
  const visit = (node: ts.Node): void => {
    if (ts.isClassLike(node)) {
      const owner = ts.getNameOfDeclaration(node)?.getText() ?? "(unnamed)";
      const comment = commentOn(ts.findAncestor(node, ts.isStatement) ?? node);
      const gap = comment ? NO_SUMMARY : NO_COMMENT;
      report(node, `The class ${owner}`, comment?.hasSummary ? [] : [gap]);
      for (const [member, overloads] of publicMembers(node)) {
        // The best documented declaration of an overloaded member speaks for it.
        const [best] = overloads
          .map((each) => ({ each, gaps: gapsOf(each, checker) }))
          .sort((a, b) => weight(a.gaps) - weight(b.gaps));
        const title = member ? `${owner}.${member}` : `The constructor of ${owner}`;
        report(best.each.node, title, best.gaps);
      }
    }
    ts.forEachChild(node, visit);
  };
  syntaxTrees(name, program).forEach(visit);
  return findings;
}

interface Declaration {
  node: ts.ClassElement;
  /** The node itself, or the function that a field holds. */
  callable: ts.FunctionLikeDeclaration;
}

/** The declarations of each public method by its name, and the constructor's under "". */
function publicMembers(owner: ts.ClassLikeDeclaration): Map<string, Declaration[]> {
  const members = new Map<string, Declaration[]>();
  for (const node of owner.members) {
    const callable = callableOf(node);
    const name = node.name?.getText() ?? "";
    const isHidden =
      name.startsWith("#") ||
      ts.getCombinedModifierFlags(node) & ts.ModifierFlags.NonPublicAccessibilityModifier;
    if (callable && !isHidden)
      members.set(name, [...(members.get(name) ?? []), { node, callable }]);
  }
  return members;
}

function callableOf(node: ts.ClassElement): ts.FunctionLikeDeclaration | undefined {
  if (ts.isConstructorDeclaration(node) || ts.isMethodDeclaration(node)) return node;
  const value = ts.isPropertyDeclaration(node) ? node.initializer : undefined;
  return value && (ts.isArrowFunction(value) || ts.isFunctionExpression(value)) ? value : undefined;
}

function weight(gaps: string[]): number {
  return gaps[0] === NO_COMMENT ? Number.MAX_SAFE_INTEGER : gaps.length;
}

function gapsOf({ node, callable }: Declaration, checker: ts.TypeChecker): string[] {
  const comment = commentOn(node);
  if (!comment) return [NO_COMMENT];
  return [
    ...(comment.hasSummary ? [] : [NO_SUMMARY]),
    ...parameterGaps(callable, comment),
    ...(returnsValue(callable, checker) ? tagGap("@returns", comment.returns) : []),
  ];
}

function tagGap(tag: string, hasWords: boolean | undefined): string[] {
  return hasWords ? [] : [hasWords === undefined ? `no ${tag}` : `an empty ${tag}`];
}

function parameterGaps(callable: ts.FunctionLikeDeclaration, { params }: DocComment): string[] {
  const parameters = callable.parameters.filter(({ name }) => name.getText() !== "this");
  const names = parameters.map(({ name }) => bareName(name.getText()));
  // A destructured parameter has no name, so any tag that no other parameter claims will do.
  const unclaimed = [...params].find(([name]) => !names.includes(name))?.[1];
  return parameters.flatMap((parameter, index) => {
    const tagged = ts.isIdentifier(parameter.name) ? params.get(names[index]) : unclaimed;
    return tagGap(`@param ${parameter.name.getText()}`, commentOn(parameter)?.hasSummary || tagged);
  });
}

function returnsValue(callable: ts.FunctionLikeDeclaration, checker: ts.TypeChecker): boolean {
  if (ts.isConstructorDeclaration(callable)) return false;
  const flags = checker.getSignatureFromDeclaration(callable)?.getReturnType().flags ?? 0;
  if (flags & (ts.TypeFlags.VoidLike | ts.TypeFlags.Never)) return false;
  // The type `any` does not tell, but the body does.
  return !(flags & ts.TypeFlags.Any) || (!!callable.body && hasReturnValue(callable.body));
}

function hasReturnValue(node: ts.Node): boolean {
  if (ts.isReturnStatement(node)) return node.expression !== undefined;
  return !ts.isFunctionLike(node) && (ts.forEachChild(node, hasReturnValue) ?? false);
}
