// Picks out what is handed in besides the sources: a student's tests, and the files under `include:`.
import { posix } from "node:path";
import { copyNumber, copyOf, inBackupFolder, stemOf } from "../../../starter/kit/code/file-names";
import { isHelper, isIncluded, isOwnTest } from "../../../starter/kit/code/own-tests/files";
import { type Layout, type Note, Unreadable } from "../../model/submission";
import { decode, formatOf } from "./content";
import { KB, LIMITS } from "./limits";
import { baseOf, below, compareText, folderOf } from "./paths";
import { importsIn, withoutExtension } from "./scan";
import { isUntouchedStep } from "./starters";
import type { UnpackedFile } from "./unpack";

/** "steps/my.test.ts" for "steps/my.test-1.ts", as a course site renames a second upload. */
function testPathOf(path: string): string | undefined {
  const stem = stemOf(baseOf(path)) ?? "";
  const original = copyOf(stem).find((name) => name.endsWith(".test"));
  return original && posix.join(folderOf(path), `${stem.slice(0, original.length)}.ts`);
}

/** None of these can make a submission unreadable: one that cannot be used is left out, with a note. */
export class Extras {
  /** By their paths below the assignment's folder. */
  readonly texts = new Map<string, string>();
  readonly notes: Note[] = [];
  /** The files that were read as extras, and so are no sources. */
  readonly taken = new Set<UnpackedFile["original"]>();
  private readonly home: string;
  private bytes = 0;

  /** @param root - the folder that stands for src/ */
  constructor(
    private readonly layout: Layout,
    private readonly root: string,
    private readonly files: readonly UnpackedFile[],
  ) {
    this.home = baseOf(root) === "src" ? folderOf(root) : root;
  }

  /** Takes the tests, and the helpers that they import. */
  async takeTests(): Promise<void> {
    const sources = [...this.layout.toComplete, ...this.layout.given].map((name) => `./${name}`);
    // Of several uploads of one file, the last has the highest number.
    const numberOf = ({ path }: UnpackedFile): number => copyNumber(stemOf(baseOf(path)) ?? "");
    for (const file of this.files.toSorted((a, b) => numberOf(b) - numberOf(a))) {
      const path = testPathOf(this.pathOf(file) ?? "");
      if (!path) continue;
      this.taken.add(file.original);
      const text = await this.read(file);
      if (!text || !isOwnTest(path, text)) continue;
      // A loose file has lost its folder, but its imports show where it was.
      const isFromSrc = importsIn(text).some((one) =>
        sources.includes(`${withoutExtension(one)}.ts`),
      );
      const folder = folderOf(path) || (isFromSrc ? "src" : "steps");
      await this.takeCode(posix.join(folder, baseOf(path)), text, file);
    }
  }

  async takeIncluded(patterns: readonly string[]): Promise<void> {
    const fits = (path: string, pattern: string): boolean => {
      if (patterns.some((one) => isIncluded(path, one))) return isIncluded(path, pattern);
      // A loose file has lost its folder.
      return this.home === this.root && isIncluded(path, baseOf(pattern));
    };
    for (const pattern of patterns) {
      const matching = this.files.filter((file) => {
        const path = this.pathOf(file);
        return path !== undefined && fits(path, pattern);
      });
      for (const file of matching) {
        const text = await this.read(file);
        if (text !== undefined) this.texts.set(this.pathOf(file) as string, text);
      }
      if (matching.length === 0) this.tell(`The course asks for ${pattern}, which is missing.`);
    }
  }

  sorted(): Map<string, string> {
    return new Map([...this.texts].sort(([a], [b]) => compareText(a, b)));
  }

  /** Undefined if it belongs to another project. A file that was uploaded beside the zip is at the top. */
  private pathOf({ path }: UnpackedFile): string | undefined {
    const own = below(this.home, path) ?? (folderOf(path) === "" ? path : undefined);
    return own && !inBackupFolder(folderOf(own)) ? own : undefined;
  }

  private async takeCode(path: string, text: string, file: UnpackedFile): Promise<void> {
    if (this.texts.has(path) || isUntouchedStep(this.layout.name, path, text)) return;
    this.texts.set(path, text);
    for (const specifier of importsIn(text)) {
      const [wanted, lying] = [path, file.path].map((from) =>
        posix.join(folderOf(from), `${withoutExtension(specifier)}.ts`),
      );
      const found = this.files.find((one) => one.path.toLowerCase() === lying.toLowerCase());
      if (!found || !isHelper(wanted) || this.taken.has(found.original)) continue;
      this.taken.add(found.original);
      const helper = await this.read(found);
      if (helper !== undefined) await this.takeCode(wanted, helper, found);
    }
  }

  private async read({ path, original }: UnpackedFile): Promise<string | undefined> {
    const name = below(this.home, path) ?? path;
    const room = Math.min(LIMITS.fileBytes, LIMITS.extraBytes - this.bytes);
    try {
      const bytes = await original.read(Math.max(0, room) + 1);
      // Each file counts for something, which bounds their number too.
      this.bytes += bytes.length + KB;
      const limits = `${LIMITS.fileBytes / KB} KB for one such file, or ${LIMITS.extraBytes / KB} KB for all`;
      if (bytes.length > room) throw new Unreadable(`It passes the limit of ${limits}.`);
      const text = decode(bytes)?.text;
      if (text !== undefined) return text;
      throw new Unreadable(`It is ${formatOf(bytes) ?? "binary data"}, not plain text.`);
    } catch (error) {
      if (!(error instanceof Unreadable)) throw error;
      this.tell(`${name} was left out. ${error.message}`);
      return undefined;
    }
  }

  /** The student has to hear of it, and so do staff. */
  private tell(text: string): void {
    if (this.notes.length < 20) this.notes.push({ kind: "repair", text }, { kind: "review", text });
  }
}
