// Reads a sheet of the instructor's whose columns go by their names.
import { mapRows, type Row, type Sheet, type Skip } from "../files/sheet";
import { UsageError } from "../model/usage-error";
import { choiceOf, nearMiss, notAChoice, quoted } from "./choices";

export interface NamedRow<Column> {
  line: number;
  /** Trimmed, and "" if the sheet lacks that column. */
  cell(column: Column): string;
}

export function refuseLine(file: string, line: number, problem: string): never {
  // A decision that is not saved yet has no line.
  throw new UsageError(line > 0 ? `${file}, line ${line}: ${problem}` : problem);
}

/** The column that a header names, whatever its case and spacing. */
export function columnNamed<Column extends string>(
  name: string,
  columns: readonly Column[],
): Column | undefined {
  return choiceOf(name.replace(/\s/g, ""), columns);
}

/** A column of the instructor's own is ignored with a warning, unless it looks like a misspelled one. */
export function namedRows<Column extends string>(
  file: string,
  { header, rows }: Sheet,
  kind: string,
  columns: readonly Column[],
  required: Column[],
  skip?: Skip,
): { rows: NamedRow<Column>[]; warnings: string[] } {
  const refuse = (problem: string): never => {
    throw new UsageError(`${file}, header line: ${problem}`);
  };
  const known = header.map((name) => columnNamed(name, columns));
  const own = header
    .filter((name, index) => name.trim() !== "" && !known[index])
    .map((name) => name.trim());
  const absent = columns.filter((column) => !known.includes(column));
  const misspelled = own.find((name) => nearMiss(name, absent, name.length > 4 ? 2 : 1));
  if (misspelled) refuse(notAChoice(misspelled, `a column of ${kind}`, columns));
  const twice = known.find((column, index) => column && known.indexOf(column) < index);
  if (twice) refuse(`The column ${twice} is there twice. Keep one.`);
  const missing = required.find((column) => !known.includes(column));
  if (missing) refuse(`The column ${missing} is missing. Allowed: ${columns.join(", ")}.`);

  const named = ({ line, cells }: Row): NamedRow<Column> => {
    const stray = cells.find((text, index) => header[index].trim() === "" && text.trim() !== "");
    if (stray)
      refuseLine(
        file,
        line,
        `${quoted(stray)} is under no column. Put quotes around a value that holds the separator.`,
      );
    return { line, cell: (column) => cells[known.indexOf(column)]?.trim() ?? "" };
  };
  return {
    rows: mapRows(rows, named, skip),
    warnings: own.map(
      (name) => `${file}: the column ${quoted(name)} is not one of ${kind}, and was ignored.`,
    ),
  };
}
