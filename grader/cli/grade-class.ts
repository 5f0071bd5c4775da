import fs from "node:fs";
import os from "node:os";
import path from "node:path";
import { Archives } from "./archives";
import { loadVariant, settingsOf } from "./assignments";
import { gradeClass } from "../course/grade-class";
import { OutFolder } from "../files/out-folder";
import { readDownload } from "../course/lms/read-download";
import { recordToBuildOn } from "./class-folder";
import { continued, givenSettings, startedOver, type SettingsOptions } from "./class-settings";
import { listing, summaryOf } from "./class-summary";
import { UsageError } from "../model/usage-error";
import { variantText, type Variant } from "../model/variant";
import { readRecord, RECORD, type CourseRecord } from "../course/record";
import { optionsUnder } from "../judging/grade";
import { gradesTests, readVariant } from "../scoring/rubric";
import { existingPaths, isWithin } from "./paths";
import { Pool, type StartPool } from "./pool";
import { progressBar } from "./progress";
import { rubricOf } from "./rubric";
import { consoleOf, EXIT, type Terminal } from "./terminal";

interface GradeClassOptions extends SettingsOptions {
  out: string;
  round?: number;
  workers?: number;
}

const MEMORY_PER_WORKER = 2 ** 30;

function defaultWorkers(): number {
  return Math.max(
    1,
    Math.min(os.availableParallelism(), Math.floor(os.totalmem() / MEMORY_PER_WORKER)),
  );
}

/** Refuses an --out whose files would be read as students' work, or would replace an input. */
function checkPlaces(download: string, options: GradeClassOptions): void {
  const out = fs.existsSync(options.out) ? fs.realpathSync(options.out) : path.resolve(options.out);
  if (isWithin(download, out)) throw new UsageError("--out has to be outside the download.");
  const inputs = [
    download,
    options.gradebook,
    options.roster,
    options.rubric,
    ...(options.adjustments ?? []),
    ...(options.archive ?? []),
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

const recordIn = (out: string): CourseRecord | undefined =>
  fs.existsSync(path.join(out, RECORD)) ? readRecord(new OutFolder(out)) : undefined;

/** All rounds of a class are held to the same rules. */
function variantFor(
  name: string,
  { rubric, round = 1, out }: GradeClassOptions,
  record: CourseRecord | undefined,
): Variant | undefined {
  const given = readVariant(name, settingsOf(name), rubric);
  if (record?.assignment !== name) return given;
  const { variant } = record.rubric.value;
  const isAlike = variantText(given) === variantText(variant);
  if (isAlike || (round > 1 && rubric === undefined)) return variant;
  if (round === 1 && record.rounds.length === 1) return given;
  throw new UsageError(
    `This run has other rules than round 1 had (${variant ? variantText(variant) : "no variant"}). Give a --rubric with those or, to change them, delete ${path.join(out, "course")} and grade each round again.`,
  );
}

/**
 * `oop-arcade grade-class`. All of the instructor's files are checked before any grading.
 * @returns the exit status
 */
export async function gradeClassCommand(
  name: string,
  source: string,
  options: GradeClassOptions,
  terminal: Terminal,
  startPool: StartPool = (size) => new Pool(size),
): Promise<number> {
  if (options.column !== undefined && options.gradebook === undefined) {
    throw new UsageError("--column names a column of your gradebook, so it needs --gradebook.");
  }
  const record = recordIn(options.out);
  const assignment = loadVariant(name, variantFor(name, options, record));
  const [location] = existingPaths([source]);
  checkPlaces(location, options);
  const { round = 1 } = options;
  // This is read ahead of the other settings, which need the download.
  const kept = round > 1 && options.rubric === undefined ? record?.rubric.value : undefined;
  const { include } = kept ?? rubricOf(assignment, options.rubric);
  const download = await readDownload({ ...assignment, include }, location, round > 1);
  const archives = new Archives(assignment, location, options.out);
  await archives.readGiven(options.archive);
  const out = new OutFolder(options.out);
  const earlier = await recordToBuildOn(out, assignment, round);
  const rounds = earlier?.rounds ?? [];
  if (round > rounds.length + 1) {
    throw new UsageError(
      `${options.out} has no round ${round - 1} of ${assignment.title}. Grade that first, with the same --out.`,
    );
  }
  let settings = givenSettings(assignment, download, out, options);
  if (earlier && round > 1) settings = continued(settings, earlier, out, round);
  else if (earlier) settings = startedOver(settings, earlier);
  const { value: rubric } = settings.rubric;
  const hasOtherRounds = round > 1 || rounds.length > 1;
  if (earlier && hasOtherRounds && gradesTests(rubric) && !gradesTests(earlier.rubric.value)) {
    throw new UsageError(
      `This run grades the students' tests, and the other rounds did not. Leave "tests:" out or, to add it, delete ${path.join(options.out, "course")} and grade each round again.`,
    );
  }
  await archives.readRemembered(settings);
  settings.warnings.push(...archives.warnings);

  const workers = options.workers ?? defaultWorkers();
  const onProgress = progressBar(terminal.stderr, download.handIns.length);
  const pool = startPool(workers);
  const graded = await gradeClass({
    assignment,
    download,
    round,
    earlier,
    settings,
    archived: archives.works,
    out,
    workers,
    grade: (submission) =>
      pool.grade({
        assignment: name,
        variant: assignment.variant,
        submission,
        ...optionsUnder(rubric),
      }),
    onProgress,
  }).finally(() => pool.close());

  const at = (name: string): string => path.join(options.out, name);
  const lines = [
    ...summaryOf(graded),
    ...listing("Archives compared", archives.summary),
    ...listing("Files that you had changed, and that were moved aside", out.kept.map(at)),
    "",
    `Class page: ${at("index.html")}`,
    `Grades:     ${at("grades.csv")}`,
    ...(fs.existsSync(at("upload")) ? [`To upload:  ${at("upload")}  (see steps.txt)`] : []),
    "",
    `To review and mark: npx oop-arcade review ${options.out}`,
  ];
  consoleOf(terminal).log(lines.join("\n"));
  const hasFault = graded.students.some(({ result }) => result.status === "grader-error");
  return hasFault ? EXIT.graderFault : EXIT.ok;
}
