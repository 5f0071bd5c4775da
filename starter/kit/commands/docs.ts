// npm run docs: builds the API docs of the code in src/, and lists what is undocumented.
import path from "node:path";
import { pathToFileURL } from "node:url";
import { Application } from "typedoc";
import type ts from "typescript";
import { STARTER_ROOT, type Assignment } from "../code/assignments";
import { chosenAssignments } from "./arguments";
import { count, printFindings } from "./code/findings";
import { typeErrors } from "./code/problems";
import { fileOf, programOf, syntaxTrees } from "./code/sources";
import { undocumented } from "./code/undocumented";

/** Returns the address of the front page. Errors in the code do not stop it. */
async function buildSite({ name, title }: Assignment, program: ts.Program): Promise<string> {
  const app = await Application.bootstrap(
    { name: title, readme: "none", disableSources: true, logLevel: "Error" },
    [],
  );
  // TypeDoc's own search for files fails in a folder with a name such as "cs [fall]".
  const project = app.converter.convert(
    syntaxTrees(name, program).map((sourceFile) => ({
      displayName: path.posix.relative(`${name}/src`, fileOf(sourceFile)).replace(/\.ts$/, ""),
      program,
      sourceFile,
    })),
  );
  const folder = path.join(STARTER_ROOT, "api-docs", name);
  await app.generateDocs(project, folder);
  return pathToFileURL(path.join(folder, "index.html")).href;
}

for (const assignment of chosenAssignments(process.argv.slice(2))) {
  const { name, title } = assignment;
  const program = programOf(name);
  console.log(`${title}: read your API docs at ${await buildSite(assignment, program)}`);

  const gaps = undocumented(name, program);
  if (program.getSyntacticDiagnostics().length > 0) {
    console.log("A syntax error may hide part of your code from the docs:");
    printFindings(typeErrors(name, program).slice(0, 1));
    console.log(`Fix it, then: npm run docs -- ${name}\n`);
  } else if (gaps.length > 0) {
    console.log(`${count(gaps, "spec")} to write or complete:`);
    printFindings(gaps);
    console.log("A doc comment starts with /** and stands directly above what it describes.");
    console.log(`Write them, then: npm run docs -- ${name}\n`);
  } else {
    console.log("Nothing is undocumented. Read the pages to see that each spec is true.");
    console.log(`When all steps are done: npm run submit -- ${name}\n`);
  }
}
