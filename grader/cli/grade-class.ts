import fs from "node:fs";
import os from "node:os";
import path from "node:path";
import { loadVariant, settingsOf } from "./assignments";
import { gradeClass } from "../course/grade-class";
import { OutFolder } from "../course/out-folder";
import { readDownload } from "../course/lms/read-download";
import { recordIn } from "./class-folder";
import { continued, givenSettings, startedOver, type SettingsOptions } from "./class-settings";
import type { GradedClass } from "../model/class";
import { UsageError } from "../model/usage-error";
import { variantText, type Variant } from "../model/variant";
import { readRecord } from "../course/record";
import { readVariant } from "../scoring/rubric";
import { plain } from "../scoring/message";
import { existingPaths } from "./paths";
import { Pool } from "./pool";
import { progressBar } from "./progress";

interface GradeClassOptions extends SettingsOptions {
  out: string;
  round?: number;
  workers?: number;
}

const MEMORY_PER_WORKER = 2 ** 30;
const MAX_LISTED = 10;

function defaultWorkers(): number {
  return Math.max(
    1,
    Math.min(os.availableParallelism(), Math.floor(os.totalmem() / MEMORY_PER_WORKER)),
  );
}

function isWithin(folder: string, file: string): boolean {
  const relative = path.relative(folder, file);
  return relative.split(path.sep)[0] !== ".." && !path.isAbsolute(relative);
}

/** The next run would read this one's output as students' work, or replace what it was given. */
function checkPlaces(download: string, options: GradeClassOptions): void {
  const out = fs.existsSync(options.out) ? fs.realpathSync(options.out) : path.resolve(options.out);
  if (isWithin(download, out)) throw new UsageError("--out has to be outside the download.");
  const inputs = [
    download,
    options.gradebook,
    options.roster,
    options.rubric,
    ...(options.adjustments ?? []),
  ];
  const written = [
    "grades.csv",
    "index.html",
    "results",
    "feedback",
    "similarity",
    "upload",
    "course",
    "rounds",
  ];
  for (const input of existingPaths(inputs.filter((input) => input !== undefined))) {
    if (written.some((name) => isWithin(path.join(out, name), input))) {
      throw new UsageError(
        `${input} is where results are written. Move it, or choose another --out.`,
      );
    }
  }
}

/** All rounds of a class are held to the same rules. */
function variantFor(
  name: string,
  { rubric, round = 1, out }: GradeClassOptions,
): Variant | undefined {
  const given = readVariant(name, settingsOf(name), rubric);
  const record = round > 1 ? readRecord(new OutFolder(out)) : undefined;
  if (record?.assignment !== name) return given;
  const { variant } = record.rubric.value;
  if (rubric === undefined || variantText(given ?? {}) === variantText(variant ?? {}))
    return variant;
  throw new UsageError(
    `${rubric} has other rules than round 1 had (${variant ? variantText(variant) : "no variant"}). Give it those, or grade round 1 again.`,
  );
}

function listing(title: string, items: string[]): string[] {
  if (items.length === 0) return [];
  const more =
    items.length > MAX_LISTED
      ? [`...and ${items.length - MAX_LISTED} more, on the class page`]
      : [];
  return [
    `${title}: ${items.length}`,
    ...[...items.slice(0, MAX_LISTED), ...more].map((item) => `  ${plain(item)}`),
  ];
}

function summaryOf(graded: GradedClass): string[] {
  const withStatus = (status: string): string[] =>
    graded.students
      .filter(({ result }) => result.status === status)
      .map(({ author, result }) => `${author.student}: ${result.cause?.split("\n")[0]}`);
  return [
    `${graded.title}: ${withStatus("graded").length} of ${graded.students.length - withStatus("no-submission").length} submissions graded`,
    ...listing("Unreadable", withStatus("unreadable")),
    ...listing("Grader errors", withStatus("grader-error")),
    ...listing(
      "No submission",
      graded.noSubmission.map(({ student, name }) => `${student} ${name ?? ""}`),
    ),
    ...listing("Not in the gradebook", graded.notInGradebook),
    ...listing(
      "Files that belong to nobody",
      graded.unmatchedFiles.map(({ file, reason }) => `${file}: ${reason}`),
    ),
    ...listing("Warnings", graded.warnings),
  ];
}

/** `oop-arcade grade-class`. All of the instructor's files are checked before any grading. */
export async function gradeClassCommand(
  name: string,
  source: string,
  options: GradeClassOptions,
): Promise<void> {
  if (options.column !== undefined && options.gradebook === undefined) {
    throw new UsageError("--column names a column of your gradebook, so it needs --gradebook.");
  }
  const assignment = loadVariant(name, variantFor(name, options));
  const [location] = existingPaths([source]);
  checkPlaces(location, options);
  const download = await readDownload(assignment, location);
  const out = new OutFolder(options.out);
  const { round = 1 } = options;
  const found = await recordIn(out);
  const earlier = found?.assignment === name ? found : undefined;
  const rounds = earlier?.rounds ?? [];
  if (round > rounds.length + 1) {
    throw new UsageError(
      `${options.out} has no round ${round - 1} of ${assignment.title}. Grade that first, with the same --out.`,
    );
  }
  const given = givenSettings(assignment, download, out, options);
  const settings = earlier ? (round > 1 ? continued : startedOver)(given, earlier) : given;

  const workers = options.workers ?? defaultWorkers();
  const onProgress = progressBar(download.handIns.length);
  const pool = new Pool(workers);
  const graded = await gradeClass({
    assignment,
    download,
    round,
    rounds,
    settings,
    out,
    workers,
    grade: (submission) =>
      pool.grade({ assignment: name, variant: assignment.variant, submission }),
    onProgress,
  }).finally(() => pool.close());

  const at = (name: string): string => path.join(options.out, name);
  const lines = [
    ...summaryOf(graded),
    ...listing("Files that you had changed, and that were moved aside", out.kept.map(at)),
    "",
    `Class page: ${at("index.html")}`,
    `Grades:     ${at("grades.csv")}`,
    ...(fs.existsSync(at("upload")) ? [`To upload:  ${at("upload")}  (see steps.txt)`] : []),
    "",
    `To review and mark: npx oop-arcade review ${options.out}`,
  ];
  console.log(lines.join("\n"));
  if (graded.students.some(({ result }) => result.status === "grader-error")) process.exitCode = 1;
}
