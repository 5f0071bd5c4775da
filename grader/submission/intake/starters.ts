import fs from "node:fs";
import { kitPath, kitSources } from "../../files/kit";
import { oncePerVariant } from "../../files/variant";
import type { Sources } from "../../model/submission";

function squeeze(code: string): string {
  return code.replace(/\s+/g, "");
}

/** An assignment's untouched sources, without their white space. */
const squeezedStarter = oncePerVariant(
  (assignment): Sources =>
    new Map([...kitSources("starter", assignment)].map(([file, text]) => [file, squeeze(text)])),
);

/** Whether `text` is the starter's file, give or take white space. */
export function isUntouched(assignment: string, name: string, text: string): boolean {
  return squeezedStarter(assignment).get(name) === squeeze(text);
}

/** The names of the starter files of every assignment but this one. */
export function otherAssignmentsFiles(assignment: string): string[] {
  return fs
    .readdirSync(kitPath("starter"))
    .filter((name) => name !== assignment && fs.existsSync(kitPath("starter", name, "src")))
    .flatMap((name) => [...squeezedStarter(name).keys()]);
}
