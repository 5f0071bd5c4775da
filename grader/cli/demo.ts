import path from "node:path";
import { OutFolder } from "../class/out-folder";
import { sampleClass } from "../samples/class";
import { gradeClassCommand } from "./grade-class";

const FOLDER = "sample-class";

/** `npm start`: writes a class's download and gradebook, and grades them as an instructor would. */
export async function demoCommand(): Promise<void> {
  const sample = await sampleClass();
  const folder = new OutFolder(FOLDER);
  folder.write("submissions.zip", sample.download);
  folder.write("gradebook.csv", sample.gradebook);
  const [download, gradebook, out] = ["submissions.zip", "gradebook.csv", "graded"].map((name) =>
    path.join(FOLDER, name),
  );
  console.log("Grading a sample class of invented students:\n");
  console.log(
    `  npx oop-arcade grade-class jman ${download} --gradebook ${gradebook} --out ${out}\n`,
  );
  await gradeClassCommand("jman", download, { gradebook, out });
}
