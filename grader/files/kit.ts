import fs from "node:fs";
import path from "node:path";
import type { Sources } from "../model/submission";

function findRoot(folder: string): string {
  if (fs.existsSync(path.join(folder, "package.json"))) return folder;
  const parent = path.dirname(folder);
  if (parent === folder) throw new Error("The kit's package.json is missing.");
  return findRoot(parent);
}

const root = findRoot(__dirname);

/** The path of one of the kit's own files, whether this code runs from its source or from dist/. */
export function kitPath(...parts: string[]): string {
  return path.join(root, ...parts);
}

/** The source files of an assignment, as the starter or the solution has them. */
export function kitSources(side: "starter" | "solution", assignment: string): Sources {
  const folder = kitPath(side, assignment, "src");
  const names = fs.readdirSync(folder).filter((name) => name.endsWith(".ts"));
  const read = (name: string): string =>
    fs.readFileSync(path.join(folder, name), "utf8").replaceAll("\r\n", "\n");
  return new Map(names.sort().map((name) => [name, read(name)]));
}
