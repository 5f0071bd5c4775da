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

/** Runs the starter's rules and the assignment's `own`. Throws if ESLint cannot parse the code. */
export function lint({ file, text, offset }: OwnCode, own: Linter.Config[]): LintFinding[] {
  return linter
    .verify(text, [...studentConfig, ...own], FILE_NAME)
    .flatMap(({ ruleId: rule, line, message, severity, fatal }) => {
      if (fatal) throw new SyntaxError(message);
      return rule
        ? { file, line: line + offset, text: message, rule, isSure: severity === ERROR }
        : [];
    });
}
