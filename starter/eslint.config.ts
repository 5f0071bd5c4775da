import js from "@eslint/js";
import type { ESLint, Linter } from "eslint";
import { defineConfig, globalIgnores } from "eslint/config";
import { plugin } from "typescript-eslint";
import { jmanConfig, studentConfig } from "./lint/config";

// Reading typescript-eslint's `configs` export would claim this folder as the project's root, and
// so break the linting of any project around it.
const recommended = (plugin as ESLint.Plugin).configs?.["flat/recommended"] as Linter.Config[];

export default defineConfig(
  globalIgnores(["api-docs"]),
  { files: ["*/src/**"], extends: [studentConfig] },
  { files: ["jman/src/**/*.ts"], extends: [jmanConfig] },
  {
    name: "pages, tools and tests",
    files: ["**/*.{ts,mts,js,cjs}"],
    ignores: ["*/src/**"],
    extends: [js.configs.recommended, recommended],
    languageOptions: { parserOptions: { tsconfigRootDir: __dirname } },
  },
  {
    files: ["{lint,shell,tools,*/view}/**/*.ts"],
    rules: {
      "@typescript-eslint/explicit-function-return-type": ["error", { allowExpressions: true }],
    },
  },
  {
    files: ["**/*.{js,cjs}"],
    ignores: ["*/src/**"],
    languageOptions: { sourceType: "commonjs" },
    rules: { "@typescript-eslint/no-require-imports": "off", "no-undef": "off" },
  },
);
