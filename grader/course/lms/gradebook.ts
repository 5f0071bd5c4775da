import path from "node:path";
import type { Graded } from "../../model/class";
import { add } from "../../model/collections";
import type { Author } from "../../model/download";
import { UsageError } from "../../model/usage-error";
import { parseNumber } from "../../files/number";
import { readSheet, type Sheet } from "../../files/sheet";
import { isExcelDamage } from "../../scoring/excel-damage";
import { chooseColumn, mentions } from "./choose-column";
import { cellsOf, type GradeColumn, type Person } from "./format";
import { warningsAbout } from "./names";
import type { System } from "./system";
import { SYSTEMS } from "./systems";

/** The instructor's export, checked and ready to take grades. */
export interface Gradebook {
  system: System;
  people: Person[];
  /** Only a score gets a row. A 0 would be a wrong grade, and a blank can erase one. */
  fill(
    grades: [Person, Graded][],
    commentOf: (student: Graded) => string,
  ): { fileName: string; bytes: Buffer; warnings: string[] };
}

const EXCUSED = /^\s*(ex|excused|exempt(ed)?)\s*$/i;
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
  const blank = people.filter(({ id }) => !id).map(({ line }) => `${line}`);
  const damaged = people.flatMap(({ id, aliases, line }) =>
    [id, ...aliases].filter(isExcelDamage).map((each) => `${each} (line ${line})`),
  );
  const warnings = warningsAbout([["Gradebook lines with no student id were left out", blank]]);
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

  const upload = format.upload(sheet, column.index);
  const decimalMark = decimalMarkOf(sheet, candidates);
  const fill: Gradebook["fill"] = (grades, commentOf) => {
    const rows = [...upload.top];
    const scalings = new Set<string>();
    const remarks = new Map<string, string[]>();
    for (const [person, graded] of grades.toSorted(([a], [b]) => a.line - b.line)) {
      const { score, maxScore, isProvisional } = graded.result;
      const { id, cells, isLocked } = person;
      if (score === null || isProvisional) continue;
      if (EXCUSED.test(cells[column.index])) {
        add(remarks, "Excused in the gradebook, and so left out despite a submission", id);
        continue;
      }
      const scale = maximum && maxScore ? maximum / maxScore : 1;
      if (scale !== 1)
        scalings.add(`Scores out of ${maxScore} were scaled to the gradebook's ${maximum} points.`);
      const grade = Number((score * scale).toFixed(2));
      const caution = format.caution?.(grade, maximum);
      if (caution) add(remarks, caution, id);
      if (isLocked) add(remarks, "The grade is locked, so the upload will not change it", id);
      else if ((parseNumber(cells[column.index]) ?? grade) !== grade)
        add(remarks, "The upload will replace a different grade", id);
      rows.push(upload.row(cells, String(grade).replace(".", decimalMark), commentOf(graded)));
    }
    return {
      fileName: `upload-to-${own.id}${path.extname(file) || ".csv"}`,
      bytes: sheet.write(rows, { quoteAll: format.quoteAll }),
      warnings: [...warnings, ...scalings, ...warningsAbout(remarks)],
    };
  };
  return { system: own, people, fill };
}
