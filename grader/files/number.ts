/**
 * A number as a spreadsheet writes it: "87.5", "87,5", "+2", "− 1", "1,000.50", "1.0E+02".
 * A lone point or comma is the decimal mark. Undefined for anything else, blanks included.
 */
export function parseNumber(text: string): number | undefined {
  const plain = text
    .trim()
    .replace(/^[\u2212\u2013]/, "-")
    .replace(/^([+-])\s+/, "$1")
    .replace(/(?<=\d)\s(?=\d{3}(?!\d))/g, "");
  const thousandsMark = /^[+-]?\d{1,3}([.,])\d{3}(?:\1\d{3})*(?!\1)[.,]\d+$/.exec(plain)?.[1];
  const digits = (thousandsMark ? plain.replaceAll(thousandsMark, "") : plain).replace(",", ".");
  return /^[+-]?(\d+\.?\d*|\.\d+)(e[+-]\d\d)?$/i.test(digits) ? Number(digits) : undefined;
}
