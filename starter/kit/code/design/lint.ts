import type { Linter } from "eslint";
import { Linter as UniversalLinter } from "eslint/universal";
import { studentConfig } from "../../lint/config";
import type { Finding } from "../findings";
import type { OwnCode } from "./own-code";

interface LintFinding extends Finding {
  rule: string;
  /** False for a rule that only warns. */
  isSure: boolean;
}

const ERROR = 2;
/** Under its own name, a file could match one of ESLint's patterns for files to ignore. */
const FILE_NAME = "code.ts";

const linter = new UniversalLinter();

/** The parts go to ESLint as the blocks of one file, as it sets up its rules anew for each file. */
function verify(parts: OwnCode[], own: Linter.Config[]): Linter.LintMessage[][] {
  let lists: Linter.LintMessage[][] = [];
  linter.verify("", [...studentConfig, ...own], {
    filename: FILE_NAME,
    preprocess: () => parts.map(({ text }) => text),
    postprocess: (found) => (lists = found).flat(),
  });
  return lists;
}

/**
 * Runs the starter's rules and the assignment's `own`.
 * @returns a function that gives the findings of one part, and throws if ESLint cannot read it
 */
export function lint(parts: OwnCode[], own: Linter.Config[]): (part: OwnCode) => LintFinding[] {
  let lists: Linter.LintMessage[][] = [];
  try {
    lists = verify(parts, own);
  } catch {
    // Each part is then tried alone, so that only the one to blame is lost.
  }
  return (part) =>
    (lists[parts.indexOf(part)] ?? verify([part], own)[0]).flatMap(
      ({ ruleId: rule, line, message: text, severity, fatal }) => {
        if (fatal) throw new SyntaxError(text);
        const isSure = severity === ERROR;
        return rule ? { file: part.file, line: line + part.offset, text, rule, isSure } : [];
      },
    );
}
