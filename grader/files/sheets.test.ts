import { parseNumber } from "./number";
import { readSheet } from "./sheet";
import { readText } from "./text";
import { save } from "../tests/support/gradebooks";

const read = (content) => readSheet(save(content), (cells) => cells.includes("id"));

test("numbers are read as spreadsheets write them", () => {
  const numbers = ["87,5", " +2 ", "− 1.5", ".5", "1,000.50", "1.000,50", "1\u00a0000"];
  expect(numbers.map(parseNumber)).toEqual([87.5, 2, -1.5, 0.5, 1000.5, 1000.5, 1000]);
  expect(parseNumber("1,00E+02")).toBe(100);
  for (const text of ["", "-", "1 2", "1,2,3", "5%", "0x10"]) {
    expect(parseNumber(text)).toBeUndefined();
  }
});

test("rows know their lines, past titles, blanks and cells of several lines", () => {
  expect(read('sep=|\r\nTitle\r\nid|note\r\n\r\na|"x\r\ny"\r\n|\r\nb\r\n').rows).toEqual([
    { line: 5, cells: ["a", "x\ny"] },
    { line: 8, cells: ["b", ""] },
  ]);
});

test.each([
  ["", /is empty/],
  ["id,points\na,1,5\n", /line 2: the row has 3 cells/],
  ['id,note\na,b\nc,"d\n', /line 3: a double quote/],
  ["PK\x03\x04", /Excel workbook.*CSV UTF-8/],
])("%j is refused with its cause", (content, message) => {
  expect(() => read(content)).toThrow(message);
});

test("the fences of a table pasted from Markdown are no rows", () => {
  expect(read("```csv\nid,note\na,b\n```\n").rows).toEqual([{ line: 3, cells: ["a", "b"] }]);
});

test("a missing file is named", () => {
  expect(() => readText("missing.csv")).toThrow("There is no file missing.csv");
});

test("an accent far into a long Windows-1252 file is read", () => {
  const bytes = Buffer.from(`${"id,name\n".repeat(100_000)}7,Zoë Müller\n`, "latin1");
  expect(readText(save(bytes)).text.slice(-13)).toBe("7,Zoë Müller\n");
});
