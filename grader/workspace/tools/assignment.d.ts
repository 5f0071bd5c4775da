/** What the build adds for the assignment. */
declare module "virtual:assignment" {
  /** TypeScript's declaration files, by name. */
  export const libraries: Record<string, string>;
  /** The declarations of `test`, `expect` and `jest`. */
  export const jestTypes: string;
  /** The exports of its lint/config.ts, if it has one. */
  export const lint: {
    default?: import("eslint").Linter.Config;
    design?: import("../../../starter/kit/code/design/own-rules").DesignRules;
  };
}
