// The J*Man scenario in a replay link.
import type { Square } from "../../kit/shell/game";
import { damaged, integer, list, oneOf, record } from "../../kit/shell/replay/link";
import { MAX_SIDE } from "./setup";
import type { Hue, Kind } from "./snapshot";

const WAYS = ["up", "down", "left", "right"] as const;
/** In the order of Piece's constants. */
export const KINDS: Kind[] = ["block", "J*Man", "walker", "pillar"];
const CONSTANTS = ["BLOCK", "JMAN", "WALKER", "PILLAR"];
const HUES: Record<string, Hue> = { r: "red", g: "green", y: "yellow", "": "white" };

type Way = (typeof WAYS)[number];

export interface Placement extends Square {
  type: number;
  hue: Hue;
}

export type Step =
  /** The actor alone takes its turn. */
  | { turn: Placement; direction?: Way }
  /** The actor is put back on its first square. */
  | { back: Placement }
  | { press: Way }
  | { putNew: Square & { type: number } };

export interface Scenario {
  width: number;
  height: number;
  pieces: Placement[];
  /** The piece under test: one of `pieces`. */
  actor?: Placement;
  /** Whether J*Man sits the rounds out, so that a fault of his cannot spoil them for the others. */
  idleJMan: boolean;
  steps: Step[];
}

/** Reads rows such as "Jg Wr . / . B .". */
function readBoard(text: unknown): Pick<Scenario, "width" | "height" | "pieces"> {
  if (typeof text !== "string") throw damaged("board");
  const rows = text.split("/").map((row) => row.trim().split(/\s+/));
  const [width, height] = [rows[0].length, rows.length];
  if (Math.max(width, height) > MAX_SIDE || rows.some((row) => row.length !== width)) {
    throw damaged("board");
  }
  const pieces = rows.flatMap((row, y) =>
    row.flatMap((code, x) => {
      if (code === ".") return [];
      if (!/^[BJWP][rgy]?$/.test(code)) throw damaged("board");
      return [{ x, y, type: "BJWP".indexOf(code[0]), hue: HUES[code.slice(1)] }];
    }),
  );
  return { width, height, pieces };
}

function readStep(value: unknown, actor: Placement | undefined): Step {
  const { press, putNew, turn, back, direction } = record(value, "steps");
  if (press) return { press: oneOf(press, "steps", WAYS) };
  if (putNew) {
    const [type, ...square] = list(putNew, "steps", 3);
    const [x, y] = [0, 1].map((axis) => integer(square[axis], "steps", -1000, 1000));
    return { putNew: { type: integer(type, "steps", 0, KINDS.length - 1), x, y } };
  }
  if (actor && back) return { back: actor };
  if (actor && turn)
    return { turn: actor, direction: oneOf(direction, "steps", [...WAYS, undefined]) };
  throw damaged("steps");
}

/** Throws a LinkError unless the data is a scenario. */
export function readScenario(data: Record<string, unknown>): Scenario {
  const board = readBoard(data.board);
  const square = list(data.actor ?? [], "actor", 2);
  const actor = board.pieces.find(({ x, y }) => x === square[0] && y === square[1]);
  return {
    ...board,
    actor,
    idleJMan: data.idleJMan === true,
    steps: list(data.steps, "steps").map((step) => readStep(step, actor)),
  };
}

export function putNewCall({ type, x, y }: Square & { type: number }): string {
  return `putNew(Piece.${CONSTANTS[type]}, ${x}, ${y})`;
}

export function describeStep(step: Step): string {
  if ("press" in step) return `Press ${step.press}: every piece acts`;
  if ("putNew" in step) return putNewCall(step.putNew);
  if ("back" in step) return `It is put back on (${step.back.x}, ${step.back.y})`;
  const kind = KINDS[step.turn.type];
  const subject = kind === "J*Man" ? kind : `The ${kind}`;
  return `${subject} acts${step.direction ? `, with the direction ${step.direction}` : ""}`;
}
