// The state of an open desk. The class's folder is the source of truth: the desk reads and writes it.
import path from "node:path";
import { setImmediate as breathe } from "node:timers/promises";
import type { ClassBook } from "../course/book";
import { stampOf } from "../course/marks/ledger";
import { markStale, writeClass, writeStudent } from "../course/outputs";
import { RECORD } from "../course/record";
import type { Student } from "../course/student";
import { UsageError } from "../model/usage-error";
import type { Decision } from "../scoring/adjustments";
import { newId } from "../scoring/identity";
import { undoing, type Change, type Step } from "./changes";

/** The class's files are rewritten once no decision has come for this long. */
const PAUSE_MS = 1000;
/** In a large class, the pause is this many times as long as the last rewriting took. */
const PAUSE_FACTOR = 5;

export class Desk {
  /** Why the folder could not be read, or could not be brought up to date. */
  readonly problems: { reading?: string; writing?: string } = {};
  private readonly history: Step[] = [];
  /** For a decision that Undo has brought back: the id that it now has. */
  private readonly successors = new Map<string, string>();
  private readonly written = new WeakSet<Student>();
  private recordStamp: string;
  private pause = PAUSE_MS;
  private timer: NodeJS.Timeout | undefined;
  private writing = Promise.resolve();

  /** @param reopen - reads the folder afresh */
  constructor(
    public book: ClassBook,
    public by: string,
    private readonly reopen: () => Promise<ClassBook>,
  ) {
    this.recordStamp = stampOf(path.join(book.out.root, RECORD));
    this.flushLater();
  }

  /** Takes in whatever a run, a colleague's sheet or an editor has changed. */
  async refresh(): Promise<void> {
    let hasMarks = false;
    try {
      const stamp = stampOf(path.join(this.book.out.root, RECORD));
      const hasRun = stamp !== this.recordStamp;
      if (hasRun) this.book = await this.reopen();
      this.recordStamp = stamp;
      hasMarks = this.book.readDecisions();
      if (hasMarks || hasRun) this.flushLater();
      delete this.problems.reading;
    } catch (error) {
      this.problems.reading = (error as Error).message;
    }
    try {
      if (hasMarks) markStale(this.book);
    } catch (error) {
      this.problems.writing = (error as Error).message;
    }
  }

  /**
   * Saves decisions at once. It throws if they are not on the disk.
   * @param text - says what they are, for Undo
   */
  decide(changes: Change[], text: string): void {
    this.history.push({ changes: this.saveNew(changes), text });
  }

  /** Takes back the last step, and says what came of it. */
  undo(): string {
    const step = this.history.at(-1);
    if (!step) return "There is nothing to undo.";
    const latest = (id: string): string => {
      const next = this.successors.get(id);
      return next ? latest(next) : id;
    };
    const changes = undoing(step, latest, this.book.routing.replaced);
    for (const { decision, restores } of this.saveNew(changes))
      if (restores) this.successors.set(restores, decision.id);
    this.history.pop();
    return changes.length > 0
      ? `Undone: ${step.text}`
      : `Not undone, as someone has decided it again since: ${step.text}`;
  }

  /** Adds rows as they are. */
  save(decisions: Decision[]): void {
    const { book } = this;
    if (this.problems.reading) throw new UsageError(this.problems.reading);
    if (decisions.length === 0) return;
    this.flushLater();
    markStale(book);
    book.ledger.append(this.by, decisions);
    book.readDecisions();
    if (decisions.some(({ id = "" }) => !book.routing.present.has(id)))
      throw new UsageError("Another program changed your sheet just then. Repeat this.");
  }

  /** Brings the results, the feedback, the grades and the uploads up to date. */
  flush(): Promise<void> {
    return (this.writing = this.writing.then(async () => {
      try {
        await this.refresh();
        clearTimeout(this.timer);
        // Grades must not be written from a folder that could be read only in part.
        if (this.problems.reading) return;
        const { book } = this;
        const { students } = book;
        for (const student of students.filter((one) => !this.written.has(one))) {
          if (book !== this.book || students !== book.students) return;
          writeStudent(book, student);
          this.written.add(student);
          await breathe();
        }
        if (book !== this.book || students !== book.students) return;
        const start = performance.now();
        await writeClass(book);
        this.pause = Math.max(PAUSE_MS, PAUSE_FACTOR * (performance.now() - start));
        if (students !== book.students) this.flushLater();
        delete this.problems.writing;
      } catch (error) {
        this.problems.writing = (error as Error).message;
        this.flushLater(5 * PAUSE_MS);
      }
    }));
  }

  private flushLater(delay = this.pause): void {
    clearTimeout(this.timer);
    this.timer = setTimeout(() => void this.flush(), delay).unref();
  }

  private saveNew(changes: Change[]): Step["changes"] {
    const time = new Date().toISOString();
    const saved = changes.map((change) => ({
      ...change,
      decision: { by: this.by, ...change.decision, id: newId(change.decision), time },
    }));
    this.save(saved.map(({ decision }) => decision));
    return saved;
  }
}
