// npm run docs: builds the API docs of the code in src/, and lists what is undocumented.
import path from "node:path";
import { pathToFileURL } from "node:url";
import { specCharges } from "../code/specs/charges";
import { writeApiDocs } from "../code/specs/pages";
import { STARTER_ROOT } from "../disk";
import { forEachAssignment } from "./arguments";
import { count, printFindings, printRemarks } from "./print";
import { codeOf, readWork } from "./work";

export default forEachAssignment(async (assignment, terminal) => {
  const { name, title } = assignment;
  const work = readWork(assignment);
  printRemarks(terminal, work);
  const code = codeOf(work);
  const folder = path.join(STARTER_ROOT, "api-docs", name);
  await writeApiDocs(code, folder);
  terminal.log(`${title}: read your API docs at ${pathToFileURL(path.join(folder, "index.html"))}`);

  const errors = code.diagnoses.filter(({ kind }) => kind === "syntax");
  const gaps = await specCharges(code);
  if (errors.length > 0) {
    terminal.log("A syntax error hides part of your code from the docs:");
    printFindings(terminal, assignment, errors);
    terminal.log(`Fix it, then: npm run docs -- ${name}\n`);
  } else if (gaps.length > 0) {
    terminal.log(`${count(gaps, "gap")} in your specs:`);
    printFindings(terminal, assignment, gaps);
    terminal.log("A doc comment starts with /** and stands directly above what it describes.");
    terminal.log(`Write them, then: npm run docs -- ${name}\n`);
  } else {
    terminal.log("Nothing is undocumented. Read the pages to see that each spec is true.");
    terminal.log(`When all steps are done: npm run submit -- ${name}\n`);
  }
  return true;
});
