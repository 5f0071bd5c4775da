import type { Linter } from "eslint";
import { parser, plugin } from "typescript-eslint";
import { unusedLocal } from "./unused-local";

/**
 * The lint rules for the code in src/. Each one catches a mistake, and none is a matter of taste.
 * None needs type information, so a file is linted quickly and on its own.
 */
export const studentConfig: Linter.Config[] = [
  {
    name: "student code",
    files: ["**/*.ts"],
    languageOptions: { parser, parserOptions: { tsconfigRootDir: __dirname } },
    linterOptions: { noInlineConfig: true },
    plugins: { "@typescript-eslint": plugin, arcade: { rules: { "unused-local": unusedLocal } } },
    rules: {
      "@typescript-eslint/no-explicit-any": "error",
      "@typescript-eslint/no-unused-expressions": [
        "error",
        { allowShortCircuit: true, allowTernary: true },
      ],
      "@typescript-eslint/no-wrapper-object-types": "error",
      "arcade/unused-local": "error",
      "no-cond-assign": "error",
      "no-constant-binary-expression": "error",
      "no-dupe-else-if": "error",
      "no-duplicate-case": "error",
      "no-fallthrough": ["error", { allowEmptyCase: true }],
      "no-self-assign": "error",
      "no-self-compare": "error",
      "no-unreachable": "error",
      "no-var": "error",
    },
  },
];
