/** For an editor's Jest button. `npm test` runs the first project, and `npm run grade:jest` the second. */
module.exports = {
  projects: ["<rootDir>/grader/tests/jest.config.js", "<rootDir>/grader/dev/jest/jest.config.js"],
  testTimeout: 300_000,
};
