import ts from "typescript";
import { absenceText, bareName, commentOn, type DocComment } from "./comment";
import { findingAt, type Finding } from "./findings";
import { syntaxTrees } from "./sources";
import { flawOf, flawText } from "./wording";

const NO_COMMENT = "no doc comment of its own";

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
      report(
        node,
        `The class ${owner}`,
        comment ? summaryGap(comment.summary, [owner]) : [absenceText(node)],
      );
      for (const [member, overloads] of publicMembers(node)) {
        // The best documented declaration of an overloaded member speaks for it.
        const [best] = overloads
          .map((each) => ({ each, gaps: gapsOf(each, owner, checker) }))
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
  return gaps[0]?.startsWith(NO_COMMENT) ? Number.MAX_SAFE_INTEGER : gaps.length;
}

function gapsOf({ node, callable }: Declaration, owner: string, checker: ts.TypeChecker): string[] {
  const comment = commentOn(node);
  if (!comment) return [absenceText(node, callable.body)];
  const name = node.name?.getText();
  const names = name ? [name, owner] : [owner];
  const hasResult = returnsValue(callable, checker);
  // All that there is to say about a getter may stand in its @returns.
  const isSummedUp =
    hasResult && callable.parameters.length === 0 && !comment.summary && comment.returns;
  return [
    ...(isSummedUp ? [] : summaryGap(comment.summary, names)),
    ...parameterGaps(callable, comment),
    ...(hasResult ? tagGap("@returns", comment.returns, names[0]) : []),
  ];
}

function wordingGap(part: string, text: string, names: string[]): string[] {
  const flaw = flawOf(text, names);
  return flaw ? [flawText(flaw, part)] : [];
}

function summaryGap(text: string, names: string[]): string[] {
  return text ? wordingGap("a summary", text, names) : ["no summary"];
}

function tagGap(tag: string, text: string | undefined, name: string): string[] {
  if (text) return wordingGap(`an ${tag}`, text, [name]);
  return [text === undefined ? `no ${tag}` : `an empty ${tag}`];
}

function parameterGaps(callable: ts.FunctionLikeDeclaration, { params }: DocComment): string[] {
  const parameters = callable.parameters.filter(({ name }) => name.getText() !== "this");
  const names = parameters.map(({ name }) => bareName(name.getText()));
  // A destructured parameter has no name, so any tag that no other parameter claims will do.
  const unclaimed = [...params].find(([name]) => !names.includes(name))?.[1];
  return parameters.flatMap((parameter, index) => {
    const tagged = ts.isIdentifier(parameter.name) ? params.get(names[index]) : unclaimed;
    return tagGap(
      `@param ${parameter.name.getText()}`,
      commentOn(parameter)?.summary || tagged,
      names[index],
    );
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
