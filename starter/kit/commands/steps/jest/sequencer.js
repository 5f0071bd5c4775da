/** Runs test files by name, so the earlier steps have their results before a later one can hang. */
module.exports = class {
  sort(tests) {
    return [...tests].sort((a, b) => (a.path < b.path ? -1 : 1));
  }
  cacheResults() {}
};
