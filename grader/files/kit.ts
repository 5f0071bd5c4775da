import fs from "node:fs";
import path from "node:path";
import { problemText, type Problem } from "../model/problem";
import type { Sources } from "../model/submission";
import { UsageError } from "../model/usage-error";
import type { Change } from "../model/variant";
import { adapted, type Misfit } from "./adapt";
import { placesIn } from "./places";
import { decodeText } from "./text";
import { changesInForce } from "./variant";

export type Side = "starter" | "solution";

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

/** The files in one of the kit's folders, by their paths in the kit. `skip` gets those below it. */
export function kitFileNames(folder: string, skip = /^$/, below = ""): string[] {
  return fs
    .readdirSync(kitPath(folder, below))
    .sort()
    .flatMap((child) => {
      const name = below + child;
      if (skip.test(name)) return [];
      // OneDrive lists its files as links, so only `stat` tells what each one is.
      const stats = fs.statSync(kitPath(folder, name), { throwIfNoEntry: false });
      if (stats?.isDirectory()) return kitFileNames(folder, skip, `${name}/`);
      return stats?.isFile() ? `${folder}/${name}` : [];
    });
}

/** A file such as "starter/<name>/HANDOUT.md" as it is saved, with its marks. */
export function markedText(file: string): string {
  return decodeText(fs.readFileSync(kitPath(file))).text.replace(/\r\n?/g, "\n");
}

/** The files of an assignment that can have marks, and any others that one of the changes edits. */
export function adaptableFiles(side: Side, name: string, changes: Change[]): string[] {
  const edited = changes
    .flatMap(({ edits = {} }) => Object.keys(edits))
    .filter((file) => file.startsWith(`${side}/`) && fs.existsSync(kitPath(file)));
  const own = kitFileNames(`${side}/${name}`, /node_modules/);
  return [...new Set([...own.filter((file) => /\.(ts|md|html)$/.test(file)), ...edited])];
}

/** Each line of a file that has some text. */
export function linesIn(file: string, text: string): { file: string; line: number }[] {
  return markedText(file)
    .split("\n")
    .flatMap((line, index) => (line.includes(text) ? { file, line: index + 1 } : []));
}

/** The same for all the code in a folder of the kit. */
export function linesWith(folder: string, text: string): { file: string; line: number }[] {
  return kitFileNames(folder, /^audit$/)
    .filter((file) => /\.(ts|json)$/.test(file))
    .flatMap((file) => linesIn(file, text));
}

/** Places the fault at the edit, as that is what has to be mended. */
export function misfitProblem(name: string, file: string, misfit: Misfit): Problem {
  const { change, from, count } = misfit;
  const folder = `grader/assignments/${name}`;
  const [start] = typeof from === "string" ? from.trim().split(/[\n"'\\]/) : [from.source];
  const [place = { file: folder }] = [start, file].flatMap((text) =>
    text ? linesWith(folder, text) : [],
  );
  return {
    ...place,
    text: `An edit for ${change.subject}: ${change.value} finds its old text ${count} times in ${file}: ${from}`,
    remedy: "Give the edit a text that is there exactly once, or mark the place in that file.",
  };
}

/** A file's text under some changes. A faulty mark, or an edit that does not fit, is an error. */
function kitText(name: string, file: string, changes: Change[]): string {
  const marked = markedText(file);
  const { text, misfits } = adapted(file, marked, changes);
  const problems = [
    ...placesIn(file, marked).problems,
    ...misfits.map((misfit) => misfitProblem(name, file, misfit)),
  ];
  if (problems.length > 0) throw new UsageError(problems.map(problemText).join("\n"));
  return text;
}

function sourcesBy(side: Side, name: string, read: (file: string) => string): Sources {
  const folder = `${side}/${name}/src`;
  const files = fs.readdirSync(kitPath(folder)).filter((file) => file.endsWith(".ts"));
  return new Map(files.sort().map((file) => [file, read(`${folder}/${file}`)]));
}

/** The source files of an assignment, as the starter or the solution has them. */
export function kitSources(side: Side, name: string, changes = changesInForce(name)): Sources {
  return sourcesBy(side, name, (file) => kitText(name, file, changes));
}

export const markedSources = (side: Side, name: string): Sources =>
  sourcesBy(side, name, markedText);

/**
 * An assignment's files as the variant in force has them, by their paths below starter/.
 * @param only - the files to read, so that a faulty mark in another stops nothing
 */
export function adaptedStarterFiles(name: string, only = /./): Map<string, string> {
  const changes = changesInForce(name);
  return new Map(
    adaptableFiles("starter", name, changes)
      .filter((file) => only.test(file))
      .map((file) => [file.slice("starter/".length), kitText(name, file, changes)]),
  );
}
