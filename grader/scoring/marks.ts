// Applies the decisions of staff to one grading.
import type { Grading } from "../model/outcome";
import type { Adjustment, Result } from "../model/result";
import type { Note } from "../model/submission";
import { refuseRow, type Decision, type DecisionRow } from "./adjustments";
import { choiceOf, notAChoice } from "./choices";
import { total } from "./points";
import { maximumsOf, type Rubric } from "./rubric";
import { score } from "./score";

/** Marks that differ on one thing. None of them applies. */
export type Conflict = DecisionRow[];

/** Decisions with the same topic compete. Those without a topic add up. */
export function topicOf({ score, check, settles }: Decision): string | undefined {
  if (score !== undefined) return check ?? "the score";
  return check && settles;
}

const valueOf = ({ score, points }: Decision): number => score ?? points ?? 0;

/** How `overrules` names a decision. */
export function tokenOf(decision: Decision): string {
  return `${decision.by ?? "staff"}=${valueOf(decision)}`;
}

/** The `overrules` with which `decision` replaces those of the rows that have its topic. */
export function overruling(rows: Decision[], decision: Decision): string | undefined {
  const topic = topicOf(decision);
  const sameTopic = rows.filter((row) => topic !== undefined && topicOf(row) === topic);
  return sameTopic.map(tokenOf).join("; ") || undefined;
}

/** Refuses a row that the rubric has no place for, and spells its check as the rubric does. */
export function checked(row: DecisionRow, rubric: Rubric): DecisionRow {
  if (row.check === undefined) return row;
  const maximums = maximumsOf(rubric);
  const ids = Object.keys(maximums);
  const check =
    choiceOf(row.check, ids) ??
    refuseRow(row, notAChoice(row.check, "a check or manual item that is on", ids));
  if ((row.score ?? 0) > maximums[check])
    refuseRow(row, `${check} is worth at most ${maximums[check]}, not ${row.score}.`);
  return { ...row, check };
}

/** One decision on a topic counts, if each of the others agrees with it or is overruled by it. */
function inForce(rows: DecisionRow[]): { applied: DecisionRow[]; conflicts: Conflict[] } {
  const conflicts: Conflict[] = [];
  const applied = rows.filter((row) => {
    const sameTopic = rows.filter(
      (other) => topicOf(row) !== undefined && topicOf(other) === topicOf(row),
    );
    const winners = sameTopic.filter((one) =>
      sameTopic.every(
        (other) =>
          valueOf(other) === valueOf(one) || one.overrules?.split(/;\s*/).includes(tokenOf(other)),
      ),
    );
    const isSettled =
      winners.length > 0 && winners.every((one) => valueOf(one) === valueOf(winners[0]));
    if (!isSettled && row === sameTopic[0]) conflicts.push(sameTopic);
    return sameTopic.length === 0 || (isSettled && row === winners[0]);
  });
  return { applied, conflicts };
}

/** A row that only ticks off a task is not shown to the student. */
function adjustmentOf({
  points,
  score,
  check,
  comment,
  file,
  line,
  by,
  settles,
}: DecisionRow): Adjustment[] {
  return settles && !points && score === undefined
    ? []
    : [{ points, score, check, comment, file, line, by }];
}

function doubtsAbout({ score, maxScore }: Result, adjustments: Adjustment[]): Note[] {
  if (score === null && adjustments.some(({ points, check }) => points || check)) {
    return [
      {
        kind: "review",
        text: "The adjustment's points have no score to change. Fill in its score column.",
      },
    ];
  }
  const text = `The adjusted score, ${score}, is above the maximum of ${maxScore}.`;
  return score !== null && score > maxScore ? [{ kind: "review", text }] : [];
}

/** The result with these rows applied. Its status stays, even if it gains a score. */
export function marked(
  assignment: string,
  grading: Grading,
  rubric: Rubric,
  rows: DecisionRow[],
): { result: Result; conflicts: Conflict[] } {
  const automatic = score(assignment, grading, rubric);
  const { applied, conflicts } = inForce(rows);
  const adjustments = applied.flatMap(adjustmentOf);
  if (adjustments.length === 0 && conflicts.length === 0) return { result: automatic, conflicts };

  const byCheck = score(assignment, grading, rubric, adjustments);
  const whole = adjustments.filter(({ check }) => check === undefined);
  const final = whole.find(({ score }) => score !== undefined)?.score;
  const base = final ?? byCheck.score;
  const result: Result = {
    ...byCheck,
    score:
      base === null ? null : Math.max(0, total([base, ...whole.map(({ points = 0 }) => points)])),
    isProvisional:
      (final === undefined && (byCheck.isProvisional || conflicts.length > 0)) || undefined,
    automaticScore: automatic.score,
    adjustments,
  };
  return {
    result: { ...result, notes: [...result.notes, ...doubtsAbout(result, adjustments)] },
    conflicts,
  };
}
