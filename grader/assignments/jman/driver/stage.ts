// Sets boards up and reads them back, through the API that the assignment fixes.
import { loadClass } from "../../../judging/sandbox/guest/modules";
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
export const JMAN = KINDS.indexOf("J");
const COLORS: Record<string, string> = { r: "red", g: "green", y: "yellow", "": "white" };

interface Wanted {
  x: number;
  y: number;
  type: number;
  color: string;
}

interface Plan {
  width: number;
  height: number;
  pieces: Wanted[];
}

/** Making a function is slow in QuickJS, so this one is shared. */
export function doNothing(): void {}

const plans = new Map<Board, Plan>();

export function planOf(board: Board): Plan {
  let plan = plans.get(board);
  if (plan !== undefined) return plan;
  // Plain loops over a tidy board, as regular expressions and iterators are slow in QuickJS.
  const rows = board.split(" / ");
  plans.set(board, (plan = { width: 0, height: rows.length, pieces: [] }));
  for (let y = 0; y < rows.length; y++) {
    const codes = rows[y].split(" ");
    plan.width = codes.length;
    for (let x = 0; x < codes.length; x++) {
      const type = KINDS.indexOf(codes[x][0]);
      if (type >= 0) plan.pieces.push({ x, y, type, color: COLORS[codes[x][1] ?? ""] });
    }
  }
  return plan;
}

/** A game with nothing on its board: the constructor's own call of putNew is held back. */
export function emptyGame(width: number, height: number): Gui {
  const JManGUI = loadClass<Class<Gui>>("JManGUI");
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
export function inertPiece(type: number, x: number, y: number, color: string): Piece {
  const piece = new (loadClass<Class<Piece>>("Piece"))(type, x, y, color);
  pin(piece, "act", doNothing);
  return piece;
}

/** Takes a new piece off the wrong square. Where putNew puts it is for other checks to judge. */
function takeStray(gui: Gui, placed: Piece[]): Piece | null {
  for (const column of gui.board) {
    const row = column.findIndex((piece) => piece && !placed.includes(piece));
    if (row >= 0) return column.splice(row, 1, null)[0];
  }
  return null;
}

function create(gui: Gui, wanted: Wanted, isActor: boolean, placed: Piece[]): Piece {
  const { x, y, type, color } = wanted;
  try {
    gui.putNew(type, x, y);
    const piece = gui.board[x][y] ?? takeStray(gui, placed);
    if (piece) return piece;
  } catch (caught) {
    if (isActor && type !== JMAN) throw caught;
  }
  if (!isActor) return inertPiece(type, x, y, color);
  if (type === JMAN) return new (loadClass<Class<Piece>>("JMan"))(x, y, color);
  throw "putNew creates no such piece";
}

function repair(piece: Piece, { x, y, type, color }: Wanted): void {
  if (piece.getType() !== type) pin(piece, "getType", () => type);
  if (piece.getX() !== x) piece.setX(x);
  if (piece.getY() !== y) piece.setY(y);
  if (piece.getColor() === color) return;
  piece.setColor(color);
  // A class may guard its color by overriding the setter.
  if (piece.getColor() !== color)
    loadClass<Class<Piece>>("Piece").prototype.setColor.call(piece, color);
}

/**
 * Builds a board out of the student's pieces. A fault in making a piece is charged by its own
 * check, so here it is repaired, and a piece that is only scenery is replaced if need be.
 */
export function setUp({ width, height, pieces }: Plan, actor?: [number, number]): Gui {
  const gui = emptyGame(width, height);
  const placed: Piece[] = [];
  for (let index = 0; index < pieces.length; index++) {
    const wanted = pieces[index];
    const piece = create(gui, wanted, actor?.[0] === wanted.x && actor[1] === wanted.y, placed);
    gui.board[wanted.x][wanted.y] = placed[index] = piece;
    if (wanted.type === JMAN) gui.jman = piece;
    repair(piece, wanted);
  }
  return gui;
}

/** The code of each type in each color, with the space before it. */
const CODES = [...KINDS].map((kind) =>
  Object.fromEntries(Object.entries(COLORS).map(([letter, color]) => [color, ` ${kind}${letter}`])),
);

function oddCode(type: unknown, color: string): string {
  const letter = Object.keys(COLORS).find((letter) => COLORS[letter] === color);
  return ` ${(typeof type === "number" && KINDS[type]) || "?"}${letter ?? "?"}`;
}

/** The board as the page would draw it. It is read after every turn, so it makes few calls. */
export function read(gui: Gui, { width, height }: Plan): Board {
  const columns = gui.board;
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
