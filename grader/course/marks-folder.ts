// DIR/marks/, which has a sheet of decisions for each member of staff.
import fs from "node:fs";
import path from "node:path";
import { stringify } from "csv-stringify/sync";
import { changing, writeWhole } from "../files/write";
import {
  COLUMNS,
  readAdjustments,
  readAdjustmentsSheet,
  type Column,
  type Decision,
  type DecisionRow,
} from "../scoring/adjustments";
import { columnNamed } from "../scoring/named-columns";
import { fileNamesOf } from "./file-names";

const WRITTEN = COLUMNS.filter((column) => column !== "formatVersion");

/** The paths of the sheets in marks/, without the lock files of Excel and LibreOffice. */
export function marksFiles(root: string): string[] {
  const folder = path.join(root, "marks");
  const names = fs.existsSync(folder) ? fs.readdirSync(folder) : [];
  return names
    .filter((name) => /^[^.~].*\.csv$/i.test(name))
    .sort()
    .map((name) => path.join(folder, name));
}

export function notApplied(root: string, { message }: Error): string {
  return `This mark was not applied. ${message.replace(path.join(root, path.sep), "")}`;
}

/** Reads all sheets. A wrong row only gives a warning, and a row in two sheets counts once. */
export function readMarks(root: string): { rows: DecisionRow[]; warnings: string[] } {
  const warnings = new Set<string>();
  const firstFiles = new Map<string, string>();
  // Of "tess.csv" and "tess (2).csv", the desk writes the one with the shorter name.
  const rows = marksFiles(root)
    .sort((a, b) => a.length - b.length)
    .flatMap((file) => {
      const sheet = readAdjustments(file, (problem) => warnings.add(notApplied(root, problem)));
      for (const warning of sheet.warnings) warnings.add(warning);
      return sheet.rows
        .map((row) => ({ ...row, by: row.by ?? path.parse(file).name }))
        .filter((row) => {
          const content = JSON.stringify({ ...row, source: undefined });
          const first = firstFiles.get(content) ?? file;
          firstFiles.set(content, first);
          const [copy, original] = [file, first].map((one) => path.basename(one));
          if (first !== file)
            warnings.add(
              `marks/${copy} repeats rows of ${original}. Each counts once. Keep only the newer file.`,
            );
          return first === file;
        });
    });
  return { rows, warnings: [...warnings] };
}

function cellOf(decision: Decision, column: Column | undefined, decimalMark: string): string {
  const value = column && column !== "formatVersion" ? decision[column] : undefined;
  if (typeof value === "number") return `${value}`.replace(".", decimalMark);
  return value?.replace(/^[=+\-@]/, "'$&") ?? "";
}

/**
 * Adds and removes rows in one person's sheet. It reads the sheet again first, so their own edits
 * and columns are kept.
 * @returns the rows that were removed
 */
export function changeMarks(
  root: string,
  by: string,
  added: Decision[],
  isReplaced: (row: DecisionRow) => boolean,
): DecisionRow[] {
  const file = path.join(root, "marks", `${fileNamesOf([by]).get(by)}.csv`.replace(/^~/, "_"));
  const exists = fs.existsSync(file);
  const removed = exists ? readAdjustments(file, () => {}).rows.filter(isReplaced) : [];
  const sheet = exists ? readAdjustmentsSheet(file) : { header: [], rows: [], delimiter: "," };
  const known = sheet.header.map((name) => columnNamed(name, COLUMNS));
  const lacking = WRITTEN.filter((column) => !known.includes(column));
  const kept = sheet.rows.filter(({ line }) => !removed.some(({ source }) => source.line === line));
  const records = [
    [...sheet.header, ...lacking],
    ...kept.map(({ cells }) => [...cells, ...lacking.map(() => "")]),
    ...added.map((decision) =>
      [...known, ...lacking].map((column) =>
        cellOf({ ...decision, by }, column, sheet.delimiter === ";" ? "," : "."),
      ),
    ),
  ];
  changing(file, () => fs.mkdirSync(path.dirname(file), { recursive: true }));
  // Excel needs the byte order mark to read other letters as UTF-8.
  writeWhole(file, stringify(records, { delimiter: sheet.delimiter, bom: true }), true);
  return removed;
}
