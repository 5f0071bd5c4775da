// The student's classes, and their boards as text.
import {
  COLOR_LETTERS,
  KIND_LETTERS,
  planOf,
  type Classes,
  type Plan,
} from "../../../../starter/jman/view/staging";
import type { JManGUI } from "../../../../starter/jman/view/student";
import { loadClass } from "../../../judging/sandbox/guest/modules";
import type { Board } from "../scene";

/** Each is loaded when it is used, so that a broken file costs only the checks that need it. */
export const code: Classes = {
  get JManGUI() {
    return loadClass<Classes["JManGUI"]>("JManGUI");
  },
  get JMan() {
    return loadClass<Classes["JMan"]>("JMan");
  },
  get Piece() {
    return loadClass<Classes["Piece"]>("Piece");
  },
};

const plans = new Map<Board, Plan>();

/** A board is set up many times, and parsed once. */
export function planFor(board: Board): Plan {
  if (!plans.has(board)) plans.set(board, planOf(board));
  return plans.get(board) as Plan;
}

/** The code of each type in each color, with the space before it. */
const CODES = [...KIND_LETTERS].map((kind) =>
  Object.fromEntries(
    Object.entries(COLOR_LETTERS).map(([letter, color]) => [color, ` ${kind}${letter}`]),
  ),
);

function oddCode(type: unknown, color: string): string {
  const letter = Object.keys(COLOR_LETTERS).find((letter) => COLOR_LETTERS[letter] === color);
  return ` ${(typeof type === "number" && KIND_LETTERS[type]) || "?"}${letter ?? "?"}`;
}

/** The board as the page would draw it. It is read after every turn, so it makes few calls. */
export function read(gui: JManGUI, { width, height }: Plan): Board {
  const columns = gui["board"];
  let board = "";
  for (let y = 0; y < height; y++) {
    if (y > 0) board += " /";
    for (let x = 0; x < width; x++) {
      const piece = columns[x][y];
      if (!piece) board += " .";
      else if (typeof piece.getType !== "function") board += " ?";
      else {
        const type = piece.getType();
        const color = piece.getColor();
        board += (typeof type === "number" && CODES[type]?.[color]) || oddCode(type, color);
        if (piece.getX() !== x || piece.getY() !== y) board += "!";
      }
    }
  }
  return board.slice(1);
}
