// Finds what works under the student's own Jest, but not where the grader runs their tests.
import ts from "typescript";
import { parse } from "../compile/parse";
import { lineAt, nodesIn } from "../compile/program";
import type { Finding } from "../findings";
import { JEST_GLOBALS, targetOf } from "./files";

/** The grader runs no more tests than this. */
export const MAX_TESTS = 2000;

const MEMBERS: Record<string, RegExp> = {
  jest: /^(fn|spyOn|mocked|isMockFunction|(clear|reset|restore)AllMocks|setTimeout)$/,
  expect:
    /^(any|anything|(array|object|string)Containing|stringMatching|closeTo|not|assertions|hasAssertions|extend)$/,
};
/** What Node adds to the language. */
const NODE_GLOBALS =
  /^((set|clear)(Timeout|Interval|Immediate)|queueMicrotask|structuredClone|require|module|process|global|__dirname|__filename|performance|crypto|fetch|Buffer|Intl|URL|Text(En|De)coder|atob|btoa)$/;

const lacking = (what: string): string => `The grader cannot run a test that uses ${what}.`;

function importProblem(specifier: string, from: string, files: string[]): string | undefined {
  if (specifier === JEST_GLOBALS || /^(node:)?console$/.test(specifier)) return undefined;
  if (targetOf(specifier, from, files)) return undefined;
  return /^\.\/|\/src\//.test(specifier)
    ? `The grader runs your tests on other solutions, which do not have "${specifier}". Use only the files of src/ that were given, and helpers in steps/.`
    : lacking(`"${specifier}"`);
}

function memberProblem({ expression, name }: ts.PropertyAccessExpression): string | undefined {
  const owner = ts.isIdentifier(expression) ? expression.text : "";
  if (/^(test|it|describe)$/.test(owner) && name.text === "only")
    return `${owner}.only skips the other tests of this file, in the grader too.`;
  if (/^to\w+Snapshot$/.test(name.text)) return lacking(name.text);
  const isUnknown = Object.hasOwn(MEMBERS, owner) && !MEMBERS[owner].test(name.text);
  return isUnknown ? lacking(`${owner}.${name.text}`) : undefined;
}

/** @param files - all that the test may import */
export function unsupportedIn(file: string, text: string, files: string[]): Finding[] {
  const parsed = parse(file, text);
  if ("fault" in parsed) return [parsed.fault];
  const { tree } = parsed;
  const nodes = nodesIn(tree);
  // A variable, a parameter or a property may have such a name.
  const names = new Set(nodes.map((node) => (node as ts.NamedDeclaration).name));
  const declared = new Set(
    nodes.flatMap((node) =>
      ts.isPropertyAccessExpression(node) ? [] : (node as ts.NamedDeclaration).name?.getText(tree),
    ),
  );
  function problemOf(node: ts.Node): string | undefined {
    if (ts.isImportDeclaration(node) && !node.importClause?.isTypeOnly)
      return importProblem((node.moduleSpecifier as ts.StringLiteral).text, file, files);
    if (ts.isPropertyAccessExpression(node)) return memberProblem(node);
    const isGlobal = ts.isIdentifier(node) && !names.has(node) && !declared.has(node.text);
    return isGlobal && NODE_GLOBALS.test(node.text) ? lacking(node.text) : undefined;
  }
  const found = new Map<string, Finding>();
  for (const node of nodes) {
    const text = problemOf(node);
    if (text && !found.has(text))
      found.set(text, { file, line: lineAt(tree, node.getStart(tree)), text });
  }
  return [...found.values()];
}
