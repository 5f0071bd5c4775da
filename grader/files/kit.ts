import fs from "node:fs";
import path from "node:path";
import type { Sources } from "../model/submission";
import type { FileEdits } from "../model/variant";
import { edited, editsInForce, editsOfFile } from "./variant";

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

/** The text of a file of the starter or the solution, such as "starter/<name>/HANDOUT.md". */
function kitText(file: string, edits: FileEdits[]): string {
  const text = fs.readFileSync(kitPath(file), "utf8").replaceAll("\r\n", "\n");
  return edited(file, text, editsOfFile(edits, file));
}

/** The source files of an assignment, as the starter or the solution has them. */
export function kitSources(
  side: "starter" | "solution",
  assignment: string,
  edits = editsInForce(assignment),
): Sources {
  const folder = `${side}/${assignment}/src`;
  const names = fs.readdirSync(kitPath(folder)).filter((name) => name.endsWith(".ts"));
  return new Map(names.sort().map((name) => [name, kitText(`${folder}/${name}`, edits)]));
}

/** The files of the starter that the variant in force changes, by their paths below starter/. */
export function changedStarterFiles(assignment: string): Map<string, string> {
  const edits = editsInForce(assignment);
  const files = edits.flatMap(Object.keys).filter((file) => file.startsWith("starter/"));
  return new Map(files.map((file) => [file.slice("starter/".length), kitText(file, edits)]));
}
