// What the page tells the player about captures. The student's code decides what really happens.
import type { Square } from "../../kit/shell/game";
import { findJMan, targets, type Hue, type Snapshot } from "./snapshot";

/** The capture cycle, as the legend shows it. */
export const PREY = new Map<Hue, Hue>([
  // #variant captures
  ["green", "red"],
  ["red", "yellow"],
  ["yellow", "green"],
  // #when backward
  // ["red", "green"],
  // ["yellow", "red"],
  // ["green", "yellow"],
  // #end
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
      // #variant edges
      const beside = { x: from.x + offset, y: from.y };
      const aboveOrBelow = { x: from.x, y: from.y + offset };
      for (const to of [beside, aboveOrBelow]) {
        const inside = to.x >= 0 && to.x < width && to.y >= 0 && to.y < height;
        if (inside && !blocks.has(key(to))) area.set(key(to), to);
      }
      // #when wrap
      // const beside = { x: (from.x + offset + width) % width, y: from.y };
      // const aboveOrBelow = { x: from.x, y: (from.y + offset + height) % height };
      // for (const to of [beside, aboveOrBelow]) {
      //   if (!blocks.has(key(to))) area.set(key(to), to);
      // }
      // #end
    }
  }
  return new Set(area.keys());
}

/** Tells whether pieces are left, yet it is certain that none can ever be captured. */
export function isStuck(board: Snapshot): boolean {
  const jman = findJMan(board.figures);
  const left = targets(board.figures);
  if (!jman || left.length === 0) return false;
  const area = areaAround(jman, board);
  return !left.some((piece) => {
    // A pillar within reach can turn any color.
    if (piece.kind === "pillar") return area.has(key(piece));
    if (piece.kind !== "walker") return true;
    // #variant walkerSteps
    return area.has(key(piece)) && piece.hue === PREY.get(jman.hue);
    // #when diagonal
    // // A walker can slip through a wall.
    // return piece.hue === PREY.get(jman.hue);
    // #end
  });
}
