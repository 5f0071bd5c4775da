// Grades a download, and writes everything in the --out folder.
import type { Assignment } from "../judging/assignment";
import { optionsUnder } from "../judging/grade";
import { digest } from "../files/digest";
import { gradesTests } from "../scoring/rubric";
import type { GradedClass } from "../model/class";
import type { Grading } from "../model/outcome";
import { UsageError } from "../model/usage-error";
import type { ArchivedWork } from "./archive";
import { ClassBook } from "./book";
import { Cache } from "./cache";
import { changesOf } from "./changes";
import { examineAll, type Grader } from "./examine";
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
import { finalGrades } from "./uploads";
import { writeLeads } from "./write-leads";

interface ClassRun extends Grader {
  assignment: Assignment;
  download: Download;
  /** The download's round, from 1. */
  round: number;
  /** The folder's record of earlier runs. */
  earlier?: CourseRecord;
  settings: Settings;
  archived?: ArchivedWork[];
  out: OutFolder;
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

async function gradeHandIns(run: ClassRun): Promise<StoredHandIn[]> {
  const { assignment, download, out } = run;
  const rubric = run.settings.rubric.value;
  const stored = new Map<unknown, StoredHandIn>();
  await examineAll(
    assignment.name,
    download.handIns,
    new Cache(out, assignment.name, optionsUnder(rubric)),
    run,
    (examination) => {
      const { handIn, grading, sources, extras = [], fingerprints, wasCached } = examination;
      const work = { grading, sources: [...sources], extras: [...extras], fingerprints };
      const asked = work.extras.filter(([file]) => gradesTests(rubric) || !file.endsWith(".ts"));
      stored.set(handIn, {
        ...storeWork(out, handIn.author, work),
        asked: asked.length > 0 ? digest(JSON.stringify(asked)) : undefined,
      });
      run.onProgress(wasCached);
    },
  );
  return download.handIns.map((handIn) => stored.get(handIn) as StoredHandIn);
}

/** A graded class, and how each hand-in of this run's download fared. */
export interface GradedRun extends GradedClass {
  handIns: { student: string; status: Grading["status"]; cause?: string }[];
  queue: Task[];
}

export async function gradeClass(run: ClassRun): Promise<GradedRun> {
  const { download, earlier, round, out } = run;
  // A dry run with blank results, so that a wrong adjustment is refused before grading starts.
  const ungraded = {
    grading: { status: "unreadable", cause: "" },
    sources: [],
    fingerprints: [],
  } satisfies StoredWork;
  const blank = storeWork(out, { student: "", entryNames: [], notes: [] }, ungraded);
  const before = bookBefore(run);
  bookWith(
    run,
    before,
    download.handIns.map(({ author }) => ({ ...blank, author, code: "" })),
  );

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
