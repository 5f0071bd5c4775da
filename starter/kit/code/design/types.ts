import type ts from "typescript";
import type { Code } from "../compile/code";
import { lineAt } from "../compile/program";
import { placeText, type Assessment, type Finding } from "../findings";

/** Each line with an error, or with a comment that hides one, costs this part of the points. */
const COST_PER_LINE = 0.25;
const MAX_FINDINGS = 20;

/** The parser's own record of the comments that it obeys. The same words elsewhere hide nothing. */
interface Directives {
  commentDirectives?: { range: ts.TextRange }[];
  checkJsDirective?: ts.CheckJsDirective;
}

function silencedLines(file: string, tree: ts.SourceFile & Directives): Finding[] {
  return (tree.commentDirectives ?? []).map(({ range }) => {
    const isIgnore = tree.text.slice(range.pos, range.end).includes("@ts-ignore");
    const text = `${isIgnore ? "@ts-ignore" : "@ts-expect-error"} hides the next line's type errors.`;
    return { file, line: lineAt(tree, range.pos), text };
  });
}

function silencedFile(file: string, tree: ts.SourceFile & Directives): Finding[] {
  if (tree.checkJsDirective?.enabled !== false) return [];
  const line = lineAt(tree, tree.checkJsDirective.pos);
  return [{ file, line, text: "@ts-nocheck turns off type checking for the whole file." }];
}

/** Judges compiler errors. Hiding an error never scores better than leaving it. */
export function judgeTypes({ trees, typeErrors }: Code): Assessment {
  const unchecked = [...trees].flatMap(([file, tree]) => silencedFile(file, tree));
  const hidden = [...unchecked, ...[...trees].flatMap(([file, tree]) => silencedLines(file, tree))];
  const findings = [...hidden, ...typeErrors];
  if (findings.length === 0) return { share: 1 };

  const lines = new Set(findings.map(placeText)).size;
  const errors = typeErrors.length;
  const problem = [
    errors > 0 && `The compiler reports ${errors} ${errors === 1 ? "error" : "errors"}.`,
    hidden.length > 0 && "Type checking is turned off for part of your code.",
    findings.length > MAX_FINDINGS && `Only the first ${MAX_FINDINGS} places are listed.`,
  ];
  return {
    share: unchecked.length > 0 ? 0 : Math.max(0, 1 - lines * COST_PER_LINE),
    feedback: {
      problem: problem.filter(Boolean).join(" "),
      hint:
        hidden.length > 0
          ? "Remove each such comment, then fix what the compiler reports there."
          : "Fix the first error first: later ones often follow from it.",
      findings: findings.slice(0, MAX_FINDINGS),
    },
  };
}
