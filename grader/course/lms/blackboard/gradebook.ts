import { htmlComment } from "../comments";
import { columnOf, type Format, range, valuesAt } from "../format";
import { keyOf } from "../names";

/** Such as "Homework 2 [Total Pts: 100 Score] |1344236". The brackets may be translated. */
const GRADE_HEADER = /^(?<title>.*?)\s*(?:\[(?<points>[^[\]]*)\])?\s*\|\s*\d+\s*$/s;
const CALCULATED = /^((weighted )?total|overall grade)$/i;
const FEEDBACK = ["Grading Notes", "Notes Format", "Feedback to Learner", "Feedback Format"];

const firstGradeIn = (header: string[]): number =>
  header.findIndex((cell) => GRADE_HEADER.test(cell));

export const gradebook: Format = {
  delimiters: [",", "\t"],
  quoteAll: true,

  isHeader: (cells) =>
    cells.length > 1 && (firstGradeIn(cells) >= 0 || columnOf(cells, /^username$/) >= 0),

  gradeColumns: ({ header }) =>
    header.flatMap((cell, index) => {
      const { title, points = "" } = GRADE_HEADER.exec(cell.trim())?.groups ?? {};
      if (!title || CALCULATED.test(title) || /up to/i.test(points)) return [];
      const withoutThousands = points.replace(/(?<=\d)[.,\s](?=\d{3}(?!\d))/g, "");
      const display = /\d\s+(percentage|letter|text|complete.*)$/i.exec(points)?.[1];
      const warning =
        display &&
        `The column "${title}" has the display type ${display}, and the upload holds points. ` +
          "Set its primary display to Score before you upload, or Blackboard may misread them.";
      return [{ index, title, warning, maximum: /\d[\d.,]*/.exec(withoutThousands)?.[0] }];
    }),

  people({ header, rows }, named) {
    const identity = range(0, firstGradeIn(header));
    // In another language, usernames are usually in the third column, after the two names. An
    // earlier column wins if it has more of the download's logins.
    const logins = new Set(named.map(keyOf));
    const matches = (index: number): number =>
      rows.filter(({ cells }) => logins.has(keyOf(cells[index]))).length;
    const usual = Math.min(2, identity.length - 1);
    const likeliest = identity.reduce(
      (best, index) => (index < usual && matches(index) > matches(best) ? index : best),
      usual,
    );
    const isEnglish = columnOf(header, /^username$/) >= 0;
    const [id, studentId, first, last] = isEnglish
      ? [/^username$/, /^studentid$/, /^firstname$/, /^lastname$/].map((name) =>
          columnOf(header, name),
        )
      : [likeliest, identity[likeliest + 1] ?? -1, likeliest - 1, likeliest - 2];
    return rows.map((row) => ({
      ...row,
      id: valuesAt(row.cells, id).join(),
      aliases: valuesAt(row.cells, studentId),
      name: valuesAt(row.cells, first, last).join(" "),
    }));
  },

  upload({ header }, column) {
    const firstGrade = firstGradeIn(header);
    const id = columnOf(header, /^username$/);
    const identity = (cells: string[]): string[] =>
      cells.filter((_, index) => index < firstGrade || index === id);
    // An export with comments has them right after the grade. Copy them, as a blank could erase
    // them.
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
