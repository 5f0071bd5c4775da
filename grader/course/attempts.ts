// What one student has handed in, round by round.
import type { Grading } from "../model/outcome";
import type { Note } from "../model/submission";
import type { Decision } from "../scoring/adjustments";
import { contentOf, type StoredHandIn } from "./record";

/** A hand-in whose code differs from the student's previous one. */
export interface Attempt {
  round: number;
  handIn: StoredHandIn;
  grading: Grading;
  /** As its round has it. */
  carriesOver?: boolean;
}

export interface History {
  attempts: Attempt[];
  /** Notes about the history itself. Each grading has its own notes too. */
  notes: Note[];
}

/** Stands for round 1 of a student who first handed in later. It has no stored work. */
export const NOTHING: Attempt = {
  round: 1,
  handIn: { author: { student: "", entryNames: [], notes: [] }, work: "" },
  grading: { status: "no-submission", cause: "" },
};

/** How a decision names an attempt that has no code: nothing, or nothing that could be read. */
export const NO_WORK = "none";

/** How a decision names an attempt's code. Undefined in an old folder, which kept none. */
export function workOf({ handIn: { code }, grading }: Attempt): string | undefined {
  if (code) return `c${code.slice(0, 12)}`;
  return grading.status === "graded" ? undefined : NO_WORK;
}

/** The attempt with a decision's code or, if it names none, the one in force in its round. */
export function attemptOf({ work, round }: Decision, attempts: Attempt[]): Attempt | undefined {
  const fitting = attempts.filter((one) => !work || (workOf(one) ?? work) === work);
  return fitting.findLast((one) => one.round <= round) ?? fitting.at(0);
}

/** An old folder kept no code. There, equal shares of every check count as unchanged. */
function isUnchanged(before: Attempt, now: Attempt): boolean {
  if (before.handIn.code !== undefined) return contentOf(before.handIn) === contentOf(now.handIn);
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
