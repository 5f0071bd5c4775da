/** `npm test` runs Jest with these settings. So does `npx jest`, which prints Jest's own report. */
module.exports = {
  testRegex: "/steps/.*\\.test\\.ts$",
  transform: { "\\.ts$": "<rootDir>/kit/commands/steps/jest/transformer.js" },
  moduleNameMapper: {
    // Where tests that were written on an earlier starter look for the helpers.
    "^\\.\\./\\.\\./tools/(.*)$": "<rootDir>/kit/commands/$1",
    "^(node:)?console$": "<rootDir>/kit/commands/steps/jest/console.js",
    // "./Name.js" means Name.ts, as it does to the compiler.
    "^(\\.\\.?/.*)\\.js$": ["$1.ts", "$1"],
  },
  moduleFileExtensions: ["ts", "js", "json"],
  testEnvironment: "<rootDir>/kit/commands/steps/jest/environment.js",
  testSequencer: "<rootDir>/kit/commands/steps/jest/sequencer.js",
  setupFilesAfterEnv: ["<rootDir>/kit/commands/steps/jest/seed.ts"],
  sandboxInjectedGlobals: ["Math"],
  // The step for specs loads TypeDoc, which may take a slow machine long.
  testTimeout: 120_000,
  watchman: false,
};
