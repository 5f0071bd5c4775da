import fs from "node:fs";
import path from "node:path";
import { ASSIGNMENTS } from "../assignments";
import { grade } from "../grading/grade";
import { readSubmission } from "../intake/read-submission";
import { feedbackPage } from "../reports/feedback-page";
import { terminalReport } from "../reports/terminal";
import { forStudent } from "../scoring/for-student";
import { score } from "../scoring/score";
import { existingPaths } from "./paths";
import { rubricOf } from "./rubric";

interface GradeOptions {
  json?: boolean;
  out?: string;
  rubric?: string;
}

/** `oop-arcade grade`: one submission. */
export async function gradeCommand(
  name: string,
  paths: string[],
  options: GradeOptions,
): Promise<void> {
  const assignment = ASSIGNMENTS[name];
  const rubric = rubricOf(assignment, options.rubric);
  const files = existingPaths(paths);
  const reading = readSubmission(assignment.layout, files);
  const grading = await grade(assignment, () => reading);
  const result = score(name, grading, rubric);
  const json = `${JSON.stringify(result, null, 2)}\n`;
  process.stdout.write(options.json ? json : terminalReport(assignment.layout.title, result));
  if (options.out !== undefined) {
    fs.mkdirSync(options.out, { recursive: true });
    fs.writeFileSync(path.join(options.out, "result.json"), json);
    const sources = await reading.then(
      ({ sources }) => sources,
      () => new Map(),
    );
    const page = path.join(options.out, "feedback.html");
    fs.writeFileSync(
      page,
      feedbackPage(assignment.layout.title, forStudent(result, rubric), sources),
    );
    console.error(`The feedback page is ${page}`);
  }
  if (result.status === "grader-error") process.exitCode = 1;
}
