import { parseNumber } from "../../../files/number";
import type { Row, Sheet } from "../../../files/sheet";
import { columnOf, type Format, valuesAt } from "../format";

const ASSIGNMENT = /^(.*)\(\d+\)\s*$/s;
const IDENTITY =
  /^(student|lastname|firstname|id|sis(user|login)id|integrationid|rootaccount|section)$/;

/** The rows between the header and the first student, such as "Points Possible". */
function preamble({ header, rows }: Sheet): Row[] {
  const id = columnOf(header, /^id$/);
  const first = rows.findIndex(({ cells }) => cells[id].trim());
  return rows.slice(0, Math.max(first, 0));
}

/** Found by its numbers, as its label may be translated. */
function pointsRow(sheet: Sheet): Row | undefined {
  return preamble(sheet).find(({ cells }) =>
    cells.some((cell) => /points possible/i.test(cell) || parseNumber(cell) !== undefined),
  );
}

export const gradebook: Format = {
  isHeader: (cells) =>
    columnOf(cells, /^(student|lastname)$/) >= 0 &&
    [/^id$/, /^section$/].every((name) => columnOf(cells, name) >= 0),

  gradeColumns(sheet) {
    const points = pointsRow(sheet);
    return sheet.header.flatMap((cell, index) => {
      const title = ASSIGNMENT.exec(cell)?.[1].trim();
      return title ? [{ index, title, maximum: points?.cells[index] }] : [];
    });
  },

  people(sheet) {
    const at = (name: RegExp): number => columnOf(sheet.header, name);
    const id = at(/^id$/);
    const names = [/^student$/, /^lastname$/, /^firstname$/].map(at);
    const aliases = [/^sisuserid$/, /^sisloginid$/, /^integrationid$/].map(at);
    return sheet.rows.slice(preamble(sheet).length).map((row) => {
      const name = valuesAt(row.cells, ...names).join(", ");
      return {
        ...row,
        id: row.cells[id].trim(),
        aliases: valuesAt(row.cells, ...aliases),
        name,
        isTestStudent: /^(student, test|test student)$/i.test(name),
      };
    });
  },

  upload(sheet, column) {
    const isIdentity = sheet.header.map((cell) => columnOf([cell], IDENTITY) === 0);
    const row = (cells: string[], grade = cells[column]): string[] => [
      ...cells.filter((_, index) => isIdentity[index]),
      grade,
    ];
    // Canvas applies the points row to the assignment, so it goes back unchanged.
    const points = pointsRow(sheet);
    return { top: [row(sheet.header), ...(points ? [row(points.cells)] : [])], row };
  },
};
