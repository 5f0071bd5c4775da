import { Linter } from "eslint";
import { configFor } from "../../starter/lint/config";
import type { Finding } from "../model/feedback";
import type { OwnCode } from "./own-code";

export interface LintFinding extends Finding {
  rule: string;
  /** False for a rule that only warns. */
  isSure: boolean;
}

const ERROR = 2;
const linter = new Linter();

/** Runs the starter's public rules, all in one pass. Code that ESLint cannot parse has no findings. */
export function lint(assignment: string, { file, text, offset }: OwnCode): LintFinding[] {
  // Under its own name, a file could match one of ESLint's patterns for files to ignore.
  return linter
    .verify(text, configFor(assignment), "code.ts")
    .flatMap(({ ruleId: rule, line, message, severity }) =>
      rule ? { file, line: line + offset, text: message, rule, isSure: severity === ERROR } : [],
    );
}
