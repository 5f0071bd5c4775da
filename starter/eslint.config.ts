import js from "@eslint/js";
import type { ESLint, Linter } from "eslint";
import { defineConfig, globalIgnores } from "eslint/config";
import { plugin } from "typescript-eslint";
import { diskHost, presentAssignments } from "./kit/disk";
import { studentConfig } from "./kit/lint/config";

// Reading typescript-eslint's `configs` export would claim this folder as the project's root, and
// so break the linting of any project around it.
const recommended = (plugin as ESLint.Plugin).configs?.["flat/recommended"] as Linter.Config[];

export default defineConfig(
  globalIgnores(["api-docs"]),
  { files: ["*/src/**"], extends: [studentConfig] },
  presentAssignments().flatMap(({ name }) =>
    diskHost.lintRules(name).map((config) => ({ ...config, files: [`${name}/src/**/*.ts`] })),
  ),
  {
    name: "pages, tools and tests",
    files: ["**/*.{ts,mts,js,cjs}"],
    ignores: ["*/src/**"],
    extends: [js.configs.recommended, recommended],
    languageOptions: { parserOptions: { tsconfigRootDir: __dirname } },
  },
  {
    files: ["{kit,*/lint,*/view}/**/*.ts"],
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
