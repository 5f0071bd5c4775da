import { CsvError, parse } from "csv-parse/sync";
import { stringify } from "csv-stringify/sync";
import { UsageError } from "../model/usage-error";
import { readText } from "./text";

export interface Row {
  /** The line of the file on which the row starts, from 1. */
  line: number;
  /** Untrimmed, and as many as the header has. */
  cells: string[];
}

export interface Sheet {
  /** Untrimmed. */
  header: string[];
  /** The rows below the header, without the blank ones. */
  rows: Row[];
  delimiter: string;
  /** A file of these rows with this sheet's encoding, delimiter, quoting and line ends. */
  write(rows: string[][], options?: { quoteAll?: boolean }): Buffer;
}

/** The rows that one delimiter gives. They end at `brokenLine`, if a quote there is never closed. */
interface Split {
  delimiter: string;
  rows: Row[];
  brokenLine?: number;
}

/** Hears of each wrong row, which is then left out and not refused. */
export type Skip = (problem: UsageError) => void;

export interface SheetOptions {
  /** The file's content, if it has been read already. */
  bytes?: Buffer;
  skip?: Skip;
}

const MAX_ROWS_ABOVE = 50;
const DELIMITERS = [",", ";", "\t"];

const trimmed = (cells: string[]): string[] => cells.map((cell) => cell.trim());

/** Maps rows. With `skip`, a row that is refused is left out. */
export function mapRows<From, To>(rows: From[], read: (row: From) => To, skip?: Skip): To[] {
  return rows.flatMap((row) => {
    try {
      return [read(row)];
    } catch (error) {
      if (!skip || !(error instanceof UsageError)) throw error;
      skip(error);
      return [];
    }
  });
}

function split(text: string, delimiter: string): Split {
  const rows: Row[] = [];
  let line = 1;
  const keep = (cells: string[]): null => {
    if (trimmed(cells).some(Boolean)) rows.push({ line, cells });
    line += cells.join("").split("\n").length;
    return null;
  };
  try {
    parse(text, {
      delimiter,
      record_delimiter: "\n",
      relax_column_count: true,
      relax_quotes: true,
      on_record: keep,
    });
    return { delimiter, rows };
  } catch (error) {
    if (!(error instanceof CsvError)) throw error;
    return { delimiter, rows, brokenLine: line };
  }
}

/** Surplus cells mean that the row's values have slipped into the wrong columns. */
function fit({ line, cells }: Row, width: number, file: string, delimiter: string): Row {
  if (trimmed(cells.slice(width)).some(Boolean)) {
    throw new UsageError(
      `${file}, line ${line}: the row has ${cells.length} cells, but the header has ${width}. ` +
        `Put double quotes around any cell that holds ${JSON.stringify(delimiter)}.`,
    );
  }
  return { line, cells: Array.from({ length: width }, (_, index) => cells[index] ?? "") };
}

/**
 * Reads a table that is separated by commas, semicolons or tabs.
 * @param isHeader - is given a row and the rows below it, trimmed. The first that it accepts is the header
 * @param expected - describes the header, for the error message
 */
export function readSheet(
  file: string,
  isHeader: (cells: string[], below: string[][]) => boolean,
  expected = "the names of the columns",
  { bytes, skip }: SheetOptions = {},
): Sheet {
  const { text: original, encode } = readText(file, bytes);
  const lineEnd = /\r\n|\r(?![\r\n])|\n/.exec(original)?.[0] ?? "\n";
  const text = original.replace(/\r*\n|\r/g, "\n");
  const declared = /^"?sep=(.)"?\n/i.exec(text)?.[1];
  const splits = (declared ? [declared] : DELIMITERS).map((delimiter) => split(text, delimiter));
  const [found] = splits
    .flatMap((each) => {
      const all = each.rows.map(({ cells }) => trimmed(cells));
      const top = each.rows
        .slice(0, MAX_ROWS_ABOVE)
        .find((_, index) => isHeader(all[index], all.slice(index + 1)));
      return top ? [{ ...each, top }] : [];
    })
    .sort((a, b) => b.top.cells.length - a.top.cells.length);
  if (!found) {
    if (!text.trim()) throw new UsageError(`${file} is empty.`);
    const start = JSON.stringify(text.trim().split("\n")[0].slice(0, 80));
    throw new UsageError(`${file} has no header row with ${expected}. It starts with ${start}.`);
  }
  const { delimiter, rows, top, brokenLine } = found;
  if (brokenLine) {
    const problem = `${file}, line ${brokenLine}: a double quote is never closed`;
    if (!skip) throw new UsageError(`${problem}.`);
    skip(new UsageError(`${problem}, so no row from there on can be read.`));
  }
  const header = top.cells;
  const headerText = trimmed(header).join();
  const quotedHeader = header.map((cell) => `"${cell}"`).join(delimiter);
  const isAllQuoted = text.split("\n")[top.line - 1] === quotedHeader;
  return {
    header,
    delimiter,
    rows: mapRows(
      rows.filter(
        ({ line, cells }) =>
          line > top.line && trimmed(cells).join() !== headerText && cells[0] !== "```",
      ),
      (row) => fit(row, header.length, file, delimiter),
      skip,
    ),
    write(records, { quoteAll } = {}) {
      const quoted = quoteAll || isAllQuoted;
      return encode(
        stringify(records, {
          delimiter,
          record_delimiter: lineEnd,
          quoted,
          quoted_empty: quoted || undefined,
          quoted_match: /[\r\n]/,
        }),
      );
    },
  };
}
