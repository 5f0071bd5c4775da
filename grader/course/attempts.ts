// What one student has handed in, round by round.
import type { Grading } from "../model/outcome";
import type { Note } from "../model/submission";
import type { StoredHandIn } from "./record";

/** Work that differs from what its owner handed in before. */
export interface Attempt {
  round: number;
  handIn: StoredHandIn;
  grading: Grading;
}

export interface History {
  attempts: Attempt[];
  /** Besides those of the gradings. */
  notes: Note[];
}

/** Round 1 of someone who handed in nothing then. It has no stored work. */
export const NOTHING: Attempt = {
  round: 1,
  handIn: { author: { student: "", entryNames: [], notes: [] }, work: "" },
  grading: { status: "no-submission", cause: "" },
};

/** Where no code was kept, the same share of every check has to serve. */
function isUnchanged(before: Attempt, now: Attempt): boolean {
  if (before.handIn.code !== undefined) return before.handIn.code === now.handIn.code;
  const [was, is] = [before.grading, now.grading];
  if (was.status !== "graded" || is.status !== "graded") return was.status === is.status;
  return was.checks.every(({ id, share }) =>
    is.checks.some((check) => check.id === id && Math.abs(check.share - share) < 0.02),
  );
}

/** Adds a hand-in to a history, unless it is unchanged or would replace a grade with none. */
export function follow({ attempts, notes }: History, attempt: Attempt): void {
  const { round, grading } = attempt;
  if (attempts.length === 0 && round > 1) attempts.push(NOTHING);
  const last = attempts.at(-1);
  if (last && isUnchanged(last, attempt)) return;
  if (grading.status === "graded" || last?.grading.status !== "graded") {
    attempts.push(attempt);
    return;
  }
  const text = `The hand-in of round ${round} was not graded, so the earlier grade stands. ${grading.cause.split("\n")[0]}`;
  notes.push({ kind: "review", text });
  // The student has to hear of it too.
  if (grading.status === "unreadable") notes.push({ kind: "repair", text });
}
