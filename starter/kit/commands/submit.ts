// npm run submit: formats the code, writes the zip to hand in, and tells what the grader will charge.
import { readFileSync, writeFileSync } from "node:fs";
import path from "node:path";
import { buffer } from "node:stream/consumers";
import { ZipFile } from "yazl";
import { STARTER_ROOT } from "../disk";
import { handInFiles, handInWarnings, NO_WARNINGS } from "../work/hand-in";
import { count } from "../work/wording";
import { forEachAssignment } from "./arguments";
import { formatFiles } from "./formatting";

async function writeZip(file: string, paths: Map<string, string>): Promise<void> {
  const zip = new ZipFile();
  for (const [name, from] of paths)
    zip.addBuffer(readFileSync(path.join(STARTER_ROOT, from)), name);
  zip.end();
  writeFileSync(file, await buffer(zip.outputStream));
}

export default forEachAssignment(async (project, print) => {
  const { name, title, zipName } = project.assignment;
  const changed = await formatFiles(project);
  if (changed.length > 0) print(`${title}: formatted ${count(changed, "file")}.`);

  // The zip comes first, so that nothing the checks meet can hold it up.
  const zipPath = path.join(STARTER_ROOT, zipName);
  const { paths, lines } = handInFiles(project);
  await writeZip(zipPath, paths);
  print(...lines, "Checking the zip...");

  const warnings = await handInWarnings(project);
  if (warnings.length === 0) print(NO_WARNINGS, `Hand in ${zipPath}\n`);
  else
    print(
      `Warning: this work is not finished. You can hand in ${zipPath} for partial credit.`,
      `After any change, make a new zip: npm run submit -- ${name}\n`,
      `${warnings.join("\n")}\n`,
    );
  return true;
});
