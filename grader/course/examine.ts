import type { HandIn } from "./lms/hand-in";
import type { Grading } from "../model/outcome";
import { Unreadable, type Sources, type Submission } from "../model/submission";
import type { Cache, Examined } from "./cache";
import { fingerprintsOf } from "./similarity/fingerprints";

/** How a class run gets its gradings. */
export interface Grader {
  /** It never throws. */
  grade(submission: Submission): Promise<Grading>;
  /** How many submissions it can grade at once. */
  workers: number;
}

/** The result of reading and grading one hand-in. */
interface Examination extends Examined {
  handIn: HandIn;
  sources: Sources;
  extras?: Sources;
  wasCached: boolean;
}

async function examineOne(
  assignment: string,
  handIn: HandIn,
  cache: Cache,
  grader: Grader,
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
    grading: await grader.grade({ ...submission, notes: [] }),
    fingerprints: fingerprintsOf(assignment, submission.sources),
  };
  if (!cached) cache.set(submission, examined);
  const { grading } = examined;
  if (grading.status === "graded")
    grading.notes.unshift(...handIn.author.notes, ...submission.notes);
  const { sources, extras } = submission;
  return { ...examined, handIn, sources, extras, wasCached: cached !== undefined };
}

/** Reads and grades every hand-in, and passes each to `done` as soon as it is ready. */
export async function examineAll(
  assignment: string,
  handIns: HandIn[],
  cache: Cache,
  grader: Grader,
  done: (examination: Examination) => void,
): Promise<void> {
  const queue = handIns.values();
  async function examineRest(): Promise<void> {
    for (const handIn of queue) done(await examineOne(assignment, handIn, cache, grader));
  }
  // With two loops for each worker, the next submission is read while one is graded.
  await Promise.all(Array.from({ length: 2 * grader.workers }, examineRest));
}
