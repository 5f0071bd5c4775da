// What the page tells the player about captures. The student's code decides what really happens.
import type { Square } from "../../kit/shell/game";
import { findJMan, targets, type Hue, type Snapshot } from "./snapshot";

/** The capture cycle, as the legend shows it. */
export const PREY = new Map<Hue, Hue>([
  ["green", "red"],
  ["red", "yellow"],
  ["yellow", "green"],
]);

function key({ x, y }: Square): string {
  return `${x},${y}`;
}

/** The keys of the squares that can be reached from `start` without crossing a block. */
function areaAround(start: Square, { width, height, figures }: Snapshot): Set<string> {
  const blocks = new Set(figures.filter(({ kind }) => kind === "block").map(key));
  const area = new Map([[key(start), start]]);
  for (const from of area.values()) {
    for (const offset of [-1, 1]) {
      const beside = { x: from.x + offset, y: from.y };
      const aboveOrBelow = { x: from.x, y: from.y + offset };
      for (const to of [beside, aboveOrBelow]) {
        const inside = to.x >= 0 && to.x < width && to.y >= 0 && to.y < height;
        if (inside && !blocks.has(key(to))) area.set(key(to), to);
      }
    }
  }
  return new Set(area.keys());
}

/**
 * Tells whether pieces are left, yet it is certain that none can ever be captured. A pillar within
 * reach always leaves hope, since it can turn any color.
 */
export function isStuck(board: Snapshot): boolean {
  const jman = findJMan(board.figures);
  const left = targets(board.figures);
  if (!jman || left.length === 0) return false;
  const area = areaAround(jman, board);
  return !left.some(
    (piece) =>
      area.has(key(piece)) && (piece.kind === "pillar" || piece.hue === PREY.get(jman.hue)),
  );
}
