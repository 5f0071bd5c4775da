import type { Row, Sheet } from "../../files/sheet";

/** A column that can take the grades. */
export interface GradeColumn {
  index: number;
  /** The assignment's name, if the header has it. */
  title?: string;
  /** The most points, as the file writes them. */
  maximum?: string;
  /** A warning for staff if this column is chosen. */
  warning?: string;
}

/** A student's row. */
export interface Person extends Row {
  /** The student's id in the system's download. */
  id: string;
  /** The other ids that a folder may be named after. */
  aliases: string[];
  name?: string;
  /** Their group, according to the gradebook. */
  group?: string;
  section?: string;
  /** The state of their hand-in, in the system's words. */
  status?: string;
  /** The LMS's built-in test student, from whom no work is expected. */
  isTestStudent?: boolean;
  isLocked?: boolean;
  /** These three come from the roster. */
  handsInAs?: string[];
  rosterGroup?: string;
  grader?: string;
}

/** How to write the file that the system takes back. */
export interface Upload {
  /** The header, and any row that belongs with it. */
  top: string[][];
  row(cells: string[], grade: string, comment: string): string[];
}

/** All that is particular to one system's gradebook. */
export interface Format {
  /** The delimiters that the system takes, if not all. */
  delimiters?: string[];
  quoteAll?: boolean;
  /**
   * Headers may be in any language, so this also looks at the positions and contents of the cells.
   */
  isHeader(cells: string[], below: string[][]): boolean;
  gradeColumns(sheet: Sheet): GradeColumn[];
  /**
   * A person for each row that may be a student's, even if its id is blank.
   * @param named - the ids and names in the download
   */
  people(sheet: Sheet, named: string[]): Person[];
  upload(sheet: Sheet, column: number): Upload;
  /** Advice on a grade that the system may not take. */
  caution?(grade: number, maximum: number | undefined): string | undefined;
}

/** Whether a header matches, whatever its case and spacing. */
export const isNamed = (cell: string, pattern: RegExp): boolean =>
  pattern.test(cell.toLowerCase().replace(/[\s_-]/g, ""));

/** The index of the first header that matches, or -1. */
export const columnOf = (header: string[], pattern: RegExp): number =>
  header.findIndex((cell) => isNamed(cell, pattern));

/** The trimmed cells at these indexes, without the blank and missing ones. */
export function valuesAt(cells: string[], ...indexes: number[]): string[] {
  return indexes.map((index) => cells[index]?.trim()).filter(Boolean);
}

/** The trimmed cells of one column. */
export function columnAt(rows: string[][], index: number): string[] {
  return rows.map((cells) => cells[index]?.trim() ?? "");
}

/** The numbers from `from` up to, but not including, `to`. */
export function range(from: number, to: number): number[] {
  return Array.from({ length: Math.max(0, to - from) }, (_, index) => from + index);
}

export function cellsOf({ rows }: Sheet): string[][] {
  return rows.map(({ cells }) => cells);
}
