/** The kit's own tests. */
module.exports = {
  displayName: "kit",
  rootDir: "../..",
  roots: ["<rootDir>/grader"],
  testMatch: ["**/*.test.ts"],
  testPathIgnorePatterns: ["/assignments/[^/]+/checks/"],
  testEnvironment: "<rootDir>/grader/tests/support/environment.js",
  globalSetup: "<rootDir>/grader/tests/support/setup.ts",
  globalTeardown: "<rootDir>/grader/tests/support/teardown.ts",
  transform: { "\\.ts$": "ts-jest" },
  moduleNameMapper: { "^typescript$": "<rootDir>/grader/tests/support/typescript.js" },
  testTimeout: 300_000,
  maxWorkers: "100%",
  // A worker that has finished can take longer than Jest's 500 ms to free its heap.
  workerGracefulExitTimeout: 10_000,
};
