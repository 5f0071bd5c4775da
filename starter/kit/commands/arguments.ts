import type { Manifest } from "../code/assignments";
import { presentAssignments, STARTER_ROOT } from "../disk";
import { Refusal, type Project } from "../work/project";
import type { Command } from "./command";
import { projectOf } from "./project";

/** A command that works on each assignment that its arguments name. It fails if any gives false. */
export function forEachAssignment(
  work: (project: Project, print: (...lines: string[]) => void) => Promise<boolean>,
): Command {
  return async (args, terminal) => {
    const print = (...lines: string[]): void => lines.forEach((line) => terminal.log(line));
    let status = 0;
    for (const assignment of chosenAssignments(args)) {
      if (!(await work(projectOf(assignment), print))) status = 1;
    }
    return status;
  };
}

/**
 * The assignments that `args` names, or all that are present if it names none. Flags are ignored.
 * @throws Refusal for a name that is not here
 */
export function chosenAssignments(args: string[]): Manifest[] {
  const present = presentAssignments();
  if (present.length === 0) {
    throw new Refusal(
      `No assignment in ${STARTER_ROOT} has its src folder. Put it back, or unzip afresh.`,
    );
  }
  const known = present.map(({ name }) => name);
  // Tab completion writes a folder as "name/" or ".\name\".
  const names = args
    .filter((arg) => !arg.startsWith("-"))
    .map((arg) => arg.replace(/^\.[\\/]|[\\/]$/g, ""));
  const unknown = names.find((name) => !known.includes(name.toLowerCase()));
  if (unknown !== undefined) {
    throw new Refusal(`There is no assignment named "${unknown}" here. Use ${known.join(" or ")}.`);
  }
  const wanted = names.map((name) => name.toLowerCase());
  return present.filter(({ name }) => wanted.length === 0 || wanted.includes(name));
}
