/** The kit's own tests. */
module.exports = {
  displayName: "kit",
  rootDir: "../..",
  roots: ["<rootDir>/grader"],
  testMatch: ["**/*.test.ts"],
  testPathIgnorePatterns: ["/assignments/[^/]+/checks/"],
  globalSetup: "<rootDir>/grader/launch/build.js",
  transform: { "\\.ts$": "ts-jest" },
  testTimeout: 300_000,
  maxWorkers: "100%",
};
