// From a download to everything in the --out folder.
import { kitSources } from "../files/kit";
import type { Assignment } from "../judging/assignment";
import type { GradedClass } from "../model/class";
import type { Sources } from "../model/submission";
import { ClassBook } from "./book";
import { Cache } from "./cache";
import { examineAll, type Grader } from "./examine";
import type { Download } from "./lms/read-download";
import type { OutFolder } from "./out-folder";
import { writeClass, writeStudent } from "./outputs";
import {
  readWork,
  storeWork,
  WORK_FOLDER,
  writeRecord,
  type CourseRecord,
  type Round,
  type Settings,
  type StoredHandIn,
  type Work,
} from "./record";
import { leadPage } from "./pages/lead-page";
import { fingerprintsOf } from "./similarity/fingerprints";
import { findLeads, type Lead } from "./similarity/leads";

interface ClassRun extends Grader {
  assignment: Assignment;
  download: Download;
  /** The download's round, from 1, and the rounds that the folder already has. */
  round: number;
  rounds: Round[];
  settings: Settings;
  out: OutFolder;
  /** Called once for each hand-in. */
  onProgress(wasCached: boolean): void;
}

/** The book that the run would give if its round had these hand-ins. */
function bookWith(
  { assignment, download, round, rounds, settings, out }: ClassRun,
  handIns: StoredHandIn[],
): ClassBook {
  const own = { system: download.system.id, handIns, unmatched: download.unmatched };
  const record: CourseRecord = {
    formatVersion: 1,
    assignment: assignment.name,
    ...settings,
    rounds: rounds.toSpliced(round - 1, 1, own),
    leads: [],
  };
  return new ClassBook(assignment, out, record);
}

async function gradeHandIns(run: ClassRun): Promise<StoredHandIn[]> {
  const { assignment, download, out } = run;
  const stored = new Map<unknown, StoredHandIn>();
  await examineAll(
    assignment.name,
    download.handIns,
    new Cache(out, assignment.name),
    run,
    (examination) => {
      const { handIn, grading, sources, fingerprints, wasCached } = examination;
      stored.set(
        handIn,
        storeWork(out, handIn.author, { grading, sources: [...sources], fingerprints }),
      );
      run.onProgress(wasCached);
    },
  );
  return download.handIns.map((handIn) => stored.get(handIn) as StoredHandIn);
}

/** Compares each student's latest work. */
function writeLeads(book: ClassBook): Lead[] {
  const {
    assignment: { name },
    out,
  } = book;
  const solution = kitSources("solution", name);
  const latest = new Map(
    book.students
      .filter(({ author }) => author.entryNames.length > 0)
      .map(({ author, attempts }) => [author.student, attempts[attempts.length - 1]]),
  );
  const prints = new Map(
    [...latest].map(([id, { handIn }]) => [id, readWork(out, handIn).fingerprints]),
  );
  const sourcesOf = (id: string | null): Sources => {
    const attempt = id === null ? undefined : latest.get(id);
    return attempt ? book.sourcesOf(attempt) : solution;
  };
  const leads = findLeads(prints, fingerprintsOf(name, solution));
  for (const [index, lead] of leads.entries()) {
    out.write(
      `similarity/${index + 1}.html`,
      leadPage(name, lead, sourcesOf(lead.a), sourcesOf(lead.b), book.students),
    );
  }
  out.sweep("similarity");
  return leads;
}

export async function gradeClass(run: ClassRun): Promise<GradedClass> {
  const { download, out } = run;
  // A dry run, so that a wrong row is refused before the grading and not after it.
  const ungraded = {
    grading: { status: "unreadable", cause: "" },
    sources: [],
    fingerprints: [],
  } satisfies Work;
  const blank = storeWork(out, { student: "", entryNames: [], notes: [] }, ungraded);
  bookWith(
    run,
    download.handIns.map(({ author }) => ({ ...blank, author, code: "" })),
  );

  const book = bookWith(run, await gradeHandIns(run));
  book.record.leads = writeLeads(book);
  writeRecord(out, book.record);
  // Staff may have gone on marking meanwhile.
  book.readDecisions();
  for (const student of book.students) writeStudent(book, student);
  const graded = await writeClass(book);
  const inUse = new Set(
    book.record.rounds.flatMap(({ handIns }) =>
      handIns.map(({ work }) => `${WORK_FOLDER}/${work}.json`),
    ),
  );
  out.sweep(WORK_FOLDER, (name) => inUse.has(name));
  return graded;
}
