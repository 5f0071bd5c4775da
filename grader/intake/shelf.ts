import { decode, formatOf } from "./content";
import { enforce, LIMITS } from "./limits";
import { isTestOrConfig, stemOf } from "./names";
import { baseOf, folderOf } from "./paths";
import type { Found } from "./unpack";

/** A file that its name shows to be TypeScript. */
export interface Named extends Found {
  folder: string;
  stem: string;
}

export interface Source extends Named {
  text: string;
  /** Present unless it came as plain UTF-8. */
  encoding?: string;
}

/** A submission's TypeScript files. Each is read at most once, and only if it is asked for. */
export class Shelf {
  readonly files: Named[] = [];
  /** The paths of the student's tests and configuration, which cannot be asked for. */
  readonly neverTaken: string[] = [];
  /** A sentence for each file that turned out not to be text. */
  readonly problems: string[] = [];
  private readonly loaded = new Map<Named, Source | undefined>();
  private bytesRead = 0;

  constructor(found: readonly Found[]) {
    for (const file of found) {
      const name = baseOf(file.path);
      const stem = stemOf(name);
      if (stem !== undefined && !isTestOrConfig(stem)) {
        this.files.push({ ...file, stem, folder: folderOf(file.path) });
      } else if (stem !== undefined || /^(package|tsconfig.*)\.json$|\.config\.\w+$/.test(name)) {
        this.neverTaken.push(file.path);
      }
    }
  }

  /** The text files among those that `wanted` accepts. */
  async read(wanted: (file: Named) => boolean): Promise<Source[]> {
    const sources: Source[] = [];
    for (const file of this.files.filter(wanted)) {
      if (!this.loaded.has(file)) this.loaded.set(file, await this.load(file));
      const source = this.loaded.get(file);
      if (source) sources.push(source);
    }
    return sources;
  }

  wasRead(file: Named): boolean {
    return this.loaded.has(file);
  }

  private async load(file: Named): Promise<Source | undefined> {
    enforce("sourceFiles", this.loaded.size + 1);
    const bytes = await file.entry.read(LIMITS.fileBytes + 1);
    enforce("fileBytes", bytes.length, baseOf(file.path));
    enforce("sourceBytes", (this.bytesRead += bytes.length));
    const decoded = decode(bytes);
    if (decoded) return { ...file, ...decoded };
    const format = formatOf(bytes) ?? "binary data";
    this.problems.push(`${file.path} is ${format}, not TypeScript. Save it as plain text.`);
    return undefined;
  }
}
