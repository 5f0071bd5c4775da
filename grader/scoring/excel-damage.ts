// What Excel does to an id that looks like a number or a date.

/** 1.23E+11 for a long number, 48,213 or 48213.0, and 12-Mar for mar12. */
const DAMAGED = /^(\d([.,]\d+)?e\+\d+|\d+([.,]\d+)+|\d+-[a-z]{3}|[a-z]{3}-\d\d|\d+\/\d+\/\d+)$/i;

export const isExcelDamage = (text: string): boolean => DAMAGED.test(text);

/** Whether Excel may have made `text` of `id`, by dropping zeros, rounding, or reading a date. */
export function mayComeFrom(text: string, id: string): boolean {
  const rounded = /^\d(?:[.,](\d+))?e\+\d+$/i.exec(text);
  if (rounded) {
    const digits = Math.min(rounded[1]?.length ?? 0, 20);
    return Number(Number(id).toExponential(digits)) === Number(text.replace(",", "."));
  }
  const partsOf = (some: string): string =>
    (some.toLowerCase().match(/[a-z]+|[1-9]\d*/g) ?? []).sort().join();
  const bare = text.replace(/[.,]0{1,2}$|[.,](?=\d{3})/g, "");
  return (/^\d+$/.test(text) || isExcelDamage(text)) && partsOf(bare) === partsOf(id);
}
