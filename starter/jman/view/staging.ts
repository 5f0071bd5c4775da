// Sets a case up on the student's own classes, and performs its steps. The grader runs this very
// file, so a replay shows what was graded. Its loops are plain, as it is run thousands of times.
import type * as Student from "./student";
import type { Color, Direction, JManGUI, Piece } from "./student";

export type Classes = Pick<typeof Student, "JManGUI" | "JMan" | "Piece">;
type PieceType = ReturnType<Piece["getType"]>;

export interface Placement {
  x: number;
  y: number;
  type: PieceType;
  color: Color;
}

export interface Plan {
  width: number;
  height: number;
  pieces: Placement[];
}

export type Step =
  /** The actor alone takes its turn. J*Man needs the direction. */
  | { turn: true; direction?: `${Direction}` }
  /** The actor is put back on its first square. */
  | { back: true }
  /** A button is pressed, and every piece takes its turn. */
  | { press: `${Direction}` }
  | { putNew: [type: number, x: number, y: number] };

/** Hears of a fault that the set-up works around: putNew made nothing or threw, or a getter is off. */
export type Report = (
  wanted: Placement,
  fault: "nothing" | "threw" | "type" | "color",
  thrown?: unknown,
) => void;

/** The letters of the kinds, in the order of Piece's constants, and of the colors. */
export const KIND_LETTERS = "BJWP";
export const COLOR_LETTERS: Record<string, string> = {
  r: "red",
  g: "green",
  y: "yellow",
  "": "white",
};
export const JMAN = KIND_LETTERS.indexOf("J");

export function doNothing(): void {}

/** Gives an object a method that even a field of the same name cannot replace. */
export function pin(object: object, name: string, method: (...args: never[]) => unknown): void {
  Object.defineProperty(object, name, { get: () => method, set: doNothing, configurable: true });
}

/** Reads a board such as "Jg Wr . / . B .", with single spaces. */
export function planOf(board: string): Plan {
  const rows = board.split(" / ");
  const plan: Plan = { width: 0, height: rows.length, pieces: [] };
  for (let y = 0; y < rows.length; y++) {
    const codes = rows[y].split(" ");
    plan.width = codes.length;
    for (let x = 0; x < codes.length; x++) {
      if (codes[x] === ".") continue;
      const type = KIND_LETTERS.indexOf(codes[x][0]) as PieceType;
      plan.pieces.push({ x, y, type, color: COLOR_LETTERS[codes[x][1] ?? ""] as Color });
    }
  }
  return plan;
}

/** A game with nothing on its board: the constructor's own call of putNew is held back. */
export function emptyGame({ JManGUI }: Classes, width: number, height: number): JManGUI {
  const { prototype } = JManGUI;
  const { putNew } = prototype;
  prototype.putNew = doNothing;
  try {
    return new JManGUI(width, height, 0, 0, 0);
  } finally {
    prototype.putNew = putNew;
  }
}

/** A piece that does nothing, built on the student's Piece. */
export function idlePiece({ Piece }: Classes, { type, x, y, color }: Placement): Piece {
  const piece: Piece = Reflect.construct(Piece, [type, x, y, color]);
  pin(piece, "act", doNothing);
  return piece;
}

/** Takes a new piece off the wrong square. */
function takeMisplaced(gui: JManGUI, placed: Piece[]): Piece | null {
  for (const column of gui["board"]) {
    const row = column.findIndex((piece) => piece && !placed.includes(piece));
    if (row >= 0) return column.splice(row, 1, null)[0];
  }
  return null;
}

function repair(code: Classes, piece: Piece, wanted: Placement, report: Report): void {
  const { x, y, type, color } = wanted;
  if (piece.getType() !== type) {
    report(wanted, "type");
    pin(piece, "getType", () => type);
  }
  if (piece.getX() !== x) piece.setX(x);
  if (piece.getY() !== y) piece.setY(y);
  if (piece.getColor() === color) return;
  piece.setColor(color);
  // A class may guard its color by overriding the setter.
  if (piece.getColor() !== color) code.Piece.prototype.setColor.call(piece, color);
  if (piece.getColor() !== color) report(wanted, "color");
}

/**
 * Builds a board out of the student's pieces. A fault in making a piece has its own feedback, so
 * here it is repaired, and any piece but the `actor`, the one under test, is replaced if need be.
 */
export function setUp(
  code: Classes,
  plan: Plan,
  actor?: Placement,
  report: Report = doNothing,
): JManGUI {
  const gui = emptyGame(code, plan.width, plan.height);
  const placed: Piece[] = [];
  for (let index = 0; index < plan.pieces.length; index++) {
    const wanted = plan.pieces[index];
    const { x, y, type } = wanted;
    const isNeeded = wanted === actor && type !== JMAN;
    let piece: Piece | null = null;
    try {
      gui.putNew(type, x, y);
      piece = gui["board"][x][y] ?? takeMisplaced(gui, placed);
      if (!piece) report(wanted, "nothing");
    } catch (thrown) {
      if (isNeeded) throw thrown;
      report(wanted, "threw", thrown);
    }
    if (!piece && isNeeded) throw "putNew creates no such piece";
    piece ??= wanted === actor ? new code.JMan(x, y, wanted.color) : idlePiece(code, wanted);
    gui["board"][x][y] = placed[index] = piece;
    if (type === JMAN) gui["jman"] = piece as Student.JMan;
    repair(code, piece, wanted, report);
  }
  return gui;
}

/**
 * Performs one step.
 * @param start - where `actor` was placed
 * @param call - makes the step's main call
 */
export function perform(
  gui: JManGUI,
  actor: Piece,
  start: Placement,
  step: Step,
  call: (method: () => void) => void,
): void {
  if ("turn" in step) {
    if (step.direction) {
      // The game hears of the direction, but plays no round.
      gui.act = doNothing;
      gui.actionPerformed(step.direction as Direction);
      Reflect.deleteProperty(gui, "act");
    }
    // An `act` that is missing fails as it would in a game.
    call(typeof actor.act === "function" ? actor.act.bind(actor, gui) : () => actor.act(gui));
    actor.setActed(true);
    actor.setActed(false);
  } else if ("press" in step) {
    call(gui.actionPerformed.bind(gui, step.press as Direction));
  } else if ("putNew" in step) {
    call(gui.putNew.bind(gui, step.putNew[0] as PieceType, step.putNew[1], step.putNew[2]));
  } else if (gui.pieceAt(start.x, start.y) !== actor) {
    call(gui.move.bind(gui, actor.getX(), actor.getY(), start.x, start.y));
  }
}
