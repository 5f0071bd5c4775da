import type { Sheet } from "../../../files/sheet";
import { cellsOf, columnAt, columnOf, type Format, isNamed, range, valuesAt } from "../format";

/** Such as "Homework 2 Points Grade <Numeric MaxPoints:100 Weight:5>". */
const GRADE_HEADER =
  /^(.*?)(?: Points Grade)?\s*<[^<>:]*:\s*([\d.,]+)[^<>]*>$|^(.*) Points Grade$/is;

/** Each row of an export ends in "#". */
function endColumn(header: string[], rows: string[][]): number {
  const named = columnOf(header, /^endoflineindicator$/);
  const isEnd = (index: number): boolean =>
    rows.length > 0 && columnAt(rows, index).every((cell) => cell === "#");
  return named >= 0 ? named : ([...header.keys()].findLast(isEnd) ?? -1);
}

/** Sorts the columns before the grades. Ids start with "#", and the last id is the login. */
function identity(sheet: Sheet): { keys: number[]; emails: number[]; names: number[] } {
  const { header } = sheet;
  const all = range(
    0,
    header.findIndex((cell) => GRADE_HEADER.test(cell.trim())),
  );
  const has =
    (pattern: RegExp) =>
    (index: number): boolean =>
      columnAt(cellsOf(sheet), index).some((cell) => pattern.test(cell));
  const keys = all.filter(
    (index) => has(/^#/)(index) || isNamed(header[index], /^(orgdefinedid|username)$/),
  );
  const others = all.filter((index) => !keys.includes(index));
  return {
    keys,
    emails: others.filter(has(/@/)),
    names: others.filter((index) => !has(/@/)(index)).slice(0, 2),
  };
}

export const gradebook: Format = {
  isHeader: (cells, below) =>
    endColumn(cells, below) > 0 && !cells.includes("#") && cells.filter(Boolean).length > 2,

  gradeColumns: ({ header }) =>
    header.flatMap((cell, index) => {
      const [, title, maximum, bare] = GRADE_HEADER.exec(cell.trim()) ?? [];
      return (title ?? bare) ? [{ index, title: title ?? bare, maximum }] : [];
    }),

  people(sheet) {
    const { keys, emails, names } = identity(sheet);
    return sheet.rows.map((row) => {
      const ids = valuesAt(row.cells, ...keys)
        .map((id) => id.replace(/^#/, ""))
        .filter(Boolean);
      return {
        ...row,
        id: ids.at(-1) ?? "",
        aliases: [...ids.slice(0, -1), ...valuesAt(row.cells, ...emails)],
        name: valuesAt(row.cells, ...names).join(", "),
      };
    });
  },

  upload(sheet, column) {
    const { keys } = identity(sheet);
    const end = endColumn(sheet.header, cellsOf(sheet));
    const row = (cells: string[], grade: string): string[] => [
      ...keys.map((index) => cells[index]),
      grade,
      cells[end] || "#",
    ];
    return { top: [row(sheet.header, sheet.header[column])], row };
  },

  caution: (grade, maximum) =>
    grade > (maximum ?? Infinity)
      ? "Brightspace caps a grade at the maximum, unless the item may exceed it"
      : undefined,
};
