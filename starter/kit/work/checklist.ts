// What `npm test` tells.
import { cappingCharges, chargeWarnings, gameWarning } from "./caps";
import { testWarnings } from "./extras";
import type { Project } from "./project";
import { report, type Report } from "./report";
import { passes, type StepsRun } from "./steps";

export async function checklist(project: Project, running: Promise<StepsRun>): Promise<Report> {
  const [run, charges] = await Promise.all([running, cappingCharges(project)]);
  return report(project, run, [
    // While a step fails, that is the one failure to work on.
    ...gameWarning(project, run).slice(0, run.steps.every(passes) ? undefined : 1),
    ...chargeWarnings(project, charges),
    ...testWarnings(project, run).map((text) => `Warning: ${text}`),
  ]);
}
