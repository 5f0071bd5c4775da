import type { Linter } from "eslint";
import { parser, plugin } from "typescript-eslint";
import type { Manifest } from "../code/assignments";
import { privateFields } from "./private-fields";
import { unreachable } from "./unreachable";
import { unusedLocal } from "./unused-local";

const arcade = {
  rules: {
    "private-fields": privateFields,
    unreachable,
    "unused-local": unusedLocal,
  },
};

/**
 * The lint rules for the code in src/. Each one catches a mistake, and none is a matter of taste.
 * None needs type information, so a file is linted quickly and on its own.
 */
export const studentConfig: Linter.Config[] = [
  {
    name: "student code",
    files: ["**/*.ts"],
    // No rule looks at built-in names, and declaring them for each file is slow.
    languageOptions: { parser, parserOptions: { lib: [] } },
    linterOptions: { noInlineConfig: true },
    plugins: { "@typescript-eslint": plugin, arcade },
    rules: {
      "@typescript-eslint/no-explicit-any": "error",
      "@typescript-eslint/no-unused-expressions": [
        "error",
        { allowShortCircuit: true, allowTernary: true },
      ],
      "@typescript-eslint/no-wrapper-object-types": "error",
      "arcade/private-fields": "error",
      "arcade/unreachable": "error",
      "arcade/unused-local": "error",
      "no-cond-assign": "error",
      "no-constant-binary-expression": "error",
      "no-dupe-else-if": "error",
      "no-duplicate-case": "error",
      "no-fallthrough": ["error", { allowEmptyCase: true }],
      // The compiler knows these, but the grader's JavaScript does not have them.
      "no-restricted-globals": [
        "error",
        ...["Intl", "Atomics"].map((name) => ({
          name,
          message: `${name} is not available when your code is graded.`,
        })),
      ],
      "no-restricted-syntax": [
        "error",
        {
          selector:
            ":matches(AwaitExpression, ForOfStatement[await=true]):not(:function *), MetaProperty[meta.name='import'], ImportExpression",
          message:
            "import.meta, import(...) and await outside a function are not available when your code is graded.",
        },
      ],
      "no-self-assign": "error",
      "no-self-compare": "error",
      "no-var": "error",
    },
  },
];

/** The design check that charges a rule's findings, by its name after "design.". */
export function topicOf(rule: string, { lintChecks }: Manifest): string {
  const topics: Record<string, string> = { "arcade/private-fields": "fields", ...lintChecks };
  return topics[rule] ?? "lint";
}
