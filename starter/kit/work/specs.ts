// What is wrong with the specs, as `npm run docs` and the step for specs list it.
import type { Finding } from "../code/findings";
import { specCharges } from "../code/specs/charges";
import type { Listing } from "./lint";
import type { Project } from "./project";
import { codeOf, readWork } from "./sources";
import { count, findingLines, findingText } from "./wording";

async function faultsIn(project: Project): Promise<{ errors: Finding[]; gaps: Finding[] }> {
  const code = codeOf(readWork(project));
  const errors = code.diagnoses.filter(({ kind }) => kind === "syntax");
  return { errors, gaps: await specCharges(code) };
}

/** One line for each gap. */
export async function specGaps(project: Project): Promise<string[]> {
  const { errors, gaps } = await faultsIn(project);
  return [...errors, ...gaps].map((gap) => findingText(project.assignment, gap));
}

export async function specListing(project: Project): Promise<Listing & { isUnread: boolean }> {
  const { errors, gaps } = await faultsIn(project);
  const isUnread = errors.length > 0;
  const findings = isUnread ? errors : gaps;
  const listed = findingLines(project.assignment, findings);
  const lines = isUnread
    ? ["A syntax error hides part of your code from the docs:", ...listed]
    : gaps.length > 0
      ? [
          `${count(gaps, "gap")} in your specs:`,
          ...listed,
          "A doc comment starts with /** and stands directly above what it describes.",
        ]
      : ["Nothing is undocumented. Read the pages to see that each spec is true."];
  return { findings, lines, isUnread };
}
