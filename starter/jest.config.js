/** `npm test` runs Jest with these settings. So does `npx jest`, which prints Jest's own report. */
module.exports = {
  testRegex: "/steps/.*\\.test\\.ts$",
  transform: { "\\.ts$": "<rootDir>/tools/steps/jest/transformer.js" },
  // "./Piece.js" means Piece.ts, as it does to the compiler.
  moduleNameMapper: { "^(\\.\\.?/.*)\\.js$": ["$1.ts", "$1"] },
  moduleFileExtensions: ["ts", "js", "json"],
  testEnvironment: "<rootDir>/tools/steps/jest/environment.js",
  testSequencer: "<rootDir>/tools/steps/jest/sequencer.js",
  setupFilesAfterEnv: ["<rootDir>/tools/steps/jest/seed.ts"],
  watchman: false,
};
