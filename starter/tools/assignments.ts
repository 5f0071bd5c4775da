import { existsSync } from "node:fs";
import path from "node:path";

/** The folder that holds package.json and one folder for each assignment. */
export const STARTER_ROOT: string = path.resolve(__dirname, "..");

export interface Assignment {
  /** Its folder, and the word that picks it on the command line. */
  name: string;
  title: string;
  zipName: string;
  /** The given files in its src/ that stay out of the zip. */
  notHandedIn?: string[];
}

const ASSIGNMENTS: Assignment[] = [
  { name: "jman", title: "J*Man", zipName: "a2jman.zip" },
  { name: "robots", title: "Robot Chase", zipName: "robots.zip", notHandedIn: ["RobotApp.ts"] },
];

/**
 * The assignments that `args` names, or all that are present if it names none. Flags are ignored.
 * A name that is not here ends the process with status 2.
 */
export function chosenAssignments(args: string[]): Assignment[] {
  const present = ASSIGNMENTS.filter(({ name }) =>
    existsSync(path.join(STARTER_ROOT, name, "src")),
  );
  if (present.length === 0) {
    refuse(`No assignment in ${STARTER_ROOT} has its src folder. Put it back, or unzip afresh.`);
  }
  const known = present.map(({ name }) => name);
  // Tab completion writes a folder as "jman/" or ".\jman\".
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
