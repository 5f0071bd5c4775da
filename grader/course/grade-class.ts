// Grades a download, and writes everything in the --out folder.
import type { Assignment } from "../judging/assignment";
import { optionsUnder } from "../judging/grade";
import { digest } from "../files/digest";
import { gradesTests } from "../scoring/rubric";
import type { GradedClass } from "../model/class";
import type { Grading } from "../model/outcome";
import { Unreadable, type Submission } from "../model/submission";
import { UsageError } from "../model/usage-error";
import type { ArchivedWork } from "./archive";
import { NOTHING } from "./attempts";
import { ClassBook } from "./book";
import { Cache } from "./cache";
import { changesOf } from "./changes";
import type { HandIn } from "./lms/hand-in";
import type { Download } from "./lms/read-download";
import type { OutFolder } from "../files/out-folder";
import { MEMORY } from "./marks/memory";
import { markStale, sweepStudents, writeClass, writeStudent } from "./outputs";
import {
  groupsIn,
  readWork,
  RECORD,
  storeWork,
  WORK_FOLDER,
  writeRecord,
  type CourseRecord,
  type Round,
  type Settings,
  type StoredHandIn,
  type StoredWork,
} from "./record";
import { queueOf } from "./queue";
import type { Task } from "./task";
import { rerunWarnings, settledRounds } from "./rerun";
import { fingerprintsOf } from "./similarity/fingerprints";
import { finalGrades } from "./uploads";
import { writeLeads } from "./write-leads";

interface ClassRun {
  assignment: Assignment;
  download: Download;
  /** The download's round, from 1. */
  round: number;
  /** The folder's record of earlier runs. */
  earlier?: CourseRecord;
  settings: Settings;
  archived?: ArchivedWork[];
  out: OutFolder;
  /** It never throws. */
  grade(submission: Submission): Promise<Grading>;
  /** How many submissions it can grade at once. */
  workers: number;
  /** Called once for each hand-in. */
  onProgress(wasCached: boolean): void;
}

/** The class as the last run left it, if that can still be read. */
function bookBefore({ assignment, earlier, out, settings }: ClassRun): ClassBook | undefined {
  try {
    return earlier && new ClassBook(assignment, out, earlier);
  } catch (error) {
    if (!(error instanceof UsageError)) throw error;
    settings.warnings.push(
      `The grades could not be compared with the last run's. ${error.message}`,
    );
    return undefined;
  }
}

/** The class's book, with `handIns` as the hand-ins of this run's round. */
function bookWith(
  run: ClassRun,
  before: ClassBook | undefined,
  handIns: StoredHandIn[],
): ClassBook {
  const { assignment, download, round, earlier, settings, out } = run;
  const rounds = before ? settledRounds(before) : (earlier?.rounds ?? []);
  const own: Round = {
    ...rounds[round - 1],
    system: download.system.id,
    handIns,
    unmatched: download.unmatched,
    groups: groupsIn(settings),
    carriesOver: true,
  };
  const record: CourseRecord = {
    formatVersion: 1,
    assignment: assignment.name,
    ...settings,
    rounds: rounds.toSpliced(round - 1, 1, own),
    leads: [],
    runs: (earlier?.runs ?? 0) + 1,
    pins: before?.routing.pins() ?? earlier?.pins,
  };
  return new ClassBook(assignment, out, record);
}

const withoutCode = (status: "unreadable" | "grader-error", cause: string): StoredWork => ({
  grading: { status, cause },
  sources: [],
  extras: [],
  fingerprints: [],
});

/** Reads, grades and stores one hand-in. */
async function gradeHandIn(run: ClassRun, cache: Cache, handIn: HandIn): Promise<StoredHandIn> {
  const { assignment, out, settings } = run;
  let submission;
  try {
    submission = await handIn.read();
  } catch (error) {
    run.onProgress(false);
    const status = error instanceof Unreadable ? "unreadable" : "grader-error";
    return storeWork(out, handIn.author, withoutCode(status, (error as Error).message));
  }
  const cached = cache.get(submission);
  // Notes on repairs belong to the hand-in, not to its content, so they stay out of the cache.
  const { grading, fingerprints } = cached ?? {
    grading: await run.grade({ ...submission, notes: [] }),
    fingerprints: fingerprintsOf(assignment.name, submission.sources),
  };
  if (!cached) cache.set(submission, { grading, fingerprints });
  if (grading.status === "graded")
    grading.notes.unshift(...handIn.author.notes, ...submission.notes);
  run.onProgress(cached !== undefined);
  const [sources, extras] = [[...submission.sources], [...(submission.extras ?? [])]];
  const asked = extras.filter(
    ([file]) => gradesTests(settings.rubric.value) || !file.endsWith(".ts"),
  );
  return {
    ...storeWork(out, handIn.author, { grading, sources, extras, fingerprints }),
    asked: asked.length > 0 ? digest(JSON.stringify(asked)) : undefined,
  };
}

async function gradeHandIns(run: ClassRun): Promise<StoredHandIn[]> {
  const cache = new Cache(run.out, run.assignment.name, optionsUnder(run.settings.rubric.value));
  const stored: StoredHandIn[] = [];
  const queue = run.download.handIns.entries();
  async function gradeRest(): Promise<void> {
    for (const [index, handIn] of queue) stored[index] = await gradeHandIn(run, cache, handIn);
  }
  // With two loops for each worker, the next submission is read while one is graded.
  await Promise.all(Array.from({ length: 2 * run.workers }, gradeRest));
  return stored;
}

/** A graded class, and how each hand-in of this run's download fared. */
export interface GradedRun extends GradedClass {
  handIns: { student: string; status: Grading["status"]; cause?: string }[];
  queue: Task[];
}

export async function gradeClass(run: ClassRun): Promise<GradedRun> {
  const { download, earlier, round, out } = run;
  // A dry run with blank results, so that a wrong adjustment is refused before grading starts.
  const blank = storeWork(out, NOTHING.handIn.author, withoutCode("unreadable", ""));
  const blanks = download.handIns.map(({ author }) => ({ ...blank, author, code: "" }));
  const before = bookBefore(run);
  bookWith(run, before, blanks);

  const stored = await gradeHandIns(run);
  // Staff may have gone on marking meanwhile.
  before?.readDecisions();
  const book = bookWith(run, before, stored);
  if (earlier) book.record.warnings.push(...rerunWarnings(earlier, book, round));
  before?.rewind();
  book.record.changes = before ? changesOf(before, book) : earlier?.changes;
  if (before && round > before.record.rounds.length)
    book.record.rounds[round - 1].before = finalGrades(before);
  book.record.leads = writeLeads(book, run.archived);
  markStale(book);
  writeRecord(out, book.record);
  book.readDecisions();
  // Remove old files first. On a disk that ignores letter case, one may have a new file's name.
  sweepStudents(book);
  for (const student of book.students) writeStudent(book, student);
  const graded = await writeClass(book);
  const inUse = new Set(
    book.record.rounds.flatMap(({ handIns }) =>
      handIns.map(({ work }) => `${WORK_FOLDER}/${work}.json`),
    ),
  );
  out.sweep(WORK_FOLDER, (name) => inUse.has(name));
  out.sweep("course", (name) => [RECORD, MEMORY, book.record.gradebook?.copy].includes(name));
  const handIns = stored.map((handIn) => {
    const { grading } = readWork(out, handIn);
    const cause = grading.status === "graded" ? undefined : grading.cause;
    return { student: handIn.author.student, status: grading.status, cause };
  });
  return { ...graded, handIns, queue: queueOf(graded, book.record.leads) };
}
