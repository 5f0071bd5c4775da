import fs from "node:fs";
import { adaptedStarterFiles, kitPath, kitSources, markedText } from "../../files/kit";
import { oncePerVariant } from "../../files/variant";

function squeeze(code: string): string {
  return code.replace(/\s+/g, "");
}

/** An assignment's untouched sources, with and without their marks, and with no white space. */
const squeezedStarter = oncePerVariant(
  (name): Map<string, string[]> =>
    new Map(
      [...kitSources("starter", name)].map(([file, text]) => [
        file,
        [text, markedText(`starter/${name}/src/${file}`)].map(squeeze),
      ]),
    ),
);

/** Whether `text` is the starter's file, give or take white space. */
export function isUntouched(assignment: string, name: string, text: string): boolean {
  return squeezedStarter(assignment).get(name)?.includes(squeeze(text)) ?? false;
}

/** The example test and the helpers. The numbered steps are never a student's. */
const starterFiles = oncePerVariant((name) => adaptedStarterFiles(name, /\/steps\/\D/));

/** The same for a file such as "steps/my.test.ts". */
export function isUntouchedStep(assignment: string, path: string, text: string): boolean {
  return squeeze(starterFiles(assignment).get(`${assignment}/${path}`) ?? "") === squeeze(text);
}

/** The names of the starter files of every assignment but this one. */
export function otherAssignmentsFiles(assignment: string): string[] {
  return fs
    .readdirSync(kitPath("starter"))
    .filter((name) => name !== assignment && fs.existsSync(kitPath("starter", name, "src")))
    .flatMap((name) => [...squeezedStarter(name).keys()]);
}
