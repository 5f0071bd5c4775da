import fs from "node:fs";
import path from "node:path";
import { filesOnDisk } from "../../submission/intake/disk";
import type { FoundFile, Seekable } from "../../submission/intake/found-file";
import { LIMITS } from "../../submission/intake/limits";
import { compareText, isLitter } from "../../submission/intake/paths";
import { listZip } from "../../submission/intake/zip";

/** A file or folder of a download, on disk or in a zip. */
export interface DownloadItem {
  name: string;
  kind: "file" | "folder" | "link";
  /** Sorted by name, and without what an operating system added. */
  children(): DownloadItem[];
  /** The file itself, or all files in the folder by their paths in it. Throws Unreadable. */
  files(): FoundFile[];
}

const SYSTEM_LITTER = /^(__MACOSX|\._.*|\.DS_Store|Thumbs\.db|desktop\.ini)$/i;

function tidy(items: DownloadItem[]): DownloadItem[] {
  return items
    .filter(({ name }) => !SYSTEM_LITTER.test(name))
    .sort((a, b) => compareText(a.name, b.name) || compareText(a.kind, b.kind));
}

/** Locations are bytes, because unzipping can leave names that are not valid UTF-8. */
export function itemOnDisk(
  name: string,
  location: Buffer,
  type: fs.Stats | fs.Dirent<Buffer>,
): DownloadItem {
  const kind = type.isDirectory() ? "folder" : type.isSymbolicLink() ? "link" : "file";
  const list = (): DownloadItem[] =>
    fs.readdirSync(location, { withFileTypes: true, encoding: "buffer" }).map((child) => {
      const inside = Buffer.concat([location, Buffer.from(path.sep), child.name]);
      // Windows lists a OneDrive file as a link. Only lstat tells it from a real link.
      const childType = child.isSymbolicLink() ? fs.lstatSync(inside) : child;
      return itemOnDisk(child.name.toString(), inside, childType);
    });
  const children = (): DownloadItem[] => {
    try {
      return kind === "folder" ? tidy(list()) : [];
    } catch {
      // `files` reports the cause later, as a problem of this one hand-in.
      return [];
    }
  };
  return { name, kind, children, files: () => filesOnDisk([location]) };
}

class ZipFolder implements DownloadItem {
  readonly kind = "folder";
  private readonly folders = new Map<string, ZipFolder>();
  private readonly ownFiles: FoundFile[] = [];

  constructor(readonly name: string) {}

  /** Drops the contents of a folder such as node_modules, to save memory. */
  add(segments: string[], file: FoundFile | undefined, depth = 0): void {
    if (segments.length === 0 || isLitter(this.name)) return;
    // A path that is far too deep stays in one piece, for intake to refuse.
    if ((file && segments.length === 1) || depth > 2 * LIMITS.folderDepth) {
      if (file) this.ownFiles.push({ ...file, name: segments.join("/") });
      return;
    }
    const [name, ...rest] = segments;
    const folder = this.folders.get(name) ?? new ZipFolder(name);
    this.folders.set(name, folder);
    folder.add(rest, file, depth + 1);
  }

  children(): DownloadItem[] {
    const items = this.ownFiles.map((file): DownloadItem => ({
      name: file.name,
      kind: file.isLink ? "link" : "file",
      children: () => [],
      files: () => [file],
    }));
    return tidy([...this.folders.values(), ...items]);
  }

  files(): FoundFile[] {
    const deeper = [...this.folders].flatMap(([name, folder]): FoundFile[] =>
      isLitter(name) ? [{ name, read: async () => Buffer.alloc(0) }] : filesAs(name, folder),
    );
    return [...this.ownFiles, ...deeper];
  }
}

/** The top folder of a zip. Throws Unreadable if its table of contents is damaged. */
export async function itemInZip(zipName: string, bytes: Seekable): Promise<DownloadItem> {
  const top = new ZipFolder("");
  for await (const { name, file } of listZip(zipName, bytes)) {
    const segments = name.split(/[\\/]/).filter((segment) => segment !== "" && segment !== ".");
    top.add(segments, file);
  }
  return top;
}

/** The item's files, with the item itself renamed to `name`. */
export function filesAs(name: string, item: DownloadItem): FoundFile[] {
  return item.files().map((file) => ({
    ...file,
    name: item.kind === "folder" ? `${name}/${file.name}` : name,
  }));
}
