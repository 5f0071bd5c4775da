// Reads the specs of many submissions, given as JSON on stdin. TypeDoc cannot load inside Jest.
const fs = require("node:fs");
const { loadAssignment } = require("../../../dist/grader/cli/assignments");
const { compile } = require("../../../dist/grader/submission/compile/compile");
const { readComments } = require("../../../dist/starter/kit/code/specs/read");

async function main() {
  const results = [];
  for (const { name, sources } of JSON.parse(fs.readFileSync(0, "utf8"))) {
    const submission = { sources: new Map(sources), renamedFrom: new Map(), notes: [] };
    const assignment = loadAssignment(name);
    results.push(await readComments(compile(assignment, submission), assignment.vocabulary.roleOf));
  }
  console.log(JSON.stringify(results));
}

main();
