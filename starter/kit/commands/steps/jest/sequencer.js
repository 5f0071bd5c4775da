/** Runs the steps first and in order, so that they have their results before a later test can hang. */
module.exports = class {
  sort(tests) {
    const keyOf = ({ path }) => (path.endsWith("all-steps.js") ? "" : path);
    return [...tests].sort((a, b) => (keyOf(a) < keyOf(b) ? -1 : 1));
  }
  cacheResults() {}
};
