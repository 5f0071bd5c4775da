/** The kit's own tests. The checks of a submission have their config in grader/plain-jest. */
module.exports = {
  roots: ["<rootDir>/grader/tests"],
  testMatch: ["**/*.test.ts"],
  transform: { "\\.ts$": "ts-jest" },
  testTimeout: 300_000,
  maxWorkers: "100%",
};
