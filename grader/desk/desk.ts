// The state of an open desk. The class's folder is the source of truth: the desk reads and writes it.
import fs from "node:fs";
import path from "node:path";
import { setImmediate as breathe } from "node:timers/promises";
import type { ClassBook, Student } from "../course/book";
import { changeMarks, marksFiles } from "../course/marks-folder";
import { writeClass, writeStudent } from "../course/outputs";
import { RECORD } from "../course/record";
import type { Decision, DecisionRow } from "../scoring/adjustments";
import { topicOf } from "../scoring/marks";

/** The class's files are rewritten once no decision has come for this long. */
const PAUSE_MS = 1000;

/** Equal for the same decision, wherever it stands in a sheet. */
export function signatureOf({
  student,
  points,
  score,
  check,
  comment,
  file,
  line,
  round,
  settles,
}: Decision): string {
  return JSON.stringify([
    student,
    points,
    score,
    check,
    comment.trim(),
    file,
    line,
    round,
    settles,
  ]);
}

/** When a person decides the same thing twice, the second decision replaces the first. */
function replaces(now: Decision, before: Decision): boolean {
  if (now.student !== before.student || now.round !== before.round) return false;
  if (now.settles !== undefined) return now.settles === before.settles;
  return topicOf(now) !== undefined && topicOf(now) === topicOf(before);
}

function stampOf(files: string[]): string {
  return files
    .map((file) => ({ file, stat: fs.statSync(file, { throwIfNoEntry: false }) }))
    .map(({ file, stat }) => `${file} ${stat?.ino} ${stat?.size} ${stat?.mtimeMs}`)
    .join();
}

interface Step {
  by: string;
  added: Decision[];
  removed: Decision[];
}

export class Desk {
  /** Why the folder could not be read, or could not be brought up to date. */
  readonly problems: { reading?: string; writing?: string } = {};
  private readonly history: Step[] = [];
  /** What this desk has saved and not taken back, by signature. */
  private readonly saved = new Map<string, Decision>();
  private readonly written = new WeakSet<Student>();
  private stamps = { record: "", marks: "" };
  private timer: NodeJS.Timeout | undefined;
  private writing = Promise.resolve();

  /** @param reopen - reads the folder afresh */
  constructor(
    public book: ClassBook,
    public by: string,
    private readonly reopen: () => Promise<ClassBook>,
  ) {
    this.stamps.record = this.stampsNow().record;
  }

  get canUndo(): boolean {
    return this.history.length > 0;
  }

  /** Saved decisions that are no longer in their sheet, as after Excel has saved an older copy over it. */
  get vanished(): Decision[] {
    const present = new Set(this.book.rows.map(signatureOf));
    return [...this.saved]
      .filter(([signature]) => !present.has(signature))
      .map(([, decision]) => decision);
  }

  /** Takes in whatever a run, a colleague's sheet or an editor has changed. */
  async refresh(): Promise<void> {
    const now = this.stampsNow();
    if (now.record === this.stamps.record && now.marks === this.stamps.marks) return;
    try {
      if (now.record === this.stamps.record) this.book.readDecisions();
      else this.book = await this.reopen();
      this.stamps = now;
      delete this.problems.reading;
      clearTimeout(this.timer);
      this.timer = setTimeout(() => void this.flush(), PAUSE_MS);
    } catch (error) {
      this.problems.reading = (error as Error).message;
    }
  }

  /** Saves decisions at once. It throws if they are not on the disk. */
  async decide(decisions: Decision[]): Promise<void> {
    for (const decision of decisions)
      this.book.check({ ...decision, source: { file: "", line: 0 } });
    this.history.push(
      await this.change(this.by, decisions, (row) => decisions.some((one) => replaces(one, row))),
    );
  }

  async remove(signature: string): Promise<void> {
    this.history.push(await this.change(this.by, [], (row) => signatureOf(row) === signature));
  }

  async undo(): Promise<void> {
    const step = this.history.at(-1);
    if (!step) return;
    const added = new Set(step.added.map(signatureOf));
    await this.change(step.by, step.removed, (row) => added.delete(signatureOf(row)));
    this.history.pop();
  }

  /** Saves the vanished decisions again, or forgets them. */
  async settleVanished(isWanted: boolean): Promise<void> {
    const { vanished } = this;
    if (isWanted) await this.decide(vanished);
    else for (const decision of vanished) this.saved.delete(signatureOf(decision));
  }

  /** Brings the results, the feedback, the grades and the uploads up to date. */
  flush(): Promise<void> {
    clearTimeout(this.timer);
    return (this.writing = this.writing.then(async () => {
      try {
        await this.refresh();
        // Grades must not be written from a folder that could be read only in part.
        if (this.problems.reading) return;
        const { book } = this;
        for (const student of book.students) {
          if (this.written.has(student) || !this.book.students.includes(student)) continue;
          writeStudent(book, student);
          this.written.add(student);
          await breathe();
        }
        await writeClass(book);
        delete this.problems.writing;
      } catch (error) {
        this.problems.writing = (error as Error).message;
        this.timer = setTimeout(() => void this.flush(), 5 * PAUSE_MS).unref();
      }
    }));
  }

  private async change(
    by: string,
    added: Decision[],
    isReplaced: (row: DecisionRow) => boolean,
  ): Promise<Step> {
    const removed = changeMarks(this.book.out.root, by, added, isReplaced);
    for (const row of removed) this.saved.delete(signatureOf(row));
    for (const decision of added) this.saved.set(signatureOf(decision), decision);
    this.stamps.marks = "changed";
    await this.refresh();
    return { by, added, removed };
  }

  private stampsNow(): typeof this.stamps {
    const { root } = this.book.out;
    return { record: stampOf([path.join(root, RECORD)]), marks: `(${stampOf(marksFiles(root))})` };
  }
}
