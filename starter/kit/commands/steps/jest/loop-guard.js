// The guard against endless loops in src/, in the form that ts-jest takes.
const load = require("../../../load");

const { STARTER_ROOT } = load("./code/assignments");
const { guardLoops } = load("./code/loop-guard");

module.exports = {
  name: "loop-guard",
  version: 1,
  factory: () => (context) => (tree) =>
    /\/src\//.test(tree.fileName.slice(STARTER_ROOT.length)) ? guardLoops(context)(tree) : tree,
};
