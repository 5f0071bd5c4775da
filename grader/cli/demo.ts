import path from "node:path";
import { OutFolder } from "../files/out-folder";
import { sampleClass } from "../dev/sample-class";
import { UsageError } from "../model/usage-error";
import { assignmentNames, hasPart, loadAssignment, loadPart } from "./assignments";
import { gradeClassCommand } from "./grade-class";
import type { StartPool } from "./pool";
import { consoleOf, type Terminal } from "./terminal";

const FOLDER = "sample-class";
const STUDENTS = "audit/sample-class";

/** `npm start`: writes a class's download and gradebook, and grades them as an instructor would. */
export async function demoCommand(terminal: Terminal, startPool?: StartPool): Promise<number> {
  const console = consoleOf(terminal);
  const name = assignmentNames().find((name) => hasPart(name, STUDENTS));
  if (!name) throw new UsageError(`No assignment has an ${STUDENTS}.ts.`);
  const sample = await sampleClass(loadAssignment(name), loadPart(name, STUDENTS));
  const folder = new OutFolder(FOLDER);
  folder.write("submissions.zip", sample.download);
  folder.write("gradebook.csv", sample.gradebook);
  const [download, gradebook, out] = ["submissions.zip", "gradebook.csv", "graded"].map((file) =>
    path.join(FOLDER, file),
  );
  console.log("Grading a sample class of invented students:\n");
  console.log(
    `  npx oop-arcade grade-class ${name} ${download} --gradebook ${gradebook} --out ${out}\n`,
  );
  return gradeClassCommand(name, download, { gradebook, out }, terminal, startPool);
}
