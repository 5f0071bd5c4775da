// Warns of the checks that cap the score.
import { existsSync, readFileSync } from "node:fs";
import path from "node:path";
import type { Manifest } from "../code/assignments";
import type { Charge } from "../code/findings";
import { CAPS_FILE, STARTER_ROOT } from "../disk";
import { findingText } from "./print";
import { describe } from "./steps/report";
import { passes, PLAYABLE, type StepsRun } from "./steps/run";

/** The percentage of each check that has a cap. A course lifts one with 100. */
function capsOf({ name }: Manifest): Record<string, number> {
  const file = path.join(STARTER_ROOT, name, CAPS_FILE);
  return existsSync(file) ? JSON.parse(readFileSync(file, "utf8")) : {};
}

function warning(assignment: Manifest, check: string, problem: string): string {
  const { [check]: percent = 100 } = capsOf(assignment);
  const { verdict } = assignment;
  const costs = [
    percent < 100 && `caps your score at ${percent}%`,
    verdict && [PLAYABLE, ...verdict].includes(check) && 'means "fix and resubmit"',
  ].filter(Boolean);
  return `Warning: ${problem} (${check}).${costs.length > 0 ? ` That ${costs.join(", and ")}.` : ""}`;
}

/** A warning if the game cannot be played, and then the lines that say why. */
export function gameWarning(assignment: Manifest, run: StepsRun): string[] {
  const { game } = run;
  if (!game || passes(game)) return [];
  const [failure] = game.checks;
  // It is not tried after a step that had to be stopped.
  if (!failure) return [warning(assignment, PLAYABLE, "your code hangs, and the game may too")];
  const why = describe(failure, run).slice(1);
  return [warning(assignment, PLAYABLE, "the game cannot be played yet"), ...why];
}

export function isCapping(assignment: Manifest, { check }: Charge): boolean {
  return check in capsOf(assignment);
}

/** A warning for each check with a cap that these charges fail, and then its charges. */
export function chargeWarnings(assignment: Manifest, charges: Charge[]): string[] {
  return Object.keys(capsOf(assignment)).flatMap((check) => {
    const own = charges.filter((charge) => charge.check === check);
    const lines = own.map((charge) => `  ${findingText(assignment, charge)}`);
    return own.length > 0 ? [warning(assignment, check, "your code fails a check"), ...lines] : [];
  });
}

/** The design charges. Reading the code takes time, so there are none unless one could be a cap. */
export async function cappingCharges(assignment: Manifest): Promise<Charge[]> {
  if (!Object.keys(capsOf(assignment)).some((check) => check.startsWith("design."))) return [];
  const [{ designCharges }, { codeOf, readWork }] = [
    await import("../code/review"),
    await import("./work"),
  ];
  return designCharges(codeOf(readWork(assignment)));
}
