/** The kit's own tests. The checks of a submission have their config in grader/dev/jest. */
module.exports = {
  roots: ["<rootDir>/grader"],
  testMatch: ["**/*.test.ts"],
  testPathIgnorePatterns: ["/grader/dev/jest/"],
  globalSetup: "<rootDir>/grader/launch/build.js",
  transform: { "\\.ts$": "ts-jest" },
  testTimeout: 300_000,
  maxWorkers: "100%",
};
