import { htmlComment } from "../comments";
import { columnOf, type Format, valuesAt } from "../format";

/** Such as "Homework 2 [Total Pts: 100 Score] |1344236". The brackets may be translated. */
const GRADE_HEADER = /^(?<title>.*?)\s*(?:\[(?<points>[^[\]]*)\])?\s*\|\s*\d+\s*$/s;
const CALCULATED = /^((weighted )?total|overall grade)$/i;
const FEEDBACK = ["Grading Notes", "Notes Format", "Feedback to Learner", "Feedback Format"];

export const gradebook: Format = {
  delimiters: [",", "\t"],
  quoteAll: true,

  isHeader: (cells) => columnOf(cells, /^username$/) >= 0 && cells.length > 1,

  gradeColumns: ({ header }) =>
    header.flatMap((cell, index) => {
      const { title, points = "" } = GRADE_HEADER.exec(cell.trim())?.groups ?? {};
      if (!title || CALCULATED.test(title) || /up to/i.test(points)) return [];
      const withoutThousands = points.replace(/(?<=\d)[.,\s](?=\d{3}(?!\d))/g, "");
      return [{ index, title, maximum: /\d[\d.,]*/.exec(withoutThousands)?.[0] }];
    }),

  people({ header, rows }) {
    const [id, studentId, first, last] = [
      /^username$/,
      /^studentid$/,
      /^firstname$/,
      /^lastname$/,
    ].map((name) => columnOf(header, name));
    return rows.map((row) => ({
      ...row,
      id: row.cells[id].trim(),
      aliases: valuesAt(row.cells, studentId),
      name: valuesAt(row.cells, first, last).join(" "),
    }));
  },

  upload({ header }, column) {
    const firstGrade = header.findIndex((cell) => GRADE_HEADER.test(cell));
    const id = columnOf(header, /^username$/);
    const identity = (cells: string[]): string[] =>
      cells.filter((_, index) => index < firstGrade || index === id);
    // An export with comments has them right after their grade. A blank could erase them.
    const hasFeedback = columnOf(header, /^(grading|marking)notes$/) === column + 1;
    const feedback = (cells: string[]): string[] =>
      FEEDBACK.map((_, index) => (hasFeedback && cells[column + 1 + index]) || "");
    const names = feedback(header).map((name, index) => name || FEEDBACK[index]);
    return {
      top: [[...identity(header), header[column], ...names]],
      row(cells, grade, comment) {
        const [notes, notesFormat, oldText, oldFormat] = feedback(cells);
        const html = htmlComment(comment);
        const toLearner = html ? [html, "HTML"] : [oldText, oldFormat || "HTML"];
        return [...identity(cells), grade, notes, notesFormat || "SMART_TEXT", ...toLearner];
      },
    };
  },
};
