// Warns of the checks that cap the score.
import type { Charge } from "../code/findings";
import { CAPS_FILE, type Project } from "./project";
import { describe } from "./report";
import { codeOf, readWork } from "./sources";
import { passes, PLAYABLE, type StepsRun } from "./steps";
import { findingLines } from "./wording";

/** The percentage of each check that has a cap. A course lifts one with 100. */
function capsOf({ assignment, read }: Project): Record<string, number> {
  return JSON.parse(read(`${assignment.name}/${CAPS_FILE}`) ?? "{}");
}

function warning(project: Project, check: string, problem: string): string {
  const { [check]: percent = 100 } = capsOf(project);
  const { verdict } = project.assignment;
  const costs = [
    percent < 100 && `caps your score at ${percent}%`,
    verdict && [PLAYABLE, ...verdict].includes(check) && 'means "fix and resubmit"',
  ].filter(Boolean);
  return `Warning: ${problem} (${check}).${costs.length > 0 ? ` That ${costs.join(", and ")}.` : ""}`;
}

/** A warning if the game cannot be played, and then the lines that say why. */
export function gameWarning(project: Project, run: StepsRun): string[] {
  const { game } = run;
  if (!game || passes(game)) return [];
  const [failure] = game.checks;
  // It is not tried after a step that had to be stopped.
  if (!failure) return [warning(project, PLAYABLE, "your code hangs, and the game may too")];
  const why = describe(project, failure, run).slice(1);
  return [warning(project, PLAYABLE, "the game cannot be played yet"), ...why];
}

export function isCapping(project: Project, { check }: Charge): boolean {
  return check in capsOf(project);
}

/** A warning for each check with a cap that these charges fail, and then its charges. */
export function chargeWarnings(project: Project, charges: Charge[]): string[] {
  return Object.keys(capsOf(project)).flatMap((check) => {
    const own = charges.filter((charge) => charge.check === check);
    const lines = findingLines(project.assignment, own);
    return own.length > 0 ? [warning(project, check, "your code fails a check"), ...lines] : [];
  });
}

/** The design charges. Reading the code takes time, so there are none unless one could be a cap. */
export async function cappingCharges(project: Project): Promise<Charge[]> {
  if (!Object.keys(capsOf(project)).some((check) => check.startsWith("design."))) return [];
  const { designCharges } = await import("../code/review");
  return designCharges(codeOf(readWork(project)));
}
