// What run_autograder starts, in Gradescope's /autograder folder. Only staff see what it prints.
import fs from "node:fs";
import { ASSIGNMENTS } from "../assignments";
import { grade } from "../grading/grade";
import { readSubmission } from "../intake/read-submission";
import { gradescopeResults } from "../reports/gradescope";
import { terminalReport } from "../reports/terminal";
import { score } from "../scoring/score";
import { rubricOf } from "./rubric";

async function main(name: string): Promise<void> {
  const assignment = ASSIGNMENTS[name];
  const rubric = rubricOf(assignment, "source/rubric.yaml");
  const grading = await grade(assignment, () => readSubmission(assignment.layout, ["submission"]));
  const result = score(name, grading, rubric);
  process.stdout.write(terminalReport(assignment.layout.title, result));
  fs.writeFileSync("results/partial.json", JSON.stringify(gradescopeResults(result, rubric)));
  fs.renameSync("results/partial.json", "results/results.json");
}

void main(process.argv[2]);
