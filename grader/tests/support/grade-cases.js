// Grades the submissions on standard input with the built grader, as TypeDoc cannot load in Jest.
const fs = require("node:fs");
const { loadAssignment } = require("../../../dist/grader/cli/assignments");
const { grade } = require("../../../dist/grader/judging/grade");
const { loadRubric } = require("../../../dist/grader/scoring/rubric");
const { score } = require("../../../dist/grader/scoring/score");

async function main() {
  const results = [];
  for (const { name, files } of JSON.parse(fs.readFileSync(0, "utf8"))) {
    const assignment = loadAssignment(name);
    const submission = {
      sources: new Map(Object.entries(files)),
      renamedFrom: new Map(),
      notes: [],
    };
    const rubric = loadRubric(
      name,
      assignment.checks.map(({ id }) => id),
    );
    results.push(score(name, await grade(assignment, async () => submission), rubric));
  }
  process.stdout.write(JSON.stringify(results));
}

main();
