// Grades the submissions on standard input with the built grader, as TypeDoc cannot load in Jest.
const fs = require("node:fs");
const { loadAssignment } = require("../../../dist/grader/cli/assignments");
const { grade } = require("../../../dist/grader/judging/grade");
const { rubricOf } = require("../../../dist/grader/cli/rubric");
const { score } = require("../../../dist/grader/scoring/score");

async function main() {
  const results = [];
  for (const { name, files, only } of JSON.parse(fs.readFileSync(0, "utf8"))) {
    const assignment = loadAssignment(name);
    const options = { only: only && new RegExp(only) };
    const submission = {
      sources: new Map(Object.entries(files)),
      renamedFrom: new Map(),
      notes: [],
    };
    results.push(
      score(name, await grade(assignment, async () => submission, options), rubricOf(assignment)),
    );
  }
  process.stdout.write(JSON.stringify(results));
}

main();
