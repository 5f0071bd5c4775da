// Scores each attempt of one student, and picks the one that counts.
import type { Progress, Result } from "../model/result";
import type { Row } from "../scoring/adjustments";
import { marked, type Conflict } from "../scoring/marks";
import type { Rubric } from "../scoring/rubric";
import type { Attempt } from "./entries";

export interface Scored extends Attempt {
  result: Result;
  /** The decisions about this attempt's code. */
  rows: Row[];
  conflicts: Conflict[];
}

function progressOf(before: Result, now: Result, round: number): Progress {
  const automatic = now.checks.filter(({ category }) => category !== "manual");
  const was = (id: string): Result["checks"][number] | undefined =>
    before.checks.find((check) => check.id === id);
  const isCause = (check: Result["checks"][number] | undefined): boolean =>
    !!check && check.status !== "passed" && !check.blockedBy;
  const titles = (test: (check: Result["checks"][number]) => boolean): string[] =>
    automatic.filter(test).map(({ title }) => title);
  return {
    round,
    wasToFix: titles(({ id }) => isCause(was(id))),
    fixed: titles(({ id, status }) => isCause(was(id)) && status === "passed"),
    newlyBroken: titles((check) => was(check.id)?.status === "passed" && isCause(check)),
  };
}

/** A cap never takes a score below the earlier one. A score that staff set is final. */
function capped(result: Result, earlier: Result, max = Infinity): Result {
  const limit = Math.max(max, earlier.score ?? 0);
  const isFinal = result.adjustments?.some(({ score, check }) => score !== undefined && !check);
  return result.score !== null && result.score > limit && !isFinal
    ? { ...result, score: limit, uncappedScore: result.score }
    : result;
}

/** A row is about the code that stood in its round, which may have been handed in earlier. */
export function scoreAttempts(
  assignment: string,
  attempts: Attempt[],
  rubric: Rubric,
  rows: Row[],
): { all: Scored[]; counting: Scored } {
  const all: Scored[] = [];
  let counting: Scored | undefined;
  for (const [index, attempt] of attempts.entries()) {
    const [from, until] = [index === 0 ? 1 : attempt.round, attempts[index + 1]?.round ?? Infinity];
    const own = rows.filter(({ round }) => round >= from && round < until);
    const scored = { ...attempt, rows: own, ...marked(assignment, attempt.grading, rubric, own) };
    if (attempt.round > 1) scored.result.round = attempt.round;
    const progress = counting && progressOf(all[index - 1].result, scored.result, attempt.round);
    if (counting)
      scored.result = {
        ...capped(scored.result, counting.result, rubric.resubmissions?.max),
        progress,
      };
    all.push(scored);

    // Which is best cannot be told until the later one is marked.
    const isWorse =
      (scored.result.score ?? -1) < (counting?.result.score ?? -1) && !scored.result.isProvisional;
    const keepsEarlier = counting && rubric.resubmissions?.keep === "best" && isWorse;
    counting =
      counting && keepsEarlier ? { ...counting, result: { ...counting.result, progress } } : scored;
  }
  return { all, counting: counting as Scored };
}
