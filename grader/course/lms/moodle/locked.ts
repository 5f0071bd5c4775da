import { groupBy } from "../../../model/collections";
import { keyOf } from "../names";

const NO = `no nein non não nee nej nei ei nie ne nē nem nu ez hayır tidak hindi không
  нет ні не όχι لا خیر לא नहीं ไม่ ไม่ใช่ いいえ 否 아니오 아니요`.split(/\s+/);

/**
 * The cell that means "No" under "Grade can be changed". In a language that is not listed, it is
 * the rarer of two answers.
 */
export function lockedAnswer(cells: string[]): string | undefined {
  const answers = groupBy(cells.filter(Boolean), (cell) => cell).sort(
    (a, b) => a.length - b.length,
  );
  const known = answers.find(([cell]) => NO.includes(keyOf(cell)));
  return (known ?? (answers.length === 2 ? answers[0] : undefined))?.[0];
}
