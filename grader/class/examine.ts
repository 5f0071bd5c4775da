import type { HandIn } from "../downloads/read-download";
import { Pool } from "../grading/pool";
import { Unreadable, type Sources } from "../model/submission";
import type { Cache, Examined } from "./cache";

/** What became of one hand-in. */
interface Examination extends Examined {
  handIn: HandIn;
  sources: Sources;
  wasCached: boolean;
}

async function examineOne(
  assignment: string,
  handIn: HandIn,
  cache: Cache,
  pool: Pool,
): Promise<Examination> {
  let submission;
  try {
    submission = await handIn.read();
  } catch (error) {
    const status = error instanceof Unreadable ? "unreadable" : "grader-error";
    const grading = { status, cause: (error as Error).message } as const;
    return { handIn, grading, fingerprints: [], sources: new Map(), wasCached: false };
  }
  const cached = cache.get(submission);
  // Notes on repairs belong to the hand-in, not to its content, so they stay out of the cache.
  const examined = cached ?? {
    grading: await pool.grade({ assignment, submission: { ...submission, notes: [] } }),
    fingerprints: (await import("../similarity/fingerprints.js")).fingerprintsOf(
      assignment,
      submission.sources,
    ),
  };
  if (!cached) cache.set(submission, examined);
  const { grading } = examined;
  if (grading.status === "graded")
    grading.notes.unshift(...handIn.author.notes, ...submission.notes);
  return { ...examined, handIn, sources: submission.sources, wasCached: cached !== undefined };
}

/** Reads and grades every hand-in, and passes each to `done` as soon as it is ready. */
export async function examineAll(
  assignment: string,
  handIns: HandIn[],
  { cache, workers }: { cache: Cache; workers: number },
  done: (examination: Examination) => void,
): Promise<void> {
  const pool = new Pool(workers);
  const queue = handIns.values();
  async function work(): Promise<void> {
    for (const handIn of queue) done(await examineOne(assignment, handIn, cache, pool));
  }
  try {
    // With two lines of work for each worker, the next submission is read while one is graded.
    await Promise.all(Array.from({ length: 2 * workers }, work));
  } finally {
    pool.close();
  }
}
