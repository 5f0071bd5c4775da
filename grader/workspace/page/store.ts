// Keeps a student's work in this browser. docs/formats.md describes what is stored.
import { openDB, type IDBPDatabase } from "idb";
import type { Site, Texts } from "../site";

const FORMAT_VERSION = 1;
const STORE = "work";
/** An edit that takes this many characters out of a file may be a slip, so a copy is kept. */
const MUCH = 200;

/** One workspace's work, or a copy of it. */
export interface Kept {
  formatVersion: number;
  assignment: string;
  course: string;
  /** The path of the workspace's address. */
  path: string;
  savedAt: number;
  /** Why this copy was made. The work itself has none. */
  reason?: string;
  /** Only those that differ from the starter's, so that a new release reaches the others. */
  files: Texts;
}

export function differing(one: Texts, other: Texts): string[] {
  return Object.keys({ ...one, ...other }).filter((file) => one[file] !== other[file]);
}

/** `onto`, with the edits that lead from `before` to `after`. */
function rebased(before: Texts, after: Texts, onto: Texts): Texts {
  const files = { ...onto };
  for (const file of differing(before, after)) {
    if (file in after) files[file] = after[file];
    else delete files[file];
  }
  return files;
}

interface Listener {
  /** Another tab has changed the files. */
  changed(): void;
  /** Follows each try to save. */
  saved(error?: unknown): void;
}

export class Store {
  /** The files that the student has changed or added. */
  files: Texts = {};
  /** What the browser held when this tab last looked. */
  private seen: Texts = {};
  private copied: Texts | undefined;
  private database: Promise<IDBPDatabase> | undefined;
  private queue = Promise.resolve();
  private readonly owner: Pick<Kept, "assignment" | "course" | "path">;
  private readonly key: string;
  private readonly tabs: BroadcastChannel;

  constructor(
    private readonly site: Site,
    private readonly listener: Listener,
  ) {
    const path = new URL(".", location.href).pathname;
    this.owner = { assignment: site.assignment.name, course: site.course ?? "", path };
    this.key = JSON.stringify(Object.values(this.owner));
    this.tabs = new BroadcastChannel(this.key);
    this.tabs.onmessage = () => void this.sync();
  }

  get isSaved(): boolean {
    return differing(this.files, this.seen).length === 0;
  }

  /** Gives files new texts. With none, a file goes, or is again what the starter has. */
  edit(texts: Record<string, string | undefined>): void {
    const isCut = (file: string): boolean =>
      (this.files[file]?.length ?? 0) - (texts[file]?.length ?? 0) > MUCH;
    // If this fails, so does the saving, which the page reports.
    if (Object.keys(texts).some(isCut)) this.keepCopy("Before much text was deleted").catch(String);
    // Asks the browser not to drop the work when its disk runs low.
    if (Object.keys(this.files).length === 0) void navigator.storage?.persist();

    const entries = Object.entries({ ...this.files, ...texts }).filter(
      ([file, text]) => text !== undefined && text !== this.site.starter[file],
    );
    this.files = Object.fromEntries(entries) as Texts;
    void this.sync();
  }

  /** Saves this tab's edits, and takes up those of others. */
  sync(): Promise<void> {
    const { saved } = this.listener;
    return (this.queue = this.queue.then(() => this.merge()).then(() => saved(), saved));
  }

  /** Throws if it cannot. */
  async keepCopy(reason: string): Promise<void> {
    const { files, copied } = this;
    if (Object.keys(files).length === 0 || (copied && differing(copied, files).length === 0))
      return;
    await (await this.open()).add(STORE, ...this.copyOf(files, reason));
    this.copied = files;
  }

  /** The copies, and the work on this assignment under other courses and addresses. The latest first. */
  async others(): Promise<Kept[]> {
    const all: Kept[] = await (await this.open()).getAll(STORE);
    const { assignment, course, path } = this.owner;
    return all
      .filter((kept) => kept.assignment === assignment && Object.keys(kept.files).length > 0)
      .filter((kept) => kept.reason || kept.course !== course || kept.path !== path)
      .sort((a, b) => b.savedAt - a.savedAt);
  }

  /** Removes this workspace's work and its copies. */
  async erase(): Promise<void> {
    await this.queue;
    const database = await this.open();
    await database.put(STORE, this.recordOf({}), this.key);
    await database.delete(STORE, IDBKeyRange.bound(`${this.key} `, `${this.key}~`));
    this.files = this.seen = this.copied = {};
    this.tabs.postMessage("changed");
  }

  /** A connection that failed or was lost is made anew on the next try. */
  private open(): Promise<IDBPDatabase> {
    const forget = (): void => (this.database = undefined);
    this.database ??= openDB("oop-arcade", 1, {
      upgrade: (database) => void database.createObjectStore(STORE),
      terminated: forget,
    });
    this.database.catch(forget);
    return this.database;
  }

  private recordOf(files: Texts, reason?: string): Kept {
    return { formatVersion: FORMAT_VERSION, ...this.owner, savedAt: Date.now(), reason, files };
  }

  private copyOf(files: Texts, reason: string): [Kept, key: string] {
    return [this.recordOf(files, reason), `${this.key} ${Date.now()} ${Math.random()}`];
  }

  private async merge(): Promise<void> {
    const { files, seen } = this;
    const { store, done } = (await this.open()).transaction(STORE, "readwrite");
    const write = async (): Promise<Texts> => {
      const kept: Kept | undefined = await store.get(this.key);
      if (kept && kept.formatVersion > FORMAT_VERSION)
        throw new Error("A newer workspace has saved here. Reload the page to get that one.");
      // If the browser's data was cleared meanwhile, this tab still has all of the work.
      const theirs = kept?.files ?? seen;
      const edited = differing(seen, files);
      const merged = rebased(seen, files, theirs);
      if (edited.some((file) => theirs[file] !== seen[file] && theirs[file] !== files[file]))
        await store.add(...this.copyOf(theirs, "Two tabs changed the same file"));
      if (edited.length > 0) await store.put(this.recordOf(merged), this.key);
      return merged;
    };
    const [merged] = await Promise.all([write(), done]);
    if (differing(seen, files).length > 0) this.tabs.postMessage("changed");
    this.seen = merged;
    // What was typed in the meantime stays on top.
    this.files = rebased(files, this.files, merged);
    if (differing(files, merged).length > 0) this.listener.changed();
  }
}
