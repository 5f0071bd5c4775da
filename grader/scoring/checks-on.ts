import type { CheckOutcome } from "../model/outcome";

export interface OutcomeOn extends CheckOutcome {
  /** The title of a check that is off, and whose failure blocks this one. */
  waitsFor?: string;
}

export function waitingText(title: string): string {
  return `This cannot be checked until "${title}" passes.`;
}

/**
 * For blocking checks that no longer show their own feedback. The first check that each one blocks
 * takes that feedback over, and the rest point to it.
 * @param waiting - says what the first one waits for
 */
function takingOver(
  outcomes: OutcomeOn[],
  causes: CheckOutcome[],
  waiting: (title: string) => { problem: string; waitsFor?: string },
): OutcomeOn[] {
  return outcomes.map((outcome) => {
    const cause = causes.find(({ id }) => id === outcome.blockedBy);
    if (!cause) return outcome;
    const heir = outcomes.find(({ blockedBy }) => blockedBy === cause.id) ?? outcome;
    if (heir !== outcome) {
      const problem = `The cause is given under "${heir.title}" (${heir.id}).`;
      return { ...outcome, blockedBy: heir.id, feedback: { problem } };
    }
    // A check that is blocked by a broken file already has feedback of its own.
    if (heir.brokenFile !== undefined) return { ...heir, blockedBy: undefined };
    const { problem, waitsFor } = waiting(cause.title);
    return {
      ...heir,
      blockedBy: undefined,
      waitsFor,
      rule: cause.rule,
      brokenFile: cause.brokenFile,
      feedback: {
        ...cause.feedback,
        problem: `${problem} ${cause.feedback?.problem ?? ""}`.trim(),
      },
    };
  });
}

/** Leaves out the checks that are off. */
export function checksOn(outcomes: CheckOutcome[], off: string[]): OutcomeOn[] {
  return takingOver(
    outcomes.filter(({ id }) => !off.includes(id)),
    outcomes.filter(({ id }) => off.includes(id)),
    (title) => ({ problem: waitingText(title), waitsFor: title }),
  );
}

/** @param granted - the checks that staff have passed by hand, as the grader found them */
export function afterGranting(outcomes: OutcomeOn[], granted: CheckOutcome[]): OutcomeOn[] {
  return takingOver(outcomes, granted, (title) => ({
    problem: `Staff gave you the points for "${title}", but its fault still keeps this from being checked.`,
  }));
}
