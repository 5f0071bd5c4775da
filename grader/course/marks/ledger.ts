// DIR/marks/. The marks of a class are the set of all rows in all of its sheets.
import fs from "node:fs";
import path from "node:path";
import { readBytes } from "../../files/text";
import { appendWhole } from "../../files/write";
import { UsageError } from "../../model/usage-error";
import { LEDGER_HEADER, ledgerLines, type Decision } from "../../scoring/adjustments";
import type { Mark } from "../../scoring/identity";
import { fileNamesOf } from "../file-names";
import { readMarksSheet, readOn, tailOf, type MarksSheet } from "./sheet";

/** What a system leaves in a folder, and the lock files of Excel and LibreOffice. */
const LITTER = /^([.~].*|thumbs\.db|desktop\.ini)$/i;

export const isSheet = (file: string): boolean =>
  /\.csv$/i.test(file) && !!fs.statSync(file, { throwIfNoEntry: false })?.isFile();

/** The paths of all that is in marks/, the shortest first, as a copy has the longer name. */
export function marksFiles(root: string): string[] {
  const folder = path.join(root, "marks");
  const names = fs.existsSync(folder) ? fs.readdirSync(folder) : [];
  return names
    .filter((name) => !LITTER.test(name))
    .sort()
    .sort((a, b) => a.length - b.length)
    .map((name) => path.join(folder, name));
}

const sizeOf = (file: string): number => fs.statSync(file, { throwIfNoEntry: false })?.size ?? 0;

/** Changes whenever the file does. */
export function stampOf(file: string): string {
  const stat = fs.statSync(file, { throwIfNoEntry: false });
  return `${stat?.ino} ${stat?.size} ${stat?.mtimeMs} ${stat?.ctimeMs}`;
}

/** A typed row has no id, so nothing tells which of two copies of its sheet is the newer. */
function warningsOfCopies(sheets: MarksSheet[]): string[] {
  const firstFiles = new Map<string | undefined, string>();
  const warnings = new Set<string>();
  for (const { file, marks } of sheets) {
    for (const key of marks.flatMap(({ id, by, apart }) => (apart ? [id, by] : []))) {
      const first = firstFiles.get(key) ?? file;
      firstFiles.set(key, first);
      if (first === file) continue;
      warnings.add(
        `${file} may be a copy of ${first}. A row that both have counts once, but one that you deleted from the newer file still counts. If it is a copy, keep only the newer file.`,
      );
    }
  }
  return [...warnings];
}

export class Ledger {
  private sheets = new Map<string, MarksSheet & { stamp: string }>();
  /** The rows that `append` has taken in since the last `read`. */
  private appended: Mark[] = [];

  constructor(private readonly root: string) {}

  get marks(): Mark[] {
    return [...this.sheets.values()].flatMap(({ marks }) => marks);
  }

  /** The last rows of each sheet. */
  latest(count: number): Mark[] {
    return [...this.sheets.values()].flatMap(({ marks }) => marks.slice(-count));
  }

  get warnings(): string[] {
    const sheets = [...this.sheets.values()];
    return [...sheets.flatMap(({ warnings }) => warnings), ...warningsOfCopies(sheets)];
  }

  /** Reads what has changed. If rows were only added, it returns those. */
  read(): Mark[] | undefined {
    const before = this.sheets;
    const files = marksFiles(this.root);
    // All is read before anything is taken in, so that a file that cannot be read changes nothing.
    const found = files.map((file) => {
      const [known, stamp] = [before.get(file), stampOf(file)];
      const bytes = known?.stamp !== stamp && isSheet(file) ? readBytes(file) : undefined;
      return { file, known, stamp, bytes };
    });
    const sheets: typeof before = new Map();
    let added: Mark[] | undefined = [...before.keys()].every((file) => files.includes(file))
      ? this.appended
      : undefined;
    this.appended = [];
    for (const { file, known, stamp, bytes } of found) {
      const tail = known && bytes && tailOf(known, bytes);
      const more = known && (bytes ? tail && readOn(known, tail) : []);
      added = more && added?.concat(more);
      sheets.set(file, { ...(known && more ? known : this.open(file, bytes)), stamp });
    }
    this.sheets = sheets;
    return added;
  }

  /**
   * Adds rows to a person's sheet, and throws unless they are on the disk. A sheet that is no longer
   * as the desk left it, as after Excel has saved it with semicolons, is left alone for a new one.
   */
  append(by: string, decisions: Decision[]): void {
    const name = `${fileNamesOf([by]).get(by)}`.replace(/^~/, "_");
    const isTaken = (file: string): boolean =>
      fs.existsSync(file) && this.sheets.get(file)?.lastLine === undefined;
    let file = path.join(this.root, "marks", `${name}.csv`);
    for (let next = 2; isTaken(file); next++)
      file = path.join(this.root, "marks", `${name}-${next}.csv`);
    const header = fs.existsSync(file) ? "" : LEDGER_HEADER;
    const lines = ledgerLines(decisions);
    const [problem] = readMarksSheet("the new row", Buffer.from(LEDGER_HEADER + lines)).warnings;
    if (problem) throw new UsageError(problem);
    const [known, stamp, size] = [this.sheets.get(file), stampOf(file), sizeOf(file)];
    const bytes = Buffer.from(header + lines);
    appendWhole(file, bytes);
    // If nobody else has written to the sheet, it need not be read again.
    const after = stampOf(file);
    const added =
      known?.stamp === stamp && sizeOf(file) === size + bytes.length && readOn(known, bytes);
    if (!added) return;
    known.stamp = after;
    this.appended.push(...added);
  }

  private open(location: string, bytes: Buffer | undefined): MarksSheet {
    const file = path.join("marks", path.basename(location));
    if (bytes) return readMarksSheet(file, bytes);
    const warning = `${file} was not read. A sheet of marks has to be a .csv file, directly in marks/. In Excel, save it as "CSV UTF-8".`;
    return { file, parts: [], marks: [], warnings: [warning] };
  }
}
