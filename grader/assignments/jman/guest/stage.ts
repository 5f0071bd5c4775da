// Sets boards up and reads them back, through the API that the assignment fixes.
import { loadClass } from "../../../sandbox/guest/modules";
import type { Board } from "../scene";
import { pin } from "./stand-ins";

export interface Piece {
  getType(): number;
  getX(): number;
  getY(): number;
  getColor(): string;
  setX(x: number): void;
  setY(y: number): void;
  setColor(color: string): void;
  setActed(acted: boolean): void;
  act(gui: Gui): void;
}

export interface Gui {
  board: (Piece | null)[][];
  jman: Piece | null;
  act?: () => void;
  putNew(type: number, x: number, y: number): void;
  pieceAt(x: number, y: number): Piece | null;
  move(fromX: number, fromY: number, toX: number, toY: number): void;
  actionPerformed(direction: string): void;
}

type Class<Instance> = (new (...args: unknown[]) => Instance) & { prototype: Instance };

const KINDS = "BJWP";
const JMAN = KINDS.indexOf("J");
const COLORS: Record<string, string> = { r: "red", g: "green", y: "yellow", "": "white" };
const LETTERS = new Map(Object.entries(COLORS).map(([letter, color]) => [color, letter]));

interface Plan {
  width: number;
  height: number;
  pieces: { x: number; y: number; type: number; color: string }[];
}

const plans = new Map<Board, Plan>();

export function planOf(board: Board): Plan {
  let plan = plans.get(board);
  if (plan === undefined) {
    const rows = board.split("/").map((row) => row.trim().split(/\s+/));
    const pieces = rows
      .flatMap((row, y) =>
        row.map((code, x) => ({
          x,
          y,
          type: KINDS.indexOf(code[0]),
          color: COLORS[code.slice(1)],
        })),
      )
      .filter(({ type }) => type >= 0);
    plans.set(board, (plan = { width: rows[0].length, height: rows.length, pieces }));
  }
  return plan;
}

/** A game with nothing on its board: the constructor's own call of putNew is held back. */
export function emptyGame(width: number, height: number): Gui {
  const JManGUI = loadClass<Class<Gui>>("JManGUI");
  const { prototype } = JManGUI;
  const { putNew } = prototype;
  prototype.putNew = () => undefined;
  try {
    return new JManGUI(width, height, 0, 0, 0);
  } finally {
    prototype.putNew = putNew;
  }
}

/** A piece that does nothing, built on the student's Piece. */
export function inertPiece(...args: unknown[]): Piece {
  const piece = new (loadClass<Class<Piece>>("Piece"))(...args);
  pin(piece, "act", () => undefined);
  return piece;
}

/** What the student's putNew makes of a type. Where it puts the piece is for other checks. */
function madeByPutNew(gui: Gui, type: number, x: number, y: number): Piece | null {
  gui.putNew(type, x, y);
  const piece = gui.pieceAt(x, y);
  if (piece !== null) return piece;
  for (const column of gui.board) {
    for (const [row, stray] of column.entries()) {
      if (stray === null || placed.has(stray)) continue;
      column[row] = null;
      return stray;
    }
  }
  return null;
}

const placed = new Set<Piece>();

function create(gui: Gui, { x, y, type, color }: Plan["pieces"][number], isActor: boolean): Piece {
  let piece: Piece | null = null;
  try {
    piece = madeByPutNew(gui, type, x, y);
  } catch (caught) {
    if (isActor && type !== JMAN) throw caught;
  }
  if (piece) return piece;
  if (!isActor) return inertPiece(type, x, y, color);
  if (type === JMAN) return new (loadClass<Class<Piece>>("JMan"))(x, y, color);
  throw "putNew creates no such piece";
}

/**
 * Builds a board out of the student's pieces. A fault in making a piece is charged by its own
 * check, so here it is repaired, and a piece that is only scenery is replaced if need be.
 */
export function setUp(board: Board, actor?: [number, number]): Gui {
  const { width, height, pieces } = planOf(board);
  const gui = emptyGame(width, height);
  placed.clear();
  for (const wanted of pieces) {
    const { x, y, type, color } = wanted;
    const piece = create(gui, wanted, actor?.[0] === x && actor[1] === y);
    placed.add(piece);
    gui.board[x][y] = piece;
    if (type === JMAN) gui.jman = piece;
    if (piece.getType() !== type) pin(piece, "getType", () => type);
    if (piece.getX() !== x) piece.setX(x);
    if (piece.getY() !== y) piece.setY(y);
    if (piece.getColor() !== color) piece.setColor(color);
    // A class may guard its color by overriding the setter.
    if (piece.getColor() !== color) {
      loadClass<Class<Piece>>("Piece").prototype.setColor.call(piece, color);
    }
  }
  return gui;
}

function codeOf(piece: Piece, x: number, y: number): string {
  if (typeof piece.getType !== "function") return "?";
  const type = piece.getType();
  const kind = (typeof type === "number" && KINDS[type]) || "?";
  const isLost = piece.getX() !== x || piece.getY() !== y;
  return kind + (LETTERS.get(piece.getColor()) ?? "?") + (isLost ? "!" : "");
}

/** The board as the page would draw it. */
export function read(gui: Gui, { width, height }: Plan): Board {
  let board = "";
  for (let y = 0; y < height; y++) {
    for (let x = 0; x < width; x++) {
      const piece = gui.board[x][y];
      board += (x > 0 ? " " : y > 0 ? " / " : "") + (piece ? codeOf(piece, x, y) : ".");
    }
  }
  return board;
}
