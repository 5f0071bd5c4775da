import { plainComment } from "../comments";
import { columnOf, type Format, isNamed, valuesAt } from "../format";

const NAME = /^(full|first|last)?name$/;
const NOT_A_PROBLEM = /^(netid|adjustment|total|(add)?comments|)$/;

export const gradebook: Format = {
  delimiters: [","],

  isHeader: (cells) => columnOf(cells, /^netid$/) >= 0,

  gradeColumns({ header }) {
    const grade = columnOf(header, /^grade$/);
    if (grade >= 0) return [{ index: grade }];
    const problems = header.flatMap((cell, index) =>
      isNamed(cell, NOT_A_PROBLEM) || isNamed(cell, NAME) ? [] : [{ index, title: cell.trim() }],
    );
    const total = columnOf(header, /^total$/);
    return problems.length === 0 && total >= 0 ? [{ index: total }] : problems;
  },

  people({ header, rows }) {
    const id = columnOf(header, /^netid$/);
    const names = [...header.keys()].filter((index) => isNamed(header[index], NAME));
    return rows.map((row) => ({
      ...row,
      id: row.cells[id].trim(),
      aliases: [],
      name: valuesAt(row.cells, ...names).join(" "),
    }));
  },

  upload({ header }, column) {
    const isIdentity = header.map((cell) => isNamed(cell, /^netid$/) || isNamed(cell, NAME));
    const identity = (cells: string[]): string[] => cells.filter((_, index) => isIdentity[index]);
    const comments = header[columnOf(header, /^addcomments$/)] ?? "Add Comments";
    return {
      top: [[...identity(header), header[column], comments]],
      row: (cells, grade, comment) => [...identity(cells), grade, plainComment(comment)],
    };
  },
};
