// npm run docs: builds the API docs of the code in src/, and lists what is undocumented.
import path from "node:path";
import { pathToFileURL } from "node:url";
import { writeApiDocs } from "../code/specs/pages";
import { STARTER_ROOT } from "../disk";
import { codeOf, readWork } from "../work/sources";
import { specListing } from "../work/specs";
import { remarkLines } from "../work/wording";
import { forEachAssignment } from "./arguments";

export default forEachAssignment(async (project, print) => {
  const { name, title } = project.assignment;
  const work = readWork(project);
  print(...remarkLines(work));
  const folder = path.join(STARTER_ROOT, "api-docs", name);
  await writeApiDocs(codeOf(work), folder);
  print(`${title}: read your API docs at ${pathToFileURL(path.join(folder, "index.html"))}`);

  const { findings, lines, isUnread } = await specListing(project);
  print(
    ...lines,
    findings.length > 0
      ? `${isUnread ? "Fix it" : "Write them"}, then: npm run docs -- ${name}\n`
      : `When all steps are done: npm run submit -- ${name}\n`,
  );
  return true;
});
