// Jest's `.each`: one test or block for each row of a table.

export type Body = (...args: unknown[]) => unknown;
export type Declare = (title: unknown, body?: Body) => void;

function shown(value: unknown, isQuoted = false): string {
  try {
    const isJson = Object(value) === value || (isQuoted && typeof value === "string");
    return isJson ? JSON.stringify(value) : String(value);
  } catch {
    return "[object]";
  }
}

function titleOf(template: string, row: unknown[], index: number): string {
  const values = [...row];
  return template.replace(/%[sdifjoOp#$%]|\$[\w.]+/g, (mark) => {
    const fixed = { "%%": "%", "%#": `${index}`, "%$": `${index + 1}` }[mark];
    if (fixed !== undefined) return fixed;
    if (mark[0] === "%") return values.length > 0 ? shown(values.shift(), /[jp]/.test(mark)) : mark;
    const [first, ...rest] = mark.slice(1).split(".");
    if (!(first in Object(row[0]))) return mark;
    return shown([first, ...rest].reduce((value, key) => Object(value)[key], row[0]));
  });
}

/** The arguments for each row of an array, or of a table in backticks. */
function rowsOf(table: unknown[], cells: unknown[]): unknown[][] {
  if (!("raw" in table)) return table.every(Array.isArray) ? table : table.map((value) => [value]);
  const names = String(table[0]).replace(/\s/g, "").split("|");
  return Array.from({ length: cells.length / names.length }, (_, row) => [
    Object.fromEntries(names.map((name, column) => [name, cells[row * names.length + column]])),
  ]);
}

export function withEach(declare: Declare): Declare {
  const each =
    (table: unknown[], ...cells: unknown[]) =>
    (title: string, body: Body) =>
      rowsOf(table, cells).forEach((row, index) =>
        declare(
          titleOf(title, row, index),
          // One more parameter is `done`.
          body.length > row.length ? (done) => body(...row, done) : () => body(...row),
        ),
      );
  return Object.assign(declare, { each });
}
