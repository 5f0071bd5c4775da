// The games of the check game.playable. The grader and your own commands both run this file.
import { seededRandom } from "../../kit/shell/random";
import type { Square } from "../../kit/shell/game";
import { SCATTERED } from "./kinds";
import type * as Student from "./student";

export type Classes = Pick<typeof Student, "JManGUI" | "Direction">;

const SEEDS = ["1", "2"];
const UP = { name: "Up", x: 0, y: -1 } as const;
const DOWN = { name: "Down", x: 0, y: 1 } as const;
const LEFT = { name: "Left", x: -1, y: 0 } as const;
const RIGHT = { name: "Right", x: 1, y: 0 } as const;
/** A turn around the corner, into both of its edges, and out onto the board. */
const OPENING = [RIGHT, DOWN, LEFT, UP, UP, LEFT, RIGHT, RIGHT, DOWN, DOWN];
const PRESSES = [...OPENING, RIGHT, DOWN, RIGHT, DOWN, DOWN, LEFT, DOWN, RIGHT, RIGHT, UP];

/** Calls the getters that the page calls to draw the board, and finds J*Man on it. */
function look(gui: Student.JManGUI, jman: Student.Piece): Square | undefined {
  const [width, height] = [gui.getWidth(), gui.getHeight()];
  let found: Square | undefined;
  for (let x = 0; x < width; x++) {
    for (let y = 0; y < height; y++) {
      const piece = gui.pieceAt(x, y);
      if (!piece) continue;
      piece.getType();
      piece.getColor();
      piece.getX();
      piece.getY();
      if (piece === jman) found = { x, y };
    }
  }
  return found;
}

/** J*Man's square on the board, whatever his getters say. */
function squareOf(gui: Student.JManGUI, jman: Student.Piece, last: Square): Square | undefined {
  const own = { x: jman.getX(), y: jman.getY() };
  if (gui.pieceAt(own.x, own.y) === jman) return own;
  return gui.pieceAt(last.x, last.y) === jman ? last : look(gui, jman);
}

/**
 * Plays a few standard games, and says why they cannot be played. Any move counts, right or wrong.
 * Throws whatever the student's code throws.
 * @param drawFrom - makes `Math.random` take its numbers from the given source
 * @param beforeRound - lets the grader time each round apart
 */
export function whyUnplayable(
  { JManGUI, Direction }: Classes,
  drawFrom: (random: () => number) => void,
  beforeRound?: () => void,
): string | undefined {
  // The last round in which, in any game, he moved, and in which his way was free.
  let lastMove = 0;
  let lastChance = 0;
  for (const seed of SEEDS) {
    drawFrom(seededRandom(seed));
    const gui = new JManGUI(20, 20, ...SCATTERED.map(({ count }) => count));
    // He gets his turns whether or not putNew has recorded him.
    const jman = gui.pieceAt(0, 0) ?? gui.getJMan();
    let at = jman && squareOf(gui, jman, { x: 0, y: 0 });
    if (!jman || !at) return "A new game has no J*Man: putNew has to put him on the board.";
    for (let round = 1; at && round <= PRESSES.length; round++) {
      beforeRound?.();
      const from: Square = at;
      const press = PRESSES[round - 1];
      if (gui.isEmpty(from.x + press.x, from.y + press.y)) lastChance = Math.max(lastChance, round);
      gui.actionPerformed(Direction[press.name]);
      at = squareOf(gui, jman, from);
      if (at && (at.x !== from.x || at.y !== from.y)) lastMove = Math.max(lastMove, round);
    }
    look(gui, jman);
  }
  // A J*Man who is walled in had no chance to move.
  if (lastMove > OPENING.length || lastMove >= lastChance) return undefined;
  return lastMove === 0
    ? "J*Man never leaves his square on the board, whichever button is pressed."
    : `J*Man moves no more after round ${lastMove}, although his way is free.`;
}
