import { plainComment } from "../comments";
import { columnOf, type Format, valuesAt } from "../format";

const NAME = /^(full|first|last)?name$/;
const NOT_A_PROBLEM = /^(netid|adjustment|total|(add)?comments|)$/;

const is = (cell: string, name: RegExp): boolean => columnOf([cell], name) === 0;

export const gradebook: Format = {
  delimiters: [","],

  isHeader: (cells) => columnOf(cells, /^netid$/) >= 0,

  gradeColumns({ header }) {
    const grade = columnOf(header, /^grade$/);
    if (grade >= 0) return [{ index: grade }];
    const problems = header.flatMap((cell, index) =>
      is(cell, NOT_A_PROBLEM) || is(cell, NAME) ? [] : [{ index, title: cell.trim() }],
    );
    const total = columnOf(header, /^total$/);
    return problems.length === 0 && total >= 0 ? [{ index: total }] : problems;
  },

  people({ header, rows }) {
    const id = columnOf(header, /^netid$/);
    const names = [...header.keys()].filter((index) => is(header[index], NAME));
    return rows.map((row) => ({
      ...row,
      id: row.cells[id].trim(),
      aliases: [],
      name: valuesAt(row.cells, ...names).join(" "),
    }));
  },

  upload({ header }, column) {
    const isIdentity = header.map((cell) => is(cell, /^netid$/) || is(cell, NAME));
    const identity = (cells: string[]): string[] => cells.filter((_, index) => isIdentity[index]);
    const comments = header[columnOf(header, /^addcomments$/)] ?? "Add Comments";
    return {
      top: [[...identity(header), header[column], comments]],
      row: (cells, grade, comment) => [...identity(cells), grade, plainComment(comment)],
    };
  },
};
