import fs from "node:fs";
import path from "node:path";
import { readSubmission } from "../submission/intake/read-submission";
import { Unreadable, type Layout, type Submission } from "../model/submission";
import { UsageError } from "../model/usage-error";
import { plain } from "../scoring/message";

/** The paths that the user named, with links resolved. One that does not exist is a wrong call. */
export function existingPaths(paths: string[]): string[] {
  return paths.map((given) => {
    if (!fs.existsSync(given)) throw new UsageError(`There is no file or folder ${given}.`);
    return fs.realpathSync(given);
  });
}

/** The real path of a place that may not exist yet. */
export function placeOf(file: string): string {
  if (fs.existsSync(file)) return fs.realpathSync.native(file);
  const { dir, base } = path.parse(path.resolve(file));
  return base ? path.join(placeOf(dir), base) : dir;
}

export function isWithin(folder: string, file: string): boolean {
  const relative = path.relative(folder, file);
  return relative.split(path.sep)[0] !== ".." && !path.isAbsolute(relative);
}

/** The sources of a submission, for a command that cannot go on without them. */
export async function submissionAt(layout: Layout, paths: string[]): Promise<Submission> {
  try {
    return await readSubmission(layout, existingPaths(paths));
  } catch (error) {
    throw error instanceof Unreadable ? new UsageError(plain(error.message)) : error;
  }
}
