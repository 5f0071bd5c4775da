import { Unreadable } from "../../model/submission";

export const KB = 1024;
const MB = 1024 * KB;

/** For one submission. A finished assignment has about ten files and 20 KB of source. */
export const LIMITS = {
  /** One source file. */
  fileBytes: 512 * KB,
  /** All source files that are read, including the duplicates that are then left out. */
  sourceBytes: 4 * MB,
  sourceFiles: 300,
  /** All tests and included files. What passes this is only left out. */
  extraBytes: 2 * MB,
  imports: 2000,
  /** Files and folders of any kind. A zip with node_modules has some 30,000. */
  paths: 200_000,
  /** Folders within folders. */
  folderDepth: 32,
  /** Zips within zips, the outermost included. */
  zipDepth: 4,
  zips: 50,
  /** Compressed zips inside other zips. Unlike a zip on disk, they have to be held in memory. */
  innerZipBytes: 256 * MB,
} as const;

type Limit = Exclude<keyof typeof LIMITS, "extraBytes">;

const EXCESS: Record<Limit, string> = {
  fileBytes: `is larger than ${LIMITS.fileBytes / KB} KB, the limit for a source file`,
  sourceBytes: `has more than ${LIMITS.sourceBytes / MB} MB of TypeScript`,
  sourceFiles: `has more than ${LIMITS.sourceFiles} TypeScript files`,
  imports: `has more than ${LIMITS.imports} imports`,
  paths: `has more than ${LIMITS.paths} files and folders`,
  folderDepth: `has folders nested more than ${LIMITS.folderDepth} deep`,
  zipDepth: `has zips nested more than ${LIMITS.zipDepth} deep`,
  zips: `has more than ${LIMITS.zips} zips or other archives`,
  innerZipBytes: `has more than ${LIMITS.innerZipBytes / MB} MB of zips inside zips`,
};

/** Makes the whole submission unreadable, even if other parts of it could be graded. */
export class PastLimit extends Unreadable {}

/** Throws if `amount` is past the limit. */
export function enforce(limit: Limit, amount: number, subject = "The submission"): void {
  if (amount <= LIMITS[limit]) return;
  throw new PastLimit(`${subject} ${EXCESS[limit]}. Hand in only the assignment's source files.`);
}
