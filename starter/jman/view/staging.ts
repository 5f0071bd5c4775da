// Sets a case up on the student's own classes, and performs its steps. The grader runs this very
// file, so a replay shows what was graded. Its loops are plain, as it is run thousands of times.
import { KINDS, SCATTERED } from "./kinds";
import { doNothing, pin, standIn } from "./stand-ins";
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
  /** The accessors to replace in each piece. The grader does that in Piece itself. */
  standIns?: string[];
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
const KIND_LETTERS = KINDS.map(({ letter }) => letter).join("");
const COLOR_LETTERS: Record<string, string> = {
  r: "red",
  g: "green",
  y: "yellow",
  "": "white",
};
export const JMAN = KIND_LETTERS.indexOf("J");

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

/** Writes a board as `planOf` reads it. A "!" marks a piece that gives another square as its own. */
export function boardText(gui: JManGUI, { width, height }: Plan): string {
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

const NONE = SCATTERED.map(() => 0);

/** A game with nothing on its board: the constructor's own call of putNew is held back. */
export function emptyGame({ JManGUI }: Classes, width: number, height: number): JManGUI {
  const { prototype } = JManGUI;
  const { putNew } = prototype;
  prototype.putNew = doNothing;
  try {
    return new JManGUI(width, height, ...NONE);
  } finally {
    prototype.putNew = putNew;
  }
}

/** For each Piece: a subclass of it that has all the members that a subclass must have. */
const idleClasses = new WeakMap<object, new () => object>();

function idleClass(code: Classes): new () => object {
  // The student may have added abstract members to Piece. JMan has those, and lends them.
  const get = (target: object, name: string, piece: object): unknown =>
    Reflect.get(name in target ? target : lender(), name, piece);
  function lender(): object {
    try {
      return code.JMan.prototype;
    } catch {
      return {};
    }
  }
  function Idle(): void {}
  const act = { value: doNothing, writable: true, configurable: true };
  Idle.prototype = new Proxy(Object.create(code.Piece.prototype, { act }), { get });
  return Idle as unknown as new () => object;
}

/** A piece that does nothing, built on the student's Piece. */
export function idlePiece(code: Classes, { type, x, y, color }: Placement): Piece {
  if (!idleClasses.has(code.Piece)) idleClasses.set(code.Piece, idleClass(code));
  return Reflect.construct(code.Piece, [type, x, y, color], idleClasses.get(code.Piece));
}

/** Calls putNew, and gives every piece that it stores, on any square. The board is left as it was. */
function piecesMadeBy(gui: JManGUI, type: PieceType, x: number, y: number): Piece[] {
  const made: Piece[] = [];
  const board = gui["board"];
  const set = (column: object, row: string, piece: Piece): boolean => {
    if (piece) made.push(piece);
    return Reflect.set(column, row, piece);
  };
  gui["board"] = board.map((column) => new Proxy<typeof column>([...column], { set }));
  const jman = gui["jman"];
  try {
    gui.putNew(type, x, y);
    return gui["jman"] !== jman && made.length === 0 ? [gui["jman"] as Piece] : made;
  } finally {
    gui["board"] = board;
    gui["jman"] = jman;
  }
}

/** Calls putNew in the middle of a new board, where a wrong test of the edges cannot refuse it. */
function piecesMadeAtEase(code: Classes, type: PieceType): Piece[] {
  return piecesMadeBy(emptyGame(code, 4, 4), type, 1, 2);
}

/** How to get a kind of piece: which type to ask putNew for, and which of its pieces to take. */
interface Source {
  ask: PieceType;
  index: number;
  /** putNew just puts it on its square, as it should. */
  isPlain: boolean;
}

const NAMES = KINDS.map(({ name }) => new RegExp(name.replace(/\W/g, ".?"), "i"));
const sources = new WeakMap<object, (Source | undefined)[]>();

/** How strongly a piece's class name, text and type say that it is of a kind. */
function likeness(piece: Piece, type: number): number {
  const says = (what: () => boolean): number => {
    try {
      return Number(what());
    } catch {
      return 0;
    }
  };
  return (
    2 * says(() => NAMES[type].test(piece.constructor.name)) +
    says(() => NAMES[type].test(piece.toString())) +
    says(() => piece.getType() === type)
  );
}

/** Finds each kind by what its pieces are, as putNew may mix up its cases or run through several. */
function findSources(code: Classes): (Source | undefined)[] {
  const types = KINDS.map((_, type) => type as PieceType);
  const made = types.flatMap((ask) => {
    try {
      const pieces = piecesMadeAtEase(code, ask);
      const gui = emptyGame(code, 4, 4);
      gui.putNew(ask, 1, 2);
      const isPlain = pieces.length === 1 && gui["board"][1][2] !== null;
      return pieces.map((piece, index) => ({ piece, ask, index, isPlain }));
    } catch {
      return [];
    }
  });
  return types.map((type) => {
    const rank = ({ piece, ask }: (typeof made)[number], kind: number): number =>
      likeness(piece, kind) + (ask === kind ? 1.5 : 0);
    return made
      .filter((one) => types.every((other) => rank(one, other) <= rank(one, type)))
      .sort((a, b) => rank(b, type) - rank(a, type))[0];
  });
}

/** Has putNew make a piece of a kind for an empty square, and puts it there. */
export function newPiece(
  code: Classes,
  gui: JManGUI,
  type: PieceType,
  x: number,
  y: number,
): Piece | null {
  const source = sources.get(code.JManGUI)?.[type];
  if (source?.isPlain && source.ask === type) {
    gui.putNew(type, x, y);
    if (gui["board"][x][y]) return gui["board"][x][y];
  }
  const made = piecesMadeBy(gui, source?.ask ?? type, x, y);
  let piece = source && made[source.index];
  if (source && !piece) {
    piece = piecesMadeAtEase(code, source.ask).at(source.index);
    piece?.setX(x);
    piece?.setY(y);
  }
  return (gui["board"][x][y] = piece ?? null);
}

/** Call this before the first set-up: it draws random numbers, which must not count as a step's. */
export function prepare(code: Classes): void {
  if (!sources.has(code.JManGUI)) sources.set(code.JManGUI, findSources(code));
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
  for (let index = 0; index < plan.pieces.length; index++) {
    const wanted = plan.pieces[index];
    const { x, y, type } = wanted;
    const isNeeded = wanted === actor && type !== JMAN;
    let piece: Piece | null = null;
    try {
      piece = newPiece(code, gui, type, x, y);
      if (!piece) report(wanted, "nothing");
    } catch (thrown) {
      if (isNeeded) throw thrown;
      report(wanted, "threw", thrown);
    }
    if (!piece && isNeeded) throw "putNew creates no such piece";
    piece ??= wanted === actor ? new code.JMan(x, y, wanted.color) : idlePiece(code, wanted);
    gui["board"][x][y] = piece;
    if (type === JMAN) gui["jman"] = piece as Student.JMan;
    if (plan.standIns) standIn(piece, plan.standIns, [type, x, y, wanted.color]);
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
