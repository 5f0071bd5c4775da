// The board as plain data, read from the student's objects.
import type { Square } from "../../kit/shell/game";
import { textOf } from "../../kit/shell/problem";
import { constantOf, KINDS, SCATTERED } from "./kinds";
import type * as Student from "./student";

export type Code = typeof Student;
export type Hue = "red" | "green" | "yellow" | "white";

export interface Figure extends Square {
  id: string;
  /** The name of one of the `KINDS`. */
  kind: string;
  hue: Hue;
  /** Whether its position, type or color cannot be right. */
  isFaulty?: boolean;
  describe?(): string;
}

export interface Snapshot {
  width: number;
  height: number;
  figures: Figure[];
  /** Each way in which the student's objects contradict the board. */
  faults: string[];
}

/** The kinds that J*Man has to capture. */
export const TARGETS = SCATTERED.filter(({ isColored }) => isColored).map(({ name }) => name);

const HUES: Hue[] = ["red", "green", "yellow", "white"];
const ids = new WeakMap<object, string>();
let piecesSeen = 0;

function idOf(piece: object): string {
  const id = ids.get(piece) ?? `${++piecesSeen}`;
  ids.set(piece, id);
  return id;
}

function kindOf({ Piece }: Code, type: unknown): string | undefined {
  return KINDS.find((kind) => Reflect.get(Piece, constantOf(kind)) === type)?.name;
}

/** Reads one piece, and adds what is wrong with it to `faults`. */
function readPiece(code: Code, piece: Student.Piece, { x, y }: Square, faults: string[]): Figure {
  const [type, color, ownX, ownY] = [piece.getType(), piece.getColor(), piece.getX(), piece.getY()];
  const kind = kindOf(code, type);
  const hue = HUES.find((candidate) => candidate === color);
  const subject = `The ${piece.constructor.name} on square (${x}, ${y})`;
  const faultsBefore = faults.length;
  if (ownX !== x || ownY !== y) {
    faults.push(
      `${subject} says that it is at (${textOf(ownX)}, ${textOf(ownY)}). ` +
        "getX() and getY() must match its square, and only JManGUI.move changes both.",
    );
  }
  if (!kind) faults.push(`${subject} has type ${textOf(type)}, which is not a constant of Piece.`);
  if (!hue) faults.push(`${subject} has color ${textOf(color)}, which is not a Color.`);
  const describe = (): string => piece.toString();
  const isFaulty = faults.length > faultsBefore;
  return { id: idOf(piece), x, y, kind: kind ?? "block", hue: hue ?? "white", isFaulty, describe };
}

/** Reads every square. Throws whatever the student's getters throw. */
export function readBoard(
  code: Code,
  gui: Student.JManGUI,
  width = gui.getWidth(),
  height = gui.getHeight(),
): Snapshot {
  const figures: Figure[] = [];
  const faults: string[] = [];
  for (let x = 0; x < width; x++) {
    for (let y = 0; y < height; y++) {
      const piece = gui.pieceAt(x, y);
      if (piece) figures.push(readPiece(code, piece, { x, y }, faults));
    }
  }
  const jman = gui.getJMan();
  if (jman && !figures.some((figure) => figure.id === idOf(jman))) {
    faults.push("The J*Man in the field jman is not on any square of the board.");
  } else if (!jman && findJMan(figures)) {
    faults.push("J*Man is on the board, but putNew has not recorded him in the field jman.");
  }
  return { width, height, figures, faults };
}

export function findJMan(figures: Figure[]): Figure | undefined {
  return figures.find((figure) => figure.kind === "J*Man");
}

export function hasJManMoved(before: Snapshot, after: Snapshot): boolean {
  const [from, to] = [findJMan(before.figures), findJMan(after.figures)];
  return from?.x !== to?.x || from?.y !== to?.y;
}

/** The pieces that are still to be captured. */
export function targets(figures: Figure[]): Figure[] {
  return figures.filter(({ kind }) => TARGETS.includes(kind));
}
