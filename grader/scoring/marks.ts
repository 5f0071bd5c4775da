// Applies the decisions of staff to one grading.
import { groupBy } from "../model/collections";
import type { Grading } from "../model/outcome";
import type { Adjustment, Result } from "../model/result";
import { refuseRow, type DecisionRow, type Statement } from "./adjustments";
import { choiceOf, notAChoice, quoted } from "./choices";
import type { Mark } from "./identity";
import { total } from "./points";
import { deductionsOf, maximumsOf, type Rubric } from "./rubric";
import { score } from "./score";
import { inForceOf, isWholeScore, thingOf, type Topic } from "./topics";

/** Refuses a row that the rubric has no place for, and spells its check as the rubric does. */
export function checked<Row extends DecisionRow>(row: Row, rubric: Rubric): Row {
  if (row.check === undefined) return row;
  const maximums = maximumsOf(rubric);
  const ids = [...Object.keys(maximums), ...deductionsOf(rubric).map(({ id }) => id)];
  const check =
    choiceOf(row.check, ids) ??
    refuseRow(row, notAChoice(row.check, "a check, manual item or deduction that is on", ids));
  if (!(check in maximums) && (row.score ?? row.points) !== undefined)
    refuseRow(row, `${check} has its points in the rubric. Leave points and score empty.`);
  if ((row.score ?? 0) > maximums[check])
    refuseRow(row, `${check} is worth at most ${maximums[check]}, not ${row.score}.`);
  return { ...row, check };
}

/** A decision that only agrees with the grader, or ticks off a task, is not shown to the student. */
export const isShown = ({ settles, points, score }: Statement): boolean =>
  !settles || !!points || score !== undefined;

/** A deduction takes its title and points from the rubric. It costs once, at however many lines. */
export function adjustmentsOf(decisions: Statement[], rubric: Rubric): Adjustment[] {
  const deductions = deductionsOf(rubric);
  return decisions.map(({ points, score, check, comment, file, line, by }, index) => {
    const deduction = deductions.find(({ id }) => id === check);
    if (!deduction) return { points, score, check, comment, file, line, by };
    const isFirst = decisions.findIndex((one) => one.check === check) === index;
    return {
      points: isFirst ? -deduction.points : undefined,
      check: deduction.item,
      deduction: deduction.id,
      comment: [deduction.title, comment].filter(Boolean).join(": "),
      file,
      line,
      by,
    };
  });
}

/** Marks that add up by the rules, but that look like one fault charged twice. */
function overlapsIn(applied: Mark[], rubric: Rubric): string[] {
  const repeated = groupBy(
    applied.filter(({ points }) => points),
    thingOf,
  )
    .filter((alike) => new Set(alike.map(({ source }) => source.file)).size > 1)
    .map(
      ([{ comment }]) =>
        `Several sheets give points for ${quoted(comment)}, and all of them count.`,
    );
  const deductions = deductionsOf(rubric);
  const stacked = applied
    .filter(
      ({ score, points = 0, check, by }) =>
        (score !== undefined || points > 0) &&
        deductions.some(
          ({ id, item }) =>
            item === check && applied.some((one) => one.check === id && one.by !== by),
        ),
    )
    .map(
      ({ by = "Staff", score, points, check = "" }) =>
        `${by} gave ${score ?? points} for ${quoted(rubric.manual[check].title)}, and someone else's deductions come off that.`,
    );
  return [...repeated, ...stacked].map((text) => `${text} Is a fault charged twice?`);
}

function doubtsAbout({ score, maxScore }: Result, adjustments: Adjustment[]): string[] {
  if (score === null && adjustments.some(({ points, check }) => points || check))
    return ["The adjustment's points have no score to change. Fill in its score column."];
  const isTooHigh = score !== null && score > maxScore;
  return isTooHigh ? [`The adjusted score, ${score}, is above the maximum of ${maxScore}.`] : [];
}

/** The result with these decisions applied. Its status stays, even if it gains a score. */
export function marked(
  assignment: string,
  grading: Grading,
  rubric: Rubric,
  topics: Topic[],
): Result {
  const automatic = score(assignment, grading, rubric);
  const applied = inForceOf(topics);
  const hasConflict = applied.length < topics.length;
  const adjustments = adjustmentsOf(applied.filter(isShown), rubric);
  if (adjustments.length === 0 && !hasConflict) return automatic;

  const byCheck = score(assignment, grading, rubric, adjustments);
  const whole = adjustments.filter(({ check }) => check === undefined);
  const final = applied.find(isWholeScore)?.score;
  const base = final ?? byCheck.score;
  // A score for the whole makes the marks on single checks moot, but not points that add to it.
  const isOpen =
    final === undefined
      ? byCheck.isProvisional || hasConflict
      : topics.some(({ inForce, marks }) => !inForce && !marks[0].check);
  const result: Result = {
    ...byCheck,
    score:
      base === null ? null : Math.max(0, total([base, ...whole.map(({ points = 0 }) => points)])),
    isProvisional: isOpen || undefined,
    automaticScore: automatic.score,
    adjustments,
  };
  for (const text of [...doubtsAbout(result, adjustments), ...overlapsIn(applied, rubric)])
    result.notes.push({ kind: "review", text });
  return result;
}
