import fs from "node:fs";
import { kitPath, kitSources } from "../../files/kit";
import type { Sources } from "../../model/submission";

let starters: Map<string, Sources> | undefined;

function squeeze(code: string): string {
  return code.replace(/\s+/g, "");
}

function squeezedStarter(assignment: string): Sources {
  return new Map(
    [...kitSources("starter", assignment)].map(([file, text]) => [file, squeeze(text)]),
  );
}

/** The untouched sources of every assignment without their white space, by the assignment's name. */
function allStarters(): ReadonlyMap<string, Sources> {
  starters ??= new Map(
    fs
      .readdirSync(kitPath("starter"))
      .filter((name) => fs.existsSync(kitPath("starter", name, "src")))
      .map((name) => [name, squeezedStarter(name)]),
  );
  return starters;
}

/** Whether `text` is the starter's file, give or take white space. */
export function isUntouched(assignment: string, name: string, text: string): boolean {
  return allStarters().get(assignment)?.get(name) === squeeze(text);
}

/** The names of the starter files of every assignment but this one. */
export function otherAssignmentsFiles(assignment: string): string[] {
  return [...allStarters()].flatMap(([name, files]) =>
    name === assignment ? [] : [...files.keys()],
  );
}
