import { presentAssignments, STARTER_ROOT, type Manifest } from "../code/assignments";

/** Runs a command on each of the assignments that its arguments name. */
export function forEachAssignment(command: (assignment: Manifest) => Promise<void>): void {
  void (async () => {
    for (const assignment of chosenAssignments(process.argv.slice(2))) await command(assignment);
  })();
}

/**
 * The assignments that `args` names, or all that are present if it names none. Flags are ignored.
 * A name that is not here ends the process with status 2.
 */
export function chosenAssignments(args: string[]): Manifest[] {
  const present = presentAssignments();
  if (present.length === 0) {
    refuse(`No assignment in ${STARTER_ROOT} has its src folder. Put it back, or unzip afresh.`);
  }
  const known = present.map(({ name }) => name);
  // Tab completion writes a folder as "name/" or ".\name\".
  const names = args
    .filter((arg) => !arg.startsWith("-"))
    .map((arg) => arg.replace(/^\.[\\/]|[\\/]$/g, ""));
  const unknown = names.find((name) => !known.includes(name.toLowerCase()));
  if (unknown !== undefined) {
    refuse(`There is no assignment named "${unknown}" here. Use ${known.join(" or ")}.`);
  }
  const wanted = names.map((name) => name.toLowerCase());
  return present.filter(({ name }) => wanted.length === 0 || wanted.includes(name));
}

function refuse(message: string): never {
  console.error(message);
  process.exit(2);
}
