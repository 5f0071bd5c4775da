import path from "node:path";
import { OutFolder } from "../files/out-folder";
import { grade, optionsUnder } from "../judging/grade";
import { readSubmission } from "../submission/intake/read-submission";
import { feedbackPage } from "../reports/feedback-page";
import { terminalReport } from "../reports/terminal";
import { forStudent } from "../scoring/for-student";
import { score } from "../scoring/score";
import { existingPaths } from "./paths";
import { assignmentUnder, rubricOf } from "./rubric";
import { consoleOf, EXIT, type Terminal } from "./terminal";

interface GradeOptions {
  json?: boolean;
  out?: string;
  rubric?: string;
}

/** `oop-arcade grade`: one submission. Returns the exit status. */
export async function gradeCommand(
  name: string,
  paths: string[],
  options: GradeOptions,
  terminal: Terminal,
): Promise<number> {
  const console = consoleOf(terminal);
  const assignment = assignmentUnder(name, options.rubric);
  const rubric = rubricOf(assignment, options.rubric);
  const files = existingPaths(paths);
  const out = options.out === undefined ? undefined : new OutFolder(options.out);
  const submitted = readSubmission({ ...assignment, include: rubric.include }, files);
  const grading = await grade(assignment, () => submitted, optionsUnder(rubric));
  const result = score(name, grading, rubric);
  const json = `${JSON.stringify(result, null, 2)}\n`;
  const { stdout } = terminal;
  const isColored = stdout.isTTY && stdout.hasColors();
  stdout.write(options.json ? json : terminalReport(assignment.title, result, isColored));
  if (out) {
    out.write("result.json", json);
    const sources = await submitted.then(
      ({ sources, extras = [] }) => new Map([...sources, ...extras]),
      () => new Map(),
    );
    out.write("feedback.html", feedbackPage(assignment, forStudent(result, rubric), sources));
    console.error(`The feedback page is ${path.join(out.root, "feedback.html")}`);
    for (const file of out.kept)
      console.error(`A file of yours is now ${path.join(out.root, file)}`);
  }
  return result.status === "grader-error" ? EXIT.graderFault : EXIT.ok;
}
