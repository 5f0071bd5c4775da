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
  type Row,
} from "../scoring/adjustments";
import { columnNamed } from "../scoring/named-columns";
import { fileNamesOf } from "./file-names";

const WRITTEN = COLUMNS.filter((column) => column !== "formatVersion");

/** Without the lock files of Excel and LibreOffice. */
export function marksFiles(root: string): string[] {
  const folder = path.join(root, "marks");
  const names = fs.existsSync(folder) ? fs.readdirSync(folder) : [];
  return names
    .filter((name) => /^[^.~].*\.csv$/i.test(name))
    .sort()
    .map((name) => path.join(folder, name));
}

export function readMarks(root: string): { rows: Row[]; warnings: string[] } {
  const sheets = marksFiles(root).map((file) => {
    const { rows, warnings } = readAdjustments(file);
    return { rows: rows.map((row) => ({ ...row, by: row.by ?? path.parse(file).name })), warnings };
  });
  return {
    rows: sheets.flatMap(({ rows }) => rows),
    warnings: sheets.flatMap(({ warnings }) => warnings),
  };
}

function cellOf(decision: Decision, column: Column | undefined, decimalMark: string): string {
  const value = column && column !== "formatVersion" ? decision[column] : undefined;
  if (typeof value === "number") return `${value}`.replace(".", decimalMark);
  return value?.replace(/^[=+\-@]/, "'$&") ?? "";
}

/**
 * Changes one person's sheet as it is on the disk now, keeping whatever else they have put in it.
 * @returns the rows that were taken out
 */
export function changeMarks(
  root: string,
  by: string,
  added: Decision[],
  isReplaced: (row: Row) => boolean,
): Row[] {
  const file = path.join(root, "marks", `${fileNamesOf([by]).get(by)}.csv`);
  const exists = fs.existsSync(file);
  const removed = exists ? readAdjustments(file).rows.filter(isReplaced) : [];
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
