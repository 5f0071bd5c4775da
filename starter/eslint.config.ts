import js from "@eslint/js";
import type { ESLint, Linter } from "eslint";
import { defineConfig, globalIgnores } from "eslint/config";
import { plugin } from "typescript-eslint";
import type { Manifest } from "./kit/code/assignments";
import { diskHost, presentAssignments } from "./kit/disk";
import { studentConfig, topicOf } from "./kit/lint/config";

// Reading typescript-eslint's `configs` export would claim this folder as the project's root, and
// so break the linting of any project around it.
const recommended = (plugin as ESLint.Plugin).configs?.["flat/recommended"] as Linter.Config[];

/** An assignment's own rules. A rule whose check the course has turned off is off here too. */
function configOf(assignment: Manifest): Linter.Config[] {
  const { name, off = [] } = assignment;
  const own = diskHost.lintRules(name);
  const dropped = [...studentConfig, ...own]
    .flatMap(({ rules = {} }) => Object.keys(rules))
    .filter((rule) => off.includes(`design.${topicOf(rule, assignment)}`));
  const rules = Object.fromEntries(dropped.map((rule) => [rule, "off" as const]));
  return [...own, { rules }].map((config) => ({ ...config, files: [`${name}/src/**/*.ts`] }));
}

export default defineConfig(
  globalIgnores(["api-docs"]),
  { files: ["*/src/**"], extends: [studentConfig] },
  presentAssignments().flatMap(configOf),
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
  { files: ["*/steps/my.test.ts"], rules: { "@typescript-eslint/no-unused-vars": "off" } },
  {
    files: ["**/*.{js,cjs}"],
    ignores: ["*/src/**"],
    languageOptions: { sourceType: "commonjs" },
    rules: { "@typescript-eslint/no-require-imports": "off", "no-undef": "off" },
  },
);
