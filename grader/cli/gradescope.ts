// What run_autograder starts, in Gradescope's /autograder folder. Only staff see what it prints.
import fs from "node:fs";
import { grade, optionsUnder } from "../judging/grade";
import { readSubmission } from "../submission/intake/read-submission";
import { gradescopeResults } from "../reports/gradescope";
import { terminalReport } from "../reports/terminal";
import { score } from "../scoring/score";
import { assignmentUnder, rubricOf } from "./rubric";

const RUBRIC = "source/rubric.yaml";

async function main(name: string): Promise<void> {
  const assignment = assignmentUnder(name, RUBRIC);
  const rubric = rubricOf(assignment, RUBRIC);
  const layout = { ...assignment, include: rubric.include };
  const grading = await grade(
    assignment,
    () => readSubmission(layout, ["submission"]),
    optionsUnder(rubric),
  );
  const result = score(name, grading, rubric);
  process.stdout.write(terminalReport(assignment.title, result));
  fs.writeFileSync("results/partial.json", JSON.stringify(gradescopeResults(result, rubric)));
  fs.renameSync("results/partial.json", "results/results.json");
}

void main(process.argv[2]);
