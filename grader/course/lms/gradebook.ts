import path from "node:path";
import type { Graded } from "../../model/class";
import { UsageError } from "../../model/usage-error";
import { parseNumber } from "../../files/number";
import { readSheet, type Sheet } from "../../files/sheet";
import { chooseColumn, mentions } from "./choose-column";
import { fill, type Filled } from "./fill";
import { plainFolder } from "./folder";
import type { GradeColumn, Person } from "./format";
import type { System } from "./system";
import { SYSTEMS } from "./systems";

export interface FilledGradebook extends Filled {
  fileName: string;
}

/** The instructor's export, checked and ready to take grades. */
export interface Gradebook {
  fill(students: Graded[], commentOf: (student: Graded) => string): FilledGradebook;
}

const HEADERS =
  "the columns of a gradebook: Student, ID and Section (Canvas), Username (Blackboard), " +
  "Identifier, Grade and Last modified (grade) (Moodle's grading worksheet), or NetID (Cornell CMS)";
/** What Excel makes of ids: 1.23E+11 of a long number, 48,213 or 48213.0, and 12-Mar of mar12. */
const DAMAGED_ID = /^(\d([.,]\d+)?e\+\d+|\d+([.,]\d+)+|\d+-[a-z]{3}|[a-z]{3}-\d\d|\d+\/\d+\/\d+)$/i;

function systemOf(header: string[]): System | undefined {
  return SYSTEMS.find(({ gradebook }) => gradebook?.isHeader(header));
}

function maximumOf(file: string, { maximum }: GradeColumn): number | undefined {
  if (!maximum?.trim()) return undefined;
  const points = parseNumber(maximum);
  if (points !== undefined && points >= 0) return points;
  throw new UsageError(
    `${file}: the assignment's maximum is ${JSON.stringify(maximum)}, not a number of points. ` +
      "Set the assignment to be graded in points, and export the gradebook again.",
  );
}

/** That of the file's own grades. If it has none, semicolons imply a decimal comma. */
function decimalMarkOf({ rows, delimiter }: Sheet, columns: GradeColumn[]): string {
  const example = columns
    .flatMap(({ index, maximum }) => [maximum ?? "", ...rows.map(({ cells }) => cells[index])])
    .find((cell) => /[.,]/.test(cell) && parseNumber(cell) !== undefined);
  return example?.match(/[.,]/g)?.at(-1) ?? (delimiter === ";" ? "," : ".");
}

function warningsAboutIds(people: Person[]): string[] {
  const blank = people.filter(({ id }) => !id).map(({ line }) => line);
  const damaged = people.flatMap(({ id, aliases, line }) =>
    [id, ...aliases]
      .filter((each) => DAMAGED_ID.test(each))
      .map((each) => `${each} (line ${line})`),
  );
  const warnings: string[] = [];
  if (blank.length > 0) {
    warnings.push(`Gradebook lines with no student id were left out: ${blank.join(", ")}.`);
  }
  if (damaged.length > 0) {
    warnings.push(
      `Excel seems to have damaged ${damaged.length} of the gradebook's ids, such as ` +
        `${damaged[0]}. Export the gradebook again, and do not save it in Excel.`,
    );
  }
  return warnings;
}

/** Reads a gradebook export. `system` is the download's. Throws a UsageError if it will not do. */
export function readGradebook(
  file: string,
  options: { system: System; title: string; column?: string },
): Gradebook {
  const sheet = readSheet(file, (cells) => systemOf(cells) !== undefined, HEADERS);
  const own = systemOf(sheet.header)!;
  const format = own.gradebook!;
  const { system } = options;
  if (system !== plainFolder && system !== own) {
    throw new UsageError(
      `${file} is a ${own.title} gradebook, but the submissions come from ` +
        `${system.title}, so their ids differ. Give the export from ${system.title}.`,
    );
  }
  const candidates = format.gradeColumns(sheet);
  const column = chooseColumn(file, sheet.header, candidates, options);
  const everyone = format.people(sheet);
  const people = everyone.filter(({ id }) => id);
  if (people.length === 0) throw new UsageError(`${file} has no row with a student's id.`);
  const maximum = maximumOf(file, column);

  const warnings = warningsAboutIds(everyone);
  if (options.column === undefined && column.title && !mentions(column.title, options.title)) {
    warnings.push(`The grades went in "${column.title}", the gradebook's only assignment column.`);
  }
  if (maximum === 0) warnings.push("The gradebook's column is worth 0 points. Nothing was scaled.");
  if (format.delimiters && !format.delimiters.includes(sheet.delimiter)) {
    warnings.push(
      `The gradebook is separated by ${JSON.stringify(sheet.delimiter)}, which ` +
        `${own.title} may refuse. If it does, use an export that Excel has not saved.`,
    );
  }

  const target = {
    sheet,
    format,
    people,
    column: column.index,
    maximum,
    decimalMark: decimalMarkOf(sheet, candidates),
    isFolder: system === plainFolder,
  };
  return {
    fill(students, commentOf) {
      const filled = fill(target, students, commentOf);
      return {
        ...filled,
        fileName: `upload-to-${own.id}${path.extname(file) || ".csv"}`,
        warnings: [...warnings, ...filled.warnings],
      };
    },
  };
}
