import { ESLint, Linter } from "eslint";
import type ts from "typescript";
import { parser } from "typescript-eslint";
import { configFor } from "../../starter/lint/config";
import type { Finding } from "../model/feedback";
import type { OwnCode } from "./own-code";

interface LintFinding extends Finding {
  rule: string;
  /** False for a rule that only warns. */
  isSure: boolean;
}

const ERROR = 2;
/** Under its own name, a file could match one of ESLint's patterns for files to ignore. */
const FILE_NAME = "code.ts";

const linter = new Linter();
const configs = new Map<string, Linter.Config[]>();
let parsed: ts.SourceFile | undefined;

/** Converts the compiler's tree, where there is one, instead of parsing the text again. */
const reusingParser = {
  parseForESLint: (text: string, options: object) =>
    (parser.parseForESLint as (code: unknown, options: object) => unknown)(
      parsed?.text === text ? parsed : text,
      // Only rules that ask for types need to get back to the compiler's nodes.
      { ...options, preserveNodeMaps: false },
    ),
} as Linter.Parser;

/** A config that is merged and validated once. ESLint would do that again for every file. */
async function settledConfig(assignment: string): Promise<Linter.Config[]> {
  const overrideConfig = [...configFor(assignment), { languageOptions: { parser: reusingParser } }];
  const eslint = new ESLint({ overrideConfigFile: true, overrideConfig });
  const config: unknown = await eslint.calculateConfigForFile(FILE_NAME);
  return Object.assign(overrideConfig, { getConfig: () => config });
}

/** Runs the starter's public rules, all in one pass. Throws if ESLint cannot parse the code. */
export async function lint(
  assignment: string,
  { file, text, tree, offset }: OwnCode,
): Promise<LintFinding[]> {
  const config = configs.get(assignment) ?? (await settledConfig(assignment));
  configs.set(assignment, config);
  parsed = tree;
  return linter
    .verify(text, config, FILE_NAME)
    .flatMap(({ ruleId: rule, line, message, severity, fatal }) => {
      if (fatal) throw new SyntaxError(message);
      return rule
        ? { file, line: line + offset, text: message, rule, isSure: severity === ERROR }
        : [];
    });
}
