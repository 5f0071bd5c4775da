// Reads the specs of many submissions, given as JSON on stdin. TypeDoc cannot load inside Jest.
const fs = require("node:fs");
require("../../launch/build").build();
const { compile } = require("../../../dist/grader/compile/compile");
const { readSpecs } = require("../../../dist/grader/specs/read");

async function main() {
  const results = [];
  for (const { layout, sources, newClasses } of JSON.parse(fs.readFileSync(0, "utf8"))) {
    const submission = { sources: new Map(sources), renamedFrom: new Map(), notes: [] };
    results.push(await readSpecs(compile(layout, submission), { newClasses }));
  }
  console.log(JSON.stringify(results));
}

main();
