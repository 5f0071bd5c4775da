import fs from "node:fs";
import path from "node:path";
import { digest } from "./digest";
import { changing, writeWhole } from "./write";
import { UsageError } from "../model/usage-error";

/** The subfolder for the cache and the journal. If it is deleted, everything is graded again. */
export const PRIVATE = ".cache";
const JOURNAL = `${PRIVATE}/written.txt`;
const KEPT = "kept";

/**
 * The `--out` folder. Every write is atomic. A journal has the digest of all that was written, so
 * a file that the instructor made or changed is known, and is moved aside before it is replaced.
 */
export class OutFolder {
  /** The files that were moved aside, by their new names. */
  readonly kept: string[] = [];
  private ours = new Set<string>();
  private readonly current = new Set<string>();

  constructor(readonly root: string) {
    changing(root, () => {
      fs.mkdirSync(root, { recursive: true });
      // Finds out now, and not after the grading, if the folder cannot be written to.
      fs.appendFileSync(this.prepare(JOURNAL), "");
      this.readJournal();
    });
  }

  /** `name` is a path below the folder, with "/". */
  read(name: string): Buffer | undefined {
    const file = path.join(this.root, name);
    return fs.existsSync(file) ? fs.readFileSync(file) : undefined;
  }

  /** What a folder holds, without the hidden files that systems leave. */
  namesIn(folder: string): string[] {
    const location = path.join(this.root, folder);
    return fs.statSync(location, { throwIfNoEntry: false })?.isDirectory()
      ? fs.readdirSync(location).filter((name) => !name.startsWith("."))
      : [];
  }

  write(name: string, content: string | Buffer): void {
    this.current.add(name);
    const old = this.read(name);
    const sum = digest(content);
    if (!this.ours.has(sum))
      changing(this.root, () => fs.appendFileSync(this.prepare(JOURNAL), `${sum}\n`));
    this.ours.add(sum);
    if (old && digest(old) === sum) return;
    if (old && !this.isOurs(old)) this.keep(name, old);
    this.replace(name, content);
  }

  /** Writes without looking at what is there. */
  replace(name: string, content: string | Buffer): void {
    const file = changing(this.root, () => this.prepare(name));
    writeWhole(file, content);
  }

  /** From here on, a file counts as current only if it is written again. */
  startOver(): void {
    this.current.clear();
  }

  /** Removes what earlier runs wrote to a folder and this one did not, so no stale grade is used. */
  sweep(folder: string, isInUse = (name: string): boolean => this.current.has(name)): void {
    const location = path.join(this.root, folder);
    if (!fs.lstatSync(location, { throwIfNoEntry: false })?.isDirectory()) return;
    for (const entry of fs.readdirSync(location)) {
      const name = `${folder}/${entry}`;
      if (isInUse(name)) continue;
      // OneDrive lists its files as links, so only `lstat` tells what each one is.
      if (!fs.lstatSync(path.join(location, entry), { throwIfNoEntry: false })?.isFile()) continue;
      const content = this.read(name);
      if (content && this.isOurs(content))
        changing(name, () => fs.rmSync(path.join(this.root, name), { force: true }));
    }
  }

  /** Sweeps a folder and all below it, and removes those that end up empty. */
  sweepTree(folder: string): void {
    const location = path.join(this.root, folder);
    if (!fs.lstatSync(location, { throwIfNoEntry: false })?.isDirectory()) return;
    for (const name of fs.readdirSync(location)) this.sweepTree(`${folder}/${name}`);
    this.sweep(folder);
    if (fs.readdirSync(location).length === 0) fs.rmdirSync(location);
  }

  private readJournal(): void {
    this.ours = new Set(this.read(JOURNAL)?.toString().split("\n"));
  }

  /** Reads the journal again before it says no, as the desk and a run may both be adding to it. */
  private isOurs(content: Buffer): boolean {
    if (!this.ours.has(digest(content))) this.readJournal();
    return this.ours.has(digest(content));
  }

  private keep(name: string, content: Buffer): void {
    const keptName = `${KEPT}/${digest(content).slice(0, 8)}-${path.posix.basename(name)}`;
    this.replace(keptName, content);
    this.kept.push(keptName);
  }

  /** Makes the folder of a file, and gives the file's path. Refuses a folder that is a link. */
  private prepare(name: string): string {
    const file = path.join(this.root, name);
    const folder = path.dirname(file);
    const stats = fs.lstatSync(folder, { throwIfNoEntry: false });
    if (name.includes("/") && stats?.isDirectory() === false)
      throw new UsageError(`${folder} is in the way: it is a file or a link.`);
    fs.mkdirSync(folder, { recursive: true });
    return file;
  }
}
