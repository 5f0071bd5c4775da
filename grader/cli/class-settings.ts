// Reads the instructor's files for a class run, and holds them against those of the last run.
import fs from "node:fs";
import path from "node:path";
import { readGradebook } from "../course/lms/gradebook";
import type { Download } from "../course/lms/read-download";
import type { OutFolder } from "../course/out-folder";
import type { Settings } from "../course/record";
import { readRoster } from "../course/roster";
import { digest } from "../files/digest";
import type { Assignment } from "../judging/assignment";
import { readAdjustments, type Row } from "../scoring/adjustments";
import { rubricOf } from "./rubric";

export interface SettingsOptions {
  gradebook?: string;
  column?: string;
  roster?: string;
  rubric?: string;
  adjustments?: string[];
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
  // Those in marks/ are read in any case.
  const isInMarks = (file: string): boolean =>
    path.dirname(path.resolve(file)) === path.resolve(out.root, "marks");
  const files = new Map(
    options.adjustments
      ?.filter((file) => !isInMarks(file))
      .map((file) => [path.resolve(file), file]),
  );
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
    warnings: [...(roster?.warnings ?? []), ...sheets.flatMap(({ warnings }) => warnings)],
  };
}

const contentOf = ({ student, points, score, check, comment, round }: Row): string =>
  JSON.stringify([student.toLowerCase(), points, score, check, comment, round]);

/** The earlier sheets of adjustments that were not given again, without the rows that were. */
function notGivenAgain(given: Settings, earlier: Settings): Settings["adjustments"] {
  const names = given.adjustments.map(({ from }) => path.basename(from));
  const contents = new Set(given.adjustments.flatMap(({ rows }) => rows.map(contentOf)));
  return earlier.adjustments
    .filter(({ from }) => !names.includes(path.basename(from)))
    .map(({ from, rows }) => ({ from, rows: rows.filter((row) => !contents.has(contentOf(row))) }))
    .filter(({ rows }) => rows.length > 0);
}

/** A later round goes on with whatever is not given anew. */
export function continued(given: Settings, earlier: Settings): Settings {
  return {
    rubric: given.rubric.from === undefined ? earlier.rubric : given.rubric,
    gradebook: given.gradebook ?? earlier.gradebook,
    roster: given.roster ?? earlier.roster,
    adjustments: [...notGivenAgain(given, earlier), ...given.adjustments],
    warnings: given.warnings,
  };
}

/** Round 1 uses only what it is given, and names each file that the last run had and it has not. */
export function startedOver(given: Settings, earlier: Settings): Settings {
  const dropped = [
    ...(["rubric", "gradebook", "roster"] as const).map((flag) => [
      flag,
      given[flag]?.from ? undefined : earlier[flag]?.from,
    ]),
    ...notGivenAgain(given, earlier).map(({ from }) => ["adjustments", from]),
  ].filter(([, from]) => from !== undefined);
  const warnings = dropped.map(
    ([flag, from]) =>
      `The last run used ${from}, and this one does not. To keep it, run again with --${flag}.`,
  );
  return { ...given, warnings: [...warnings, ...given.warnings] };
}
