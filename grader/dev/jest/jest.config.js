/** Runs the checks of one submission under plain Jest with ts-jest. See docs/grading.md. */
module.exports = {
  rootDir: "../../..",
  roots: ["<rootDir>/grader/dev/jest"],
  testEnvironment: "<rootDir>/grader/dev/jest/environment.js",
  transform: { "\\.ts$": "ts-jest" },
  noStackTrace: true,
  verbose: true,
};
