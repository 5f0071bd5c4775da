import { htmlComment } from "../comments";
import { columnOf, type Format, valuesAt } from "../format";

/**
 * Moodle translates its headers, so the key ones are found by their shape: the grade column's
 * name comes again in "Last modified (grade)". Undefined if this is not a worksheet.
 */
function landmarks(header: string[]): { grade: number; modified: number } | undefined {
  const names = header.map((cell) => cell.trim().toLowerCase());
  for (const [modified, name] of names.entries()) {
    const word = /.\((\D+)\)$/.exec(name)?.[1];
    const grade = word ? names.indexOf(word) : -1;
    if (grade >= 0) return { grade, modified };
  }
  return undefined;
}

function columns(
  header: string[],
): Record<"id" | "name" | "grade" | "maximum" | "comment", number> {
  const { grade, modified } = landmarks(header)!;
  const identifier = columnOf(header, /^identifier$/);
  if (identifier >= 0) {
    const [name, maximum, comment] = [
      /^fullname$/,
      /^(maximumgrade|scale)$/,
      /^feedbackcomments$/,
    ].map((pattern) => columnOf(header, pattern));
    return { id: identifier, name, grade, maximum, comment };
  }
  // In other languages, go by Moodle's fixed order.
  const id = header.findIndex((cell) => cell.trim());
  const comment = header[modified + 1]?.trim() ? modified + 1 : -1;
  return { id, name: id + 1, grade, maximum: grade + 1, comment };
}

export const gradebook: Format = {
  isHeader: (cells) => landmarks(cells) !== undefined,

  gradeColumns({ header, rows }) {
    const { grade, maximum } = columns(header);
    return [{ index: grade, maximum: rows.flatMap(({ cells }) => valuesAt(cells, maximum))[0] }];
  },

  people({ header, rows }) {
    const { id, name } = columns(header);
    const aliases = [/e?mail|courriel|correo/, /^username$/, /^idnumber$/].map((pattern) =>
      columnOf(header, pattern),
    );
    const group = columnOf(header, /^(groupe?|grupp?[eo]?|groep)$/);
    const canChange = columnOf(header, /^gradecanbechanged$/);
    return rows.map((row) => ({
      ...row,
      id: /\d+$/.exec(row.cells[id].trim())?.[0] ?? "",
      aliases: valuesAt(row.cells, ...aliases),
      name: valuesAt(row.cells, name)[0],
      group: valuesAt(row.cells, group)[0],
      isLocked: /^\s*no\s*$/i.test(row.cells[canChange] ?? ""),
    }));
  },

  upload({ header }, column) {
    const commentColumn = columns(header).comment;
    return {
      top: [header],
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
