import fs from "node:fs";
import path from "node:path";
import { Unreadable } from "../../model/submission";
import type { FoundFile, Seekable } from "./found-file";
import { enforce } from "./limits";
import { isLitter, safePath } from "./paths";

/** Node's own errors hold the host's path, which a student must not see. */
function attempt<T>(name: string, action: () => T): T {
  try {
    return action();
  } catch (error) {
    const { code } = error as NodeJS.ErrnoException;
    const cause = code === "ENOENT" ? "does not exist" : `could not be read (${code})`;
    throw new Unreadable(`${safePath(name) || "The folder"} ${cause}.`, { cause: error });
  }
}

/** Opens the file for each read, so that there is nothing for a caller to close. */
function seekable(name: string, location: Buffer): Seekable {
  const { size } = attempt(name, () => fs.lstatSync(location));
  const readAt = (offset: number, length: number): Buffer => {
    const bytes = Buffer.alloc(Math.max(0, Math.min(length, size - offset)));
    if (bytes.length === 0) return bytes;
    const file = fs.openSync(location, "r");
    try {
      return bytes.subarray(0, fs.readSync(file, bytes, 0, bytes.length, offset));
    } finally {
      fs.closeSync(file);
    }
  };
  return { size, readAt: (offset, length) => attempt(name, () => readAt(offset, length)) };
}

/**
 * Lists files, and the contents of folders, under names that do not reveal where they are on disk.
 * A folder of litter such as node_modules is not entered, and is listed as one empty file.
 */
export function filesOnDisk(paths: readonly (string | Buffer)[]): FoundFile[] {
  const files: FoundFile[] = [];
  let seen = 0;

  // Locations are bytes, because unzipping can leave names that are not valid UTF-8.
  function visit(name: string, location: Buffer, kind: fs.Stats | fs.Dirent<Buffer>): void {
    enforce("paths", ++seen);
    if (kind.isFile()) {
      const seek = (): Seekable => seekable(name, location);
      files.push({ name, seek, read: async (maxBytes) => seek().readAt(0, maxBytes) });
    } else if (kind.isSymbolicLink() || isLitter(path.posix.basename(name))) {
      files.push({ name, isLink: kind.isSymbolicLink(), read: async () => Buffer.alloc(0) });
    } else if (kind.isDirectory()) {
      enforce("folderDepth", name.split("/").length);
      const options = { withFileTypes: true, encoding: "buffer" } as const;
      for (const child of attempt(name, () => fs.readdirSync(location, options))) {
        const inside = Buffer.concat([location, Buffer.from(path.sep), child.name]);
        const childName = path.posix.join(name, child.name.toString());
        // Windows lists a OneDrive file as a link. Only lstat tells it from a real link.
        const stats = child.isSymbolicLink() && attempt(childName, () => fs.lstatSync(inside));
        visit(childName, inside, stats || child);
      }
    }
  }

  for (const given of paths) {
    const name = path.basename(path.resolve(given.toString()));
    const stats = attempt(name, () => fs.lstatSync(given));
    visit(stats.isDirectory() && paths.length === 1 ? "" : name, Buffer.from(given), stats);
  }
  return files;
}
