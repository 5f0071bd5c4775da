const js = require("@eslint/js");
const { defineConfig, globalIgnores } = require("eslint/config");
const tseslint = require("typescript-eslint");

module.exports = defineConfig(
  globalIgnores(["dist", "**/api-docs", "release"]),
  js.configs.recommended,
  tseslint.configs.recommended,
  {
    files: ["**/*.ts"],
    ignores: ["grader/tests/**", "**/*.test.ts"],
    rules: {
      "@typescript-eslint/explicit-function-return-type": ["error", { allowExpressions: true }],
    },
  },
  {
    // Jest's matchers are declared in its namespace.
    rules: { "@typescript-eslint/no-namespace": ["error", { allowDeclarations: true }] },
  },
  {
    files: ["**/*.js"],
    languageOptions: { sourceType: "commonjs" },
    rules: { "@typescript-eslint/no-require-imports": "off", "no-undef": "off" },
  },
  {
    // A stub, or an `act` that needs no board, has parameters that it does not use.
    files: ["{starter,solution}/*/src/**"],
    rules: { "@typescript-eslint/no-unused-vars": ["error", { args: "none" }] },
  },
  {
    // It imports what a student's first tests will need.
    files: ["starter/*/steps/my.test.ts"],
    rules: { "@typescript-eslint/no-unused-vars": "off" },
  },
);
