// The worker that does what the students' commands do. It reads their code, and never runs it.
import { expose } from "comlink";
import type { Finding } from "../../../starter/kit/code/findings";
import { reportOn } from "../../../starter/kit/server/modules";
import { checklist } from "../../../starter/kit/work/checklist";
import { reformatted } from "../../../starter/kit/work/formatting";
import { handInFiles, handInWarnings, NO_WARNINGS } from "../../../starter/kit/work/hand-in";
import { lintListing } from "../../../starter/kit/work/lint";
import type { Report } from "../../../starter/kit/work/report";
import { codeOf, readWork } from "../../../starter/kit/work/sources";
import { specListing } from "../../../starter/kit/work/specs";
import { runSteps, type StepsRun } from "../../../starter/kit/work/steps";
import type { GameJob } from "../guest/protocol";
import type { Site, Texts } from "../site";
import { apiOf, type ClassEntry } from "./api";
import { describe, errorsInTests, importsAfterRenaming, suggestions } from "./language";
import { projectsOn, type ProjectOf } from "./project";
import { translateSources, type Runner } from "./tests";

/** A finding, by its file's path from the starter's root. */
export interface Mark extends Finding {
  severity: "error" | "warning" | "info";
}

export interface Review {
  problems: { count: number; lines: string[] };
  specs: { count: number; lines: string[]; classes: ClassEntry[] };
  marks: Mark[];
}

let projectOf: ProjectOf;

/** Each takes the files that the student has changed or added. */
const tools = {
  start: (site: Site): void => void (projectOf ??= projectsOn(site)),

  async test(files: Texts, runner: Runner): Promise<{ run: StepsRun; report: Report }> {
    const project = projectOf(files, runner);
    const running = runSteps(project);
    return { report: await checklist(project, running), run: await running };
  },

  async review(files: Texts, run: StepsRun): Promise<Review> {
    const project = projectOf(files);
    const code = codeOf(readWork(project));
    const lint = await lintListing(project, Promise.resolve(run));
    const specs = await specListing(project);
    const isError = (found: Finding): boolean =>
      code.diagnoses.some((one) => one === found && (one.kind === "type" || one.stopsLoading));
    const mark = (severity: Mark["severity"], found: Finding): Mark => ({
      ...found,
      file: `${project.assignment.name}/src/${found.file}`,
      severity,
    });
    return {
      problems: { count: lint.findings.length, lines: lint.lines },
      specs: { count: specs.findings.length, lines: specs.lines, classes: apiOf(code) },
      marks: [
        ...lint.findings.map((found) => mark(isError(found) ? "error" : "warning", found)),
        ...(specs.isUnread ? [] : specs.findings.map((found) => mark("info", found))),
        ...errorsInTests(project, files).map((found): Mark => ({ ...found, severity: "warning" })),
      ],
    };
  },

  game(files: Texts): GameJob {
    const project = projectOf(files);
    const work = readWork(project);
    const report = reportOn({ ...work, variant: project.assignment.variant ?? {} }, codeOf(work));
    return { program: translateSources(project, true).program, report };
  },

  format: async (files: Texts): Promise<Texts> =>
    Object.fromEntries(await reformatted(projectOf(files))),

  handInFiles: (files: Texts): ReturnType<typeof handInFiles> => handInFiles(projectOf(files)),

  async handInWarnings(files: Texts, runner: Runner): Promise<string[]> {
    const warnings = await handInWarnings(projectOf(files, runner));
    const unfinished = "Warning: this work is not finished. You can hand it in for partial credit.";
    return warnings.length > 0 ? [unfinished, ...warnings] : [NO_WARNINGS];
  },

  suggest: (files: Texts, file: string, at: number): ReturnType<typeof suggestions> =>
    suggestions(projectOf(files), file, at),

  describe: (files: Texts, file: string, at: number, label?: string): ReturnType<typeof describe> =>
    describe(projectOf(files), file, at, label),

  rename: (files: Texts, from: string, to: string): Texts =>
    importsAfterRenaming(projectOf(files), from, to),
};

export type Tools = typeof tools;

expose(tools);
