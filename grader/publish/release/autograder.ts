import fs from "node:fs";
import { kitPath } from "../../files/kit";
import { gradesTests, type Rubric } from "../../scoring/rubric";
import { keptForPackage, kitFiles, prefixed, type Files } from "./files";

/** Grading needs no tests, tools or pictures, nor the audit's cases, which hold solution code. */
const NOT_NEEDED =
  /^(tests|dev|publish|workspace)$|(^|\/)(audit|node_modules|api-docs)$|\.(zip|png)$/;

/** What goes in the zip for Gradescope. `rubricFile` is the instructor's, if there is one. */
export function autograderFiles(
  assignment: string,
  rubric: Rubric,
  rubricFile: string | undefined,
): Files {
  const scripts = [...kitFiles("grader/publish/release/autograder", /^$/)].map(
    ([name, script]): [string, string] => [
      name,
      String(script).replaceAll("\r\n", "\n").replaceAll("ASSIGNMENT", assignment),
    ],
  );
  const folders = ["grader", "dist/grader", "starter", "dist/starter"];
  // The students' tests run on the solution.
  if (gradesTests(rubric)) folders.push(`solution/${assignment}`);
  const kit = folders.flatMap((folder) => [
    ...prefixed(`kit/${folder}/`, kitFiles(folder, NOT_NEEDED)),
  ]);
  return new Map([
    ...scripts,
    ["rubric.yaml", rubricFile === undefined ? "formatVersion: 1\n" : fs.readFileSync(rubricFile)],
    ["kit/package.json", fs.readFileSync(kitPath("package.json"))],
    ["kit/package-lock.json", keptForPackage("package-lock.json", "lockfile.json")],
    ...kit,
  ]);
}
