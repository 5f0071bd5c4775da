const { ASSIGNMENT = "*" } = process.env;

/** Runs the checks under plain Jest with ts-jest. See docs/grading.md. */
module.exports = {
  displayName: "checks",
  rootDir: "../../..",
  roots: ["<rootDir>/grader/assignments"],
  testMatch: [`**/assignments/${ASSIGNMENT}/checks/*.test.ts`],
  testEnvironment: "<rootDir>/grader/dev/jest/environment.js",
  globalSetup: "<rootDir>/grader/launch/build.js",
  transform: { "\\.ts$": "ts-jest" },
  testTimeout: 300_000,
};
