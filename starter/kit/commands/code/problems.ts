import { Linter } from "eslint";
import ts from "typescript";
import { studentConfig } from "../../lint/config";
import { ownRules } from "../../lint/own-rules";
import { STARTER_ROOT } from "../../code/assignments";
import { findingAt, type Finding } from "./findings";
import { readSource, sourceFiles, syntaxTrees } from "./sources";

/** What two of the compiler's errors usually mean, by their numbers. */
const HINTS: Record<number, string> = {
  2300: " A field cannot have the name of a method.",
  2304: " Is an import missing at the top of this file?",
};

/** The compiler's errors. Syntax errors come alone, as they cause type errors that mislead. */
export function typeErrors(name: string, program: ts.Program): Finding[] {
  const syntax = program.getSyntacticDiagnostics();
  const errors = syntax.length > 0 ? syntax : ts.getPreEmitDiagnostics(program);
  const reported = errors.map(({ file, start = 0, messageText, code }) => {
    const text = ts.flattenDiagnosticMessageText(messageText, "\n") + (HINTS[code] ?? "");
    return file ? findingAt(file, start, text) : { file: `${name}/tsconfig.json`, line: 1, text };
  });
  const distinct = new Map(reported.map((finding) => [JSON.stringify(finding), finding]));
  return [...distinct.values(), ...syntaxTrees(name, program).flatMap(hiddenErrors)];
}

/** The parser's own record of the comments that it obeys, such as `@ts-ignore`. */
interface Directives {
  commentDirectives?: { range: ts.TextRange }[];
  checkJsDirective?: ts.CheckJsDirective;
}

function hiddenErrors(tree: ts.SourceFile & Directives): Finding[] {
  const ranges = (tree.commentDirectives ?? []).map(({ range }) => range);
  if (tree.checkJsDirective?.enabled === false) ranges.unshift(tree.checkJsDirective);
  const text = "This comment hides type errors, and counts as one. Delete it and fix them.";
  return ranges.map(({ pos }) => findingAt(tree, pos, text));
}

/** The severity of a finding that costs points. */
const ERROR = 2;

/** What the lint rules find. A file that does not parse is left to {@link typeErrors}. */
export function lintFindings(name: string): Finding[] {
  const linter = new Linter({ cwd: STARTER_ROOT });
  return sourceFiles(name).flatMap((file) =>
    linter
      .verify(readSource(file), [...studentConfig, ...ownRules(name)], file)
      .filter(({ ruleId, severity }) => ruleId !== null && severity === ERROR)
      .map(({ line, message, ruleId }) => ({ file, line, text: `${message} (${ruleId})` })),
  );
}
