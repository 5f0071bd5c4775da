import path from "node:path";
import type { Graded } from "../../model/class";
import type { Author } from "../../model/download";
import { UsageError } from "../../model/usage-error";
import { parseNumber } from "../../files/number";
import { readSheet, type Sheet } from "../../files/sheet";
import { isExcelDamage } from "../../scoring/excel-damage";
import { chooseColumn, mentions } from "./choose-column";
import { fill, type Filled } from "./fill";
import { cellsOf, type GradeColumn, type Person } from "./format";
import type { System } from "./system";
import { SYSTEMS } from "./systems";

export interface FilledGradebook extends Filled {
  fileName: string;
}

/** The instructor's export, checked and ready to take grades. */
export interface Gradebook {
  system: System;
  people: Person[];
  fill(grades: [Person, Graded][], commentOf: (student: Graded) => string): FilledGradebook;
}

const HEADERS = `the columns of a gradebook from ${SYSTEMS.flatMap((one) => (one.gradebook ? one.title : [])).join(", ")}`;

/** The download's own system is tried first. */
function systemOf(header: string[], below: string[][], likely: System): System | undefined {
  return [likely, ...SYSTEMS].find(({ gradebook }) => gradebook?.isHeader(header, below));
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

/** The decimal mark of the file's own grades. If it has none, semicolons imply a decimal comma. */
function decimalMarkOf({ rows, delimiter }: Sheet, columns: GradeColumn[]): string {
  const example = columns
    .flatMap(({ index, maximum }) => [maximum ?? "", ...rows.map(({ cells }) => cells[index])])
    .find((cell) => /[.,]/.test(cell) && parseNumber(cell) !== undefined);
  return example?.match(/[.,]/g)?.at(-1) ?? (delimiter === ";" ? "," : ".");
}

function warningsAboutIds(people: Person[]): string[] {
  const blank = people.filter(({ id }) => !id).map(({ line }) => line);
  const damaged = people.flatMap(({ id, aliases, line }) =>
    [id, ...aliases].filter(isExcelDamage).map((each) => `${each} (line ${line})`),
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

/** Reads a gradebook export. `system` is the download's. Throws UsageError if it cannot be used. */
export function readGradebook(
  file: string,
  options: { system: System; authors: Author[]; title: string; column?: string },
): Gradebook {
  const { system, authors } = options;
  const sheet = readSheet(
    file,
    (cells, below) => systemOf(cells, below, system) !== undefined,
    HEADERS,
  );
  const trimmed = (cells: string[]): string[] => cells.map((cell) => cell.trim());
  const own = systemOf(trimmed(sheet.header), cellsOf(sheet).map(trimmed), system);
  const format = own?.gradebook;
  if (!format) throw new UsageError(`${file} does not have ${HEADERS}.`);
  if (system.gradebook && system !== own) {
    throw new UsageError(
      `${file} is a ${own.title} gradebook, but the submissions come from ` +
        `${system.title}, so their ids differ. Give the export from ${system.title}.`,
    );
  }
  const candidates = format.gradeColumns(sheet);
  const column = chooseColumn(file, sheet.header, candidates, options);
  const everyone = format.people(
    sheet,
    authors.flatMap(({ student, name }) => [student, name ?? student]),
  );
  const people = everyone.filter(({ id }) => id);
  if (people.length === 0)
    throw new UsageError(
      `${file} has no row with a student's id. Give the export as it comes, with its columns in place.`,
    );
  const maximum = maximumOf(file, column);

  const warnings = warningsAboutIds(everyone);
  if (options.column === undefined && column.title && !mentions(column.title, options.title)) {
    warnings.push(`The grades went in "${column.title}", the gradebook's only assignment column.`);
  }
  if (column.warning) warnings.push(column.warning);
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
    column: column.index,
    maximum,
    decimalMark: decimalMarkOf(sheet, candidates),
  };
  return {
    system: own,
    people,
    fill(grades, commentOf) {
      const filled = fill(target, grades, commentOf);
      return {
        ...filled,
        fileName: `upload-to-${own.id}${path.extname(file) || ".csv"}`,
        warnings: [...warnings, ...filled.warnings],
      };
    },
  };
}
