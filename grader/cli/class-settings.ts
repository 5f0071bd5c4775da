// Reads the instructor's files for a class run, and compares them with those of the last run.
import fs from "node:fs";
import path from "node:path";
import { readGradebook } from "../course/lms/gradebook";
import type { Download } from "../course/lms/read-download";
import type { OutFolder } from "../files/out-folder";
import { RECORD, type Settings } from "../course/record";
import { isSheet, marksFiles } from "../course/marks/ledger";
import { readRoster } from "../course/roster";
import { digest } from "../files/digest";
import type { Assignment } from "../judging/assignment";
import { variantText } from "../model/variant";
import { readAdjustments, type DecisionRow } from "../scoring/adjustments";
import { archivesLeftOut, givenArchives } from "./archives";
import { placeOf } from "./paths";
import { rubricOf } from "./rubric";

export interface SettingsOptions {
  gradebook?: string;
  column?: string;
  roster?: string;
  rubric?: string;
  adjustments?: string[];
  archive?: string[];
}

/** Checks the files that were given, and keeps a copy of the gradebook. */
export function givenSettings(
  assignment: Assignment,
  download: Download,
  out: OutFolder,
  options: SettingsOptions,
): Settings {
  const { gradebook: book, column } = options;
  const rubric = { from: options.rubric, value: rubricOf(assignment, options.rubric) };
  const roster =
    options.roster === undefined
      ? undefined
      : { from: options.roster, ...readRoster(options.roster) };
  // The sheets in marks/ are always read, so they are left out here.
  const files = new Map(options.adjustments?.map((file) => [placeOf(file), file]));
  for (const file of marksFiles(out.root).filter(isSheet)) files.delete(placeOf(file));
  const sheets = [...files.values()].map((from) => ({ from, ...readAdjustments(from) }));
  let gradebook: Settings["gradebook"];
  if (book !== undefined) {
    const authors = download.handIns.map(({ author }) => author);
    readGradebook(book, { system: download.system, authors, title: assignment.title, column });
    const bytes = fs.readFileSync(book);
    gradebook = {
      from: book,
      column,
      copy: `course/gradebook-${digest(bytes).slice(0, 8)}${path.extname(book)}`,
    };
    out.write(gradebook.copy, bytes);
  }
  return {
    rubric,
    gradebook,
    roster: roster && { from: roster.from, lines: roster.lines },
    adjustments: sheets.map(({ from, rows }) => ({ from, rows })),
    archives: givenArchives(options.archive),
    warnings: [...(roster?.warnings ?? []), ...sheets.flatMap(({ warnings }) => warnings)],
  };
}

const contentOf = ({ student, points, score, check, comment, round }: DecisionRow): string =>
  JSON.stringify([student.toLowerCase(), points, score, check, comment, round]);

/** The last run's rows of adjustments that this run was not given, by sheet. */
function notGivenAgain(given: Settings, earlier: Settings): Settings["adjustments"] {
  const names = given.adjustments.map(({ from }) => path.resolve(from));
  const contents = new Set(given.adjustments.flatMap(({ rows }) => rows.map(contentOf)));
  return earlier.adjustments
    .filter(({ from }) => !names.includes(path.resolve(from)))
    .map(({ from, rows }) => ({ from, rows: rows.filter((row) => !contents.has(contentOf(row))) }))
    .filter(({ rows }) => rows.length > 0);
}

/** The files that the last run had, and that this one was not given. */
function leftOut(given: Settings, earlier: Settings): { flag: string; from: string }[] {
  const single = (["rubric", "gradebook", "roster"] as const).flatMap((flag) => {
    const from = earlier[flag]?.from;
    return from === undefined || given[flag]?.from ? [] : { flag, from };
  });
  const sheets = notGivenAgain(given, earlier).map(({ from }) => ({ flag: "adjustments", from }));
  return [...single, ...sheets];
}

/** Warns of files that changed but were not given again, and of new rows that name no round. */
function doubtsAbout(given: Settings, earlier: Settings, out: OutFolder, round: number): string[] {
  const changedAt = (file: string): number =>
    fs.statSync(file, { throwIfNoEntry: false })?.mtimeMs ?? 0;
  const lastRun = changedAt(path.join(out.root, RECORD)) || Infinity;
  const edited = leftOut(given, earlier)
    .filter(({ from }) => changedAt(from) > lastRun)
    .map(
      ({ flag, from }) =>
        `${from} has changed since it was read. To use it as it is now, run again with --${flag}.`,
    );
  const known = new Set(earlier.adjustments.flatMap(({ rows }) => rows.map(contentOf)));
  const backdated = given.adjustments
    .filter(
      ({ rows }) =>
        rows.every((row) => row.round === 1) && rows.some((row) => !known.has(contentOf(row))),
    )
    .map(
      ({ from }) =>
        `The rows of ${from} are about the code of round 1. For a resubmission, put ${round} in a column named round.`,
    );
  return [...edited, ...backdated];
}

/** The settings of a later round. For a file that is not given again, the last run's copy is used. */
export function continued(
  given: Settings,
  earlier: Settings,
  out: OutFolder,
  round: number,
): Settings {
  return {
    rubric: given.rubric.from === undefined ? earlier.rubric : given.rubric,
    gradebook: given.gradebook ?? earlier.gradebook,
    roster: given.roster ?? earlier.roster,
    adjustments: [...notGivenAgain(given, earlier), ...given.adjustments],
    archives: [...archivesLeftOut(given, earlier), ...(given.archives ?? [])],
    warnings: [...doubtsAbout(given, earlier, out, round), ...given.warnings],
  };
}

/** The settings of round 1. It uses only the files given, and warns of each that is now left out. */
export function startedOver(given: Settings, earlier: Settings): Settings {
  const archives = archivesLeftOut(given, earlier).map(({ from }) => ({ flag: "archive", from }));
  const warnings = [...leftOut(given, earlier), ...archives].map(
    ({ flag, from }) =>
      `The last run used ${from}, and this one does not. To keep it, run again with --${flag}.`,
  );
  const [was, is] = [earlier, given].map(({ rubric: { value } }) =>
    value.variant ? `"${variantText(value.variant)}"` : "no variant",
  );
  if (was !== is) {
    warnings.push(
      `The rules have changed: the last run had ${was}, and this one has ${is}. If that is not meant, upload nothing, and grade again with the earlier --rubric.`,
    );
  }
  return { ...given, warnings: [...warnings, ...given.warnings] };
}
