import { parseNumber } from "../../../files/number";
import type { Row, Sheet } from "../../../files/sheet";
import { cellsOf, columnAt, columnOf, type Format, isNamed, range, valuesAt } from "../format";

const ASSIGNMENT = /^(.*)\(\d+\)\s*$/s;
const IDENTITY =
  /^(student|lastname|firstname|id|sis(user|login)id|integrationid|rootaccount|section)$/;

/** The column named "ID", or else the second or third column if it holds only whole numbers. */
function idColumn(header: string[], rows: string[][]): number {
  const isNumbers = (index: number): boolean => {
    const cells = columnAt(rows, index).filter(Boolean);
    return cells.length > 0 && cells.every((cell) => /^\d+$/.test(cell));
  };
  const named = columnOf(header, /^id$/);
  return named >= 0 ? named : ([1, 2].find(isNumbers) ?? -1);
}

const isEnglish = (header: string[]): boolean =>
  [/^(student|lastname)$/, /^id$/, /^section$/].every((name) => columnOf(header, name) >= 0);

/**
 * In another language, the columns are found by their order: names, id, other ids, section,
 * assignments.
 */
function columns(sheet: Sheet): {
  id: number;
  names: number[];
  aliases: number[];
  section: number;
  identity: number[];
} {
  const { header } = sheet;
  const id = idColumn(header, cellsOf(sheet));
  const at = (name: RegExp): number => columnOf(header, name);
  if (isEnglish(header)) {
    return {
      id,
      names: [/^student$/, /^lastname$/, /^firstname$/].map(at),
      aliases: [/^sisuserid$/, /^sisloginid$/, /^integrationid$/].map(at),
      section: at(/^section$/),
      identity: [...header.keys()].filter((index) => isNamed(header[index], IDENTITY)),
    };
  }
  const end = header.findIndex((cell) => ASSIGNMENT.test(cell));
  return {
    id,
    names: range(0, id),
    aliases: range(id + 1, end - 1),
    section: end - 1,
    identity: range(0, end),
  };
}

/** The rows between the header and the first student, such as "Points Possible". */
function preamble(sheet: Sheet): Row[] {
  const { id } = columns(sheet);
  const first = sheet.rows.findIndex(({ cells }) => cells[id].trim());
  return sheet.rows.slice(0, Math.max(first, 0));
}

/** The "Points Possible" row. Its label may be translated, so a row with numbers counts too. */
function pointsRow(sheet: Sheet): Row | undefined {
  return preamble(sheet).find(({ cells }) =>
    cells.some((cell) => /points possible/i.test(cell) || parseNumber(cell) !== undefined),
  );
}

export const gradebook: Format = {
  isHeader(cells, below) {
    const id = idColumn(cells, below);
    return (
      isEnglish(cells) ||
      (id >= 0 &&
        below[0]?.[id] === "" &&
        cells.findIndex((cell) => ASSIGNMENT.test(cell)) > id + 1)
    );
  },

  gradeColumns(sheet) {
    const points = pointsRow(sheet);
    return sheet.header.flatMap((cell, index) => {
      const title = ASSIGNMENT.exec(cell)?.[1].trim();
      return title ? [{ index, title, maximum: points?.cells[index] }] : [];
    });
  },

  people(sheet) {
    const { id, names, aliases, section } = columns(sheet);
    return sheet.rows.slice(preamble(sheet).length).map((row) => {
      const name = valuesAt(row.cells, ...names).join(", ");
      return {
        ...row,
        id: row.cells[id].trim(),
        aliases: valuesAt(row.cells, ...aliases),
        name,
        section: valuesAt(row.cells, section)[0],
        isTestStudent: /^(student, test|test student)$/i.test(name),
      };
    });
  },

  upload(sheet, column) {
    const { identity } = columns(sheet);
    const row = (cells: string[], grade = cells[column]): string[] => [
      ...identity.map((index) => cells[index]),
      grade,
    ];
    // Canvas applies the points row to the assignment, so it goes back unchanged.
    const points = pointsRow(sheet);
    return { top: [row(sheet.header), ...(points ? [row(points.cells)] : [])], row };
  },
};
