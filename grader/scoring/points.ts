// Adds, reads and scales points, which are kept to hundredths.
import { parseNumber } from "../files/number";

const MAX_POINTS = 1_000_000;

/** Adds points. */
export function total(points: number[]): number {
  return Math.round(points.reduce((sum, some) => sum + some, 0) * 100) / 100;
}

/** Typed points, of either sign. A third decimal is refused, so that 1,250 is never guessed at. */
export function parsePoints(text: string): number | undefined {
  const points = /[.,]\d{3}/.test(text) ? undefined : parseNumber(text);
  if (points === undefined || text.includes("%") || Math.abs(points) > MAX_POINTS) return undefined;
  return total([points]) === points ? points : undefined;
}

/** The same proportions, adding up to exactly `sum`. Spare hundredths go to the largest remainders. */
export function scaled(points: number[], sum: number): number[] {
  if (sum === 0) return points.map(() => 0);
  const [whole, target] = [total(points), sum].map((some) => Math.round(some * 100));
  const parts = points.map((some) => {
    const product = Math.round(some * 100) * target;
    return { hundredths: Math.floor(product / whole), remainder: product % whole };
  });
  const spare = target - total(parts.map(({ hundredths }) => hundredths));
  const neediest = [...parts].sort((a, b) => b.remainder - a.remainder);
  for (const part of neediest.slice(0, spare)) part.hundredths++;
  return parts.map(({ hundredths }) => hundredths / 100);
}

/** A share of a check's points, rounded up, so that giving it back restores full marks. */
export function stakeOf(share: number, maxPoints: number): number {
  return Math.max(0, Math.ceil(share * maxPoints * 100 - 1e-6) / 100);
}
