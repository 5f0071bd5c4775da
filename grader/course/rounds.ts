// Scores each attempt of one student, and picks the one that counts.
import type { CheckResult, Progress, Result } from "../model/result";
import type { Note } from "../model/submission";
import { marked } from "../scoring/marks";
import type { Rubric } from "../scoring/rubric";
import type { Topic } from "../scoring/topics";
import type { MarkedAttempt } from "./marks/lapses";

export interface Scored extends MarkedAttempt {
  result: Result;
}

function progressOf({ result: before, grading }: Scored, now: Result, round: number): Progress {
  const automatic = now.checks.filter(({ category }) => category !== "manual");
  const was = (id: string): CheckResult | undefined =>
    before.checks.find((check) => check.id === id);
  const isCause = (check: CheckResult | undefined): boolean =>
    !!check && check.status !== "passed" && !check.blockedBy;
  // A fault that staff had waived is not new.
  const found = grading.status === "graded" ? grading.checks : [];
  const hadPassed = (id: string): boolean =>
    [was(id), found.find((check) => check.id === id)].every((one) => one?.status === "passed");
  const titles = (test: (check: CheckResult) => boolean): string[] =>
    automatic.filter(test).map(({ title }) => title);
  return {
    round,
    wasToFix: titles(({ id }) => isCause(was(id))),
    fixed: titles(({ id, status }) => isCause(was(id)) && status === "passed"),
    newlyBroken: titles((check) => hadPassed(check.id) && isCause(check)),
  };
}

const isFinal = ({ adjustments = [] }: Result): boolean =>
  adjustments.some(({ score, check }) => score !== undefined && !check);

/**
 * A cap never takes a score below the earlier round's, and does not apply to a score that staff
 * set.
 */
function capped(result: Result, earlier: Result, max = Infinity): Result {
  const limit = Math.max(max, earlier.score ?? 0);
  return result.score !== null && result.score > limit && !isFinal(result)
    ? { ...result, score: limit, uncappedScore: result.score }
    : result;
}

/**
 * Flags a resubmission that earns less. Often the student handed in only the file that they fixed.
 */
function notesOnLoss(before: Result, now: Result, round: number): Note[] {
  const [was, is] = [before, now].map((one) => one.automaticScore ?? one.score ?? 0);
  if (is >= was) return [];
  const file = now.checks.find(({ brokenFile }) => brokenFile)?.brokenFile;
  const cause = file === undefined ? "" : ` ${file} is missing or does not load.`;
  const text = `The work of round ${round} earns ${is} from the grader, and the earlier work earned ${was}.${cause}`;
  return [{ kind: "review", text }];
}

/**
 * Whether the later result counts in place of the earlier. Under `keep: best`, a lower score still
 * counts if it is provisional, since marking may raise it, or if staff set it.
 */
function replaces(later: Result, earlier: Result, { resubmissions }: Rubric): boolean {
  if (later.score === null) return earlier.score === null;
  const isWorse = later.score < (earlier.score ?? 0) && !later.isProvisional;
  return !isWorse || resubmissions?.keep !== "best" || isFinal(later);
}

/** @param held - a score of staff on other code, which applies to the latest attempt */
export function scoreAttempts(
  assignment: string,
  attempts: MarkedAttempt[],
  rubric: Rubric,
  held?: Topic,
): { all: Scored[]; counting: Scored } {
  const { keep, max } = rubric.resubmissions ?? {};
  const all: Scored[] = [];
  let counting: Scored | undefined;
  for (const attempt of attempts) {
    const topics = held && attempt === attempts.at(-1) ? [...attempt.topics, held] : attempt.topics;
    const scored = { ...attempt, result: marked(assignment, attempt.grading, rubric, topics) };
    const [last, now] = [all.at(-1), scored.result];
    all.push(scored);
    if (!counting || !last) {
      counting = scored;
      continue;
    }
    const [{ round }, before] = [attempt, last.result];
    const progress = before.status === "graded" ? progressOf(last, now, round) : undefined;
    const isFirstHandIn = before.status === "no-submission";
    scored.result = {
      ...(isFirstHandIn ? now : capped(now, counting.result, max)),
      round,
      progress,
    };
    if (replaces(scored.result, counting.result, rubric)) {
      scored.result.notes = [...now.notes, ...notesOnLoss(before, now, round)];
      counting = scored;
    } else {
      counting = { ...counting, result: { ...counting.result, progress } };
    }
  }
  const { result, ...work } = counting as Scored;
  const otherRounds = all.flatMap(({ round, result: { adjustments = [] } }) =>
    keep === "best" && round !== work.round && adjustments.length > 0 ? { round, adjustments } : [],
  );
  const more = {
    ...(otherRounds.length > 0 && { otherRounds }),
    ...(held && { isProvisional: true }),
  };
  return { all, counting: { ...work, result: { ...result, ...more } } };
}
