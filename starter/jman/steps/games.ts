// Ways to set up a game. Your own tests may use them too.
import { JManGUI } from "../src/JManGUI";
import type { Piece, PieceType } from "../src/Piece";
import { KINDS, NEW_KINDS, SCATTERED } from "../view/kinds";

/** The kinds of piece whose classes you write, each with the value of its constant in Piece. */
export const NEW_PIECES = NEW_KINDS.map((kind) => ({
  kind: kind.name,
  type: KINDS.indexOf(kind) as PieceType,
  isColored: kind.isColored,
}));

/** A game with J*Man at (0, 0) and no other piece. */
export function emptyGame(width: number, height: number): JManGUI {
  return new JManGUI(width, height, ...SCATTERED.map(() => 0));
}

/** The piece on a square. The test fails if there is none. */
export function pieceOn(gui: JManGUI, x: number, y: number): Piece {
  const piece = gui.pieceAt(x, y);
  if (piece === null) {
    throw new Error(`There should be a piece on (${x}, ${y}), but that square is empty.`);
  }
  return piece;
}

/** Makes a piece with putNew, and returns it. */
export function put(gui: JManGUI, type: PieceType, x: number, y: number): Piece {
  gui.putNew(type, x, y);
  return pieceOn(gui, x, y);
}

/** Lets this piece act, and no other. */
export function giveTurn(gui: JManGUI, piece: Piece): void {
  piece.act(gui);
  piece.setActed(false);
}
