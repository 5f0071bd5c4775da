import { parseNumber } from "../../../files/number";
import type { Sheet } from "../../../files/sheet";
import { htmlComment } from "../comments";
import { cellsOf, columnAt, columnOf, type Format, range, valuesAt } from "../format";
import { lettersOf } from "../names";
import { lockedAnswer } from "./locked";

/** Such as "Participant 12", in any language. */
const IDENTIFIER = /^\D*\p{L}\D*\d+$/u;
/** "-", or a date with its year and time. */
const isDate = (cell: string): boolean => /^-$|^(?!<).{0,60}\p{Nd}{4}.{0,60}$/u.test(cell);

type Columns = Record<"id" | "grade" | "maximum" | "comment", number>;

/**
 * Moodle translates its headers freely, but keeps their order: the identifier, the name and other
 * identity fields, the status, the group, the grade, its maximum, some dates and the comments.
 */
function columns(header: string[], rows: string[][]): Columns | undefined {
  const [id, grade, maximum, comment] = [
    /^identifier$/,
    /^grade$/,
    /^(maximumgrade|scale)$/,
    /^feedbackcomments$/,
  ].map((name) => columnOf(header, name));
  if (id >= 0 && grade >= 0) return { id, grade, maximum, comment };

  const all = (index: number, test: (cell: string) => unknown): boolean =>
    rows.length > 0 && columnAt(rows, index).every(test);
  const first = header.findIndex((cell) => cell.trim());
  if (!all(first, (cell) => IDENTIFIER.test(cell)) || IDENTIFIER.test(header[first]))
    return undefined;
  const isMaximum = (index: number): boolean =>
    all(index, (cell) => parseNumber(cell) !== undefined && cell === rows[0][index].trim()) &&
    all(index - 1, (cell) => cell === "" || parseNumber(cell) !== undefined);
  const most = range(first + 2, header.length).findLast(isMaximum);
  if (most === undefined) return undefined;
  const modified = range(most + 1, header.length).findLast((index) => all(index, isDate));
  if (modified === undefined) return undefined;
  return {
    id: first,
    grade: most - 1,
    maximum: most,
    comment: header[modified + 1]?.trim() ? modified + 1 : -1,
  };
}

const columnsOf = (sheet: Sheet): Columns => columns(sheet.header, cellsOf(sheet)) as Columns;

export const gradebook: Format = {
  isHeader: (cells, below) => columns(cells, below) !== undefined,

  gradeColumns(sheet) {
    const { grade, maximum } = columnsOf(sheet);
    return [{ index: grade, maximum: columnAt(cellsOf(sheet), maximum).find(Boolean) }];
  },

  people(sheet, named) {
    const { header, rows } = sheet;
    const { id, grade, maximum } = columnsOf(sheet);
    const cells = (index: number): string[] => columnAt(cellsOf(sheet), index);
    const byName = (name: RegExp, otherwise: number | undefined): number => {
      const index = columnOf(header, name);
      return index >= 0 ? index : (otherwise ?? -1);
    };
    const isDistinct = (index: number): boolean => {
      const values = cells(index).filter(Boolean);
      return new Set(values).size === values.length;
    };
    // With anonymous grading, the column after the identifier is the status, whose values mostly
    // repeat.
    const hasNames =
      columnOf(header, /^identifier$/) < 0 && new Set(cells(id + 1)).size * 2 > rows.length;
    const name = byName(/^fullname$/, hasNames ? id + 1 : undefined);
    // The group's column is the one that has the names of the download's folders.
    const folders = new Set(named.filter((one) => /\D/.test(one)).map(lettersOf));
    const fits = (cell: string): boolean =>
      folders.has(lettersOf(cell)) ||
      named.some((one) => cell !== "" && one.startsWith(`${cell}-`));
    const before = range(id + 1, grade).filter((index) => index !== name);
    const group = byName(
      /^group$/,
      before.slice(-2).find((index) => [...new Set(cells(index))].some(fits)),
    );
    const others = before.filter((index) => index !== group);
    const aliases = [
      ...others.filter(
        (index) => isDistinct(index) && !cells(index).some((cell) => /\s/.test(cell)),
      ),
      columnOf(header, /^emailaddress$/),
    ];
    const status = byName(
      /^status$/,
      others.find((index) => !aliases.includes(index)),
    );
    // "Grade can be changed" is the last column between the maximum and the dates.
    const firstDate = range(grade + 2, header.length).find((index) => cells(index).every(isDate));
    const canChange = byName(
      /^gradecanbechanged$/,
      range(Math.max(grade, maximum) + 1, firstDate ?? 0).at(-1),
    );
    const locked = lockedAnswer(cells(canChange));
    return rows.map((row) => ({
      ...row,
      id: /\d+$/.exec(row.cells[id].trim())?.[0] ?? "",
      aliases: valuesAt(row.cells, ...aliases),
      name: valuesAt(row.cells, name)[0],
      group: valuesAt(row.cells, group)[0],
      // Lateness and the like follow a dash.
      status: valuesAt(row.cells, status)[0]?.split(" - ")[0],
      isLocked: locked !== undefined && row.cells[canChange]?.trim() === locked,
    }));
  },

  upload(sheet, column) {
    const commentColumn = columnsOf(sheet).comment;
    return {
      top: [sheet.header],
      // A blank comment would erase the one that is there.
      row: (cells, grade, comment) =>
        cells
          .with(column, grade)
          .map((cell, index) => (index === commentColumn && htmlComment(comment)) || cell),
    };
  },

  caution(grade, maximum) {
    if (grade === 0) return "Some versions of Moodle may skip a grade of 0, so check the preview";
    if (grade < 0 || grade > (maximum ?? Infinity)) {
      return "Moodle skips a grade below 0 or above the maximum, so enter these by hand";
    }
    return undefined;
  },
};
