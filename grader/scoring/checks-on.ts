import type { CheckOutcome } from "../model/outcome";

export interface OutcomeOn extends CheckOutcome {
  /** The title of a check that is off, and whose failure blocks this one. */
  waitsFor?: string;
}

export function waitingText(title: string): string {
  return `This cannot be checked until "${title}" passes.`;
}

function takingOver(heir: CheckOutcome, cause: CheckOutcome): OutcomeOn {
  // A check that is blocked by a broken file already has feedback of its own.
  if (heir.brokenFile !== undefined) return { ...heir, blockedBy: undefined };
  const problem = `${waitingText(cause.title)} ${cause.feedback?.problem ?? ""}`.trim();
  return {
    ...heir,
    blockedBy: undefined,
    waitsFor: cause.title,
    rule: cause.rule,
    brokenFile: cause.brokenFile,
    feedback: { ...cause.feedback, problem },
  };
}

/**
 * Leaves out the checks that are off. If one of them blocks others, the first of those takes over
 * its feedback, and the rest point to that one.
 */
export function checksOn(outcomes: CheckOutcome[], off: string[]): OutcomeOn[] {
  const on = outcomes.filter(({ id }) => !off.includes(id));
  return on.map((outcome) => {
    const cause = outcomes.find(({ id }) => id === outcome.blockedBy && off.includes(id));
    if (!cause) return outcome;
    const heir = on.find(({ blockedBy }) => blockedBy === cause.id) ?? outcome;
    if (heir === outcome) return takingOver(heir, cause);
    const problem = `The cause is given under "${heir.title}" (${heir.id}).`;
    return { ...outcome, blockedBy: heir.id, feedback: { problem } };
  });
}
