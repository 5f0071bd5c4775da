// The J*Man scenario in a replay link.
import { damaged, integer, list, oneOf, readStandIns, record } from "../../kit/shell/replay/link";
import { KINDS, putNewCall } from "./kinds";
import { MAX_SIDE } from "./setup";
import { isAccessor } from "./stand-ins";
import { planOf, type Placement, type Plan, type Step } from "./staging";

const WAYS = ["up", "down", "left", "right"] as const;
const CODE = new RegExp(`^(\\.|[${KINDS.map(({ letter }) => letter).join("")}][rgy]?)$`);

export interface Scenario extends Plan {
  /** The piece under test: one of `pieces`. */
  actor?: Placement;
  /** Whether J*Man sits the rounds out, so that a fault of his cannot spoil them for the others. */
  idleJMan: boolean;
  steps: Step[];
}

/** Reads rows such as "Jg Wr . / . B .". */
function readBoard(text: unknown): Plan {
  if (typeof text !== "string") throw damaged("board");
  const rows = text.split("/").map((row) => row.trim().split(/\s+/));
  const isSound = (row: string[]): boolean =>
    row.length === rows[0].length && row.every((code) => CODE.test(code));
  if (Math.max(rows[0].length, rows.length) > MAX_SIDE || !rows.every(isSound))
    throw damaged("board");
  return planOf(rows.map((row) => row.join(" ")).join(" / "));
}

function readStep(value: unknown, actor: Placement | undefined): Step {
  const { press, putNew, turn, back, direction } = record(value, "steps");
  if (press) return { press: oneOf(press, "steps", WAYS) };
  if (putNew) {
    const [type, ...square] = list(putNew, "steps", 3);
    const [x, y] = [0, 1].map((axis) => integer(square[axis], "steps", -1000, 1000));
    return { putNew: [integer(type, "steps", 0, KINDS.length - 1), x, y] };
  }
  if (actor && back) return { back: true };
  if (actor && turn)
    return { turn: true, direction: oneOf(direction, "steps", [...WAYS, undefined]) };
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
    standIns: readStandIns(data).filter(isAccessor),
    idleJMan: data.idleJMan === true,
    steps: list(data.steps, "steps").map((step) => readStep(step, actor)),
  };
}

export function describeStep(step: Step, { actor }: Scenario): string {
  if ("press" in step) return `Press ${step.press}: every piece acts`;
  if ("putNew" in step) return putNewCall(...step.putNew);
  const { x, y, type } = actor as Placement;
  if ("back" in step) return `It is put back on (${x}, ${y})`;
  const { name } = KINDS[type];
  const subject = name === "J*Man" ? name : `The ${name}`;
  return `${subject} acts${step.direction ? `, with the direction ${step.direction}` : ""}`;
}
