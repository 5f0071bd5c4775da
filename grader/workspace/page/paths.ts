// Which files a student sees, which are theirs to change, and what a new one may be called.
import { isIncluded, isOwnTest } from "../../../starter/kit/code/own-tests/files";
import type { Site } from "../site";

/** Whether a path below the assignment's folder is one that a student may have. */
export function isWorkFile({ assignment: { include = [] } }: Site, file: string): boolean {
  return /^(src|steps)\/.+\.ts$/.test(file) || include.some((one) => isIncluded(file, one));
}

/** Whether a file is one of the starter's that students leave alone. */
export function isGiven({ assignment: { name, given }, starter }: Site, path: string): boolean {
  if (!(path in starter)) return false;
  if (path.startsWith(`${name}/steps/`)) return !isOwnTest(path, starter[path]);
  return path === `${name}/HANDOUT.md` || given.some((file) => path === `${name}/src/${file}`);
}

/** A path without the assignment's folder. */
export const below = ({ assignment }: Site, path: string): string =>
  path.slice(assignment.name.length + 1);

/** The path for a name that a student has typed, such as "Name", "more.test.ts" or "steps/helpers". */
export function pathFor(
  site: Site,
  typed: string,
  taken: string[],
): { path: string } | { fault: string } {
  const name = typed.trim().replaceAll("\\", "/");
  if (!/^[\p{L}\p{N}_][\p{L}\p{N}_.-]*(\/[\p{L}\p{N}_][\p{L}\p{N}_.-]*)*$/u.test(name))
    return { fault: "Use only letters, digits, dots and dashes, as in Helper.ts." };
  const code = `${name.replace(/\.ts$/i, "")}.ts`;
  const folder = /^(src|steps)\//.test(name) ? "" : code.endsWith(".test.ts") ? "steps/" : "src/";
  const isAskedFor = !name.endsWith(".ts") && isWorkFile(site, name);
  if (!isAskedFor && /\.(?!ts$|test$)\w+$/i.test(name))
    return { fault: "The course asks for no such file, and a file of code ends in .ts." };
  const path = `${site.assignment.name}/${isAskedFor ? name : folder + code}`;
  // On most disks, names that differ only in letter case are one file.
  const twin = taken.find((other) => other.toLowerCase() === path.toLowerCase());
  return twin ? { fault: `There is already a file ${below(site, twin)}.` } : { path };
}
