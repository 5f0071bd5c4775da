import type { Row, Sheet } from "../../files/sheet";

/** A column that can take the grades. */
export interface GradeColumn {
  index: number;
  /** The assignment's name, if the header has it. */
  title?: string;
  /** The most points, as the file writes them. */
  maximum?: string;
}

/** A student's row. */
export interface Person extends Row {
  /** What the system's own download calls the student. */
  id: string;
  /** The other ids that a folder may be named after. */
  aliases: string[];
  name?: string;
  group?: string;
  /** Made up by the system, so no work is expected. */
  isTestStudent?: boolean;
  isLocked?: boolean;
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
  isHeader(cells: string[]): boolean;
  gradeColumns(sheet: Sheet): GradeColumn[];
  /** One for each row that may be a student's, even if its id is blank. */
  people(sheet: Sheet): Person[];
  upload(sheet: Sheet, column: number): Upload;
  /** Advice on a grade that the system may not take. */
  caution?(grade: number, maximum: number | undefined): string | undefined;
}

/** The index of the first header that matches, whatever its case and spacing, or -1. */
export function columnOf(header: string[], pattern: RegExp): number {
  return header.findIndex((cell) => pattern.test(cell.toLowerCase().replace(/[\s_-]/g, "")));
}

/** The trimmed cells at these indexes, without the blank and missing ones. */
export function valuesAt(cells: string[], ...indexes: number[]): string[] {
  return indexes.map((index) => cells[index]?.trim()).filter(Boolean);
}
