import { decode, formatOf } from "./content";
import { enforce, LIMITS } from "./limits";
import { isTestOrConfig, stemOf } from "../../../starter/kit/code/file-names";
import { baseOf, compareText, folderOf } from "./paths";
import { classNamesIn } from "./scan";
import type { UnpackedFile } from "./unpack";

/** A file that its name shows to be TypeScript. */
export interface Named extends UnpackedFile {
  folder: string;
  stem: string;
  /** Named like a test, config or declaration file. It is graded only if something imports it. */
  isAside: boolean;
}

export interface Source extends Named {
  text: string;
  /** Present unless it came as plain UTF-8. */
  encoding?: string;
  /** The classes that it declares, in lower case. */
  classes: ReadonlySet<string>;
}

/** A submission's TypeScript files. Each is read at most once, and only if it is asked for. */
export class Uploads {
  files: Named[] = [];
  /** Config files such as package.json, which are never read. */
  readonly neverTaken: UnpackedFile[] = [];
  /** A sentence for each file that turned out not to be text. */
  readonly problems: string[] = [];
  private readonly loaded = new Map<Named, Source | undefined>();
  private bytesRead = 0;

  constructor(found: readonly UnpackedFile[]) {
    for (const file of found) {
      const name = baseOf(file.path);
      const stem = stemOf(name);
      if (stem !== undefined) {
        this.files.push({
          ...file,
          stem,
          folder: folderOf(file.path),
          isAside: isTestOrConfig(stem),
        });
      } else if (/^(package|tsconfig.*)\.json$|\.config\.\w+$/.test(name)) {
        this.neverTaken.push(file);
      }
    }
  }

  /** Leaves these out from now on. */
  forget(originals: ReadonlySet<UnpackedFile["original"]>): void {
    this.files = this.files.filter(({ original }) => !originals.has(original));
  }

  /** Reads the files that `wanted` accepts, and skips any that is not text. The order is stable. */
  async read(wanted: (file: Named) => boolean): Promise<Source[]> {
    const sources: Source[] = [];
    for (const file of this.files.filter(wanted)) {
      if (!this.loaded.has(file)) this.loaded.set(file, await this.load(file));
      const source = this.loaded.get(file);
      if (source) sources.push(source);
    }
    // A zip can hold one name twice.
    const order = (file: Source): string => `${file.path}\0${file.text}\0${file.encoding}`;
    return sources.sort((a, b) => compareText(order(a), order(b)));
  }

  private async load(file: Named): Promise<Source | undefined> {
    enforce("sourceFiles", this.loaded.size + 1);
    const bytes = await file.original.read(LIMITS.fileBytes + 1);
    enforce("fileBytes", bytes.length, baseOf(file.path));
    enforce("sourceBytes", (this.bytesRead += bytes.length));
    const decoded = decode(bytes);
    if (decoded) return { ...file, ...decoded, classes: new Set(classNamesIn(decoded.text)) };
    const format = formatOf(bytes) ?? "binary data";
    this.problems.push(`${file.path} is ${format}, not TypeScript. Save it as plain text.`);
    return undefined;
  }
}
