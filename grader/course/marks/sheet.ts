// One file in marks/. A fault in it gives a warning, and costs no more rows than it has to.
import path from "node:path";
import { UsageError } from "../../model/usage-error";
import { LEDGER_HEADER, readAdjustments } from "../../scoring/adjustments";
import { identified, type Mark } from "../../scoring/identity";

export interface MarksSheet {
  file: string;
  /** Its bytes, in the pieces in which they were read. */
  parts: Buffer[];
  marks: Mark[];
  warnings: string[];
  /** The number of its last line, if rows can be added after it: it is as the desk left it. */
  lastLine?: number;
}

const HEADER = Buffer.from(LEDGER_HEADER);
const NEWLINE = 0x0a;
/** The last cells of a row that the desk wrote to its end. */
const ROW_END = /\d\dZ,.*,.*,.*,2\r?$/;

const startsWith = (bytes: Buffer, start: Buffer): boolean =>
  start.equals(bytes.subarray(0, start.length));
const linesIn = (bytes: Buffer): number => bytes.toString().split("\n").length - 1;

export const notApplied = ({ message }: Error): string => `This mark was not applied. ${message}`;

/** @param file - its name for messages */
export function readMarksSheet(file: string, bytes: Buffer): MarksSheet {
  const warnings: string[] = [];
  const whole = bytes.subarray(0, bytes.lastIndexOf(NEWLINE) + 1);
  const rest = bytes.subarray(whole.length).toString();
  const isDesks = startsWith(bytes, HEADER);
  const isCutOff = isDesks && rest.trim() !== "" && !ROW_END.test(rest);
  if (isCutOff) {
    warnings.push(
      `The last line of ${file} was not read, as it stops short. If you typed it, end it with a line break. Otherwise a save failed there: delete the line.`,
    );
  }
  try {
    const sheet = readAdjustments(file, {
      bytes: isCutOff ? whole : bytes,
      skip: (problem) => warnings.push(notApplied(problem)),
    });
    const marks = identified(sheet.rows).map((mark) => ({
      ...mark,
      by: mark.by ?? path.parse(file).name,
    }));
    const isOpen = isDesks && rest === "" && warnings.length === 0;
    warnings.push(...sheet.warnings);
    return { file, parts: [bytes], marks, warnings, lastLine: isOpen ? linesIn(bytes) : undefined };
  } catch (error) {
    if (!(error instanceof UsageError)) throw error;
    return {
      file,
      parts: [bytes],
      marks: [],
      warnings: [`No mark of this file applies. ${error.message}`],
    };
  }
}

/** What `bytes` have after the sheet's own, if they begin with those. */
export function tailOf({ parts }: MarksSheet, bytes: Buffer): Buffer | undefined {
  const known = Buffer.concat(parts);
  return startsWith(bytes, known) ? bytes.subarray(known.length) : undefined;
}

/** Takes in bytes that were added to a sheet and returns their rows, if all are whole and a desk's. */
export function readOn(sheet: MarksSheet, bytes: Buffer): Mark[] | undefined {
  const { file, lastLine } = sheet;
  if (lastLine === undefined) return undefined;
  const tail = readMarksSheet(file, Buffer.concat([HEADER, bytes]));
  if (tail.lastLine === undefined || tail.marks.some(({ apart }) => apart)) return undefined;
  for (const mark of tail.marks) {
    mark.source.line += lastLine - 1;
    sheet.marks.push(mark);
  }
  // A copy, so that the whole file's buffer can be freed.
  sheet.parts.push(Buffer.from(bytes));
  sheet.lastLine = lastLine + tail.lastLine - 1;
  return tail.marks;
}
