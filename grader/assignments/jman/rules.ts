// What the rules allow in one turn. It runs on the host only, never beside student code.
import { at, COLORS, moved, plus, put, STEPS, type Square } from "./boards";
import type { Board, Direction } from "./scene";

/** The color that each color captures. */
export const PREY: Record<string, string> = { g: "r", r: "y", y: "g" };

/** Every board to which the turn of the piece on a square may lead. */
export function lawfulBoards(board: Board, square: Square, press: Direction): Board[] {
  const [kind, color] = at(board, square) ?? ".";
  if (kind === "J") {
    const target = plus(square, STEPS[press]);
    const [other, otherColor] = at(board, target) ?? "B";
    if (other === ".") return [moved(board, square, target)];
    if (otherColor !== PREY[color]) return [board];
    return [put(put(board, square, "."), target, `J${otherColor}`)];
  }
  if (kind === "W") {
    const targets = Object.values(STEPS).map((step) => plus(square, step));
    const free = targets.filter((target) => at(board, target) === ".");
    return [board, ...free.map((target) => moved(board, square, target))];
  }
  if (kind !== "P") return [board];
  return [board, ...Object.keys(COLORS).map((next) => put(board, square, `P${next}`))];
}
