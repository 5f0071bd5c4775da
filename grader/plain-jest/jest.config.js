/** Runs the checks of one submission under plain Jest with ts-jest. See docs/grading.md. */
module.exports = {
  rootDir: "../..",
  roots: ["<rootDir>/grader/plain-jest"],
  testEnvironment: "<rootDir>/grader/plain-jest/environment.js",
  transform: { "\\.ts$": "ts-jest" },
  noStackTrace: true,
  verbose: true,
};
