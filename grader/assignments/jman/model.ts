// The game as one pure function: given the rules and a board, every way in which a turn can end.
import type { Odds } from "../../judging/harness/mistakes";
import type { Weighted } from "../../judging/sandbox/protocol";
import { at, LETTERS, moved, pictureOf, plus, put, STEPS, type Square } from "./boards";
import { evenly, RULES, wayNamed } from "./rules";
import type { Board, Direction } from "./scene";

/** What a turn ends in if the code throws. */
export const THROWS = "throws";
export type Stride = Square | typeof THROWS;

/** Where a step to a square leads, on a board of some size. Undefined if the piece stays. */
export type Edge = (to: Square, size: Square) => Stride | undefined;

/** All that a variant or a known mistake can change. Colors go by their letters. */
export interface Rules {
  jmanSteps: Record<Direction, Stride>;
  jmanEdge: Edge;
  /** False if he sets his own x and y, and leaves the board as it was. */
  jmanTellsBoard: boolean;
  onEmpty: "enters" | "stays" | typeof THROWS;
  onBlock: "enters" | "stays" | typeof THROWS;
  captures(mine: string, other: string): boolean;
  /** When he takes the color of a piece in his way. */
  recolors: "on capture" | "never" | "on prey" | "always";

  /** The colors in which a walker never moves. */
  stillColors: string;
  walkerOdds: number;
  walkerSteps: Stride[];
  /** The odds of each step by its name, if they are not even. What is left of 1 is lost. */
  wayOdds?: Odds;
  walkerEdge: Edge;
  walkerTellsBoard: boolean;
  /** Whether a walker steps onto a piece. */
  erases(mine: string, other: string): boolean;
  retries: boolean;

  pillarActs: boolean;
  pillarOdds: number;
  /** The odds of each color that a pillar picks. */
  pillarPicks(own: string): Odds;
}

export const isWithin = ([x, y]: Square, [width, height]: Square): boolean =>
  x >= 0 && x < width && y >= 0 && y < height;

export const edgeThat = (wraps: boolean): Edge =>
  wraps
    ? ([x, y], [width, height]) => [(x + width) % width, (y + height) % height]
    : (to, size) => (isWithin(to, size) ? to : undefined);

export const capturing =
  (prey: Record<string, string>): Rules["captures"] =>
  (mine, other) =>
    prey[mine] === other[1];

/** The rules of the variant that is in force. */
export const LAWFUL: Rules = {
  jmanSteps: STEPS,
  jmanEdge: edgeThat(RULES.wraps),
  jmanTellsBoard: true,
  onEmpty: "enters",
  onBlock: "stays",
  captures: capturing(RULES.prey),
  recolors: "on capture",

  stillColors: "",
  walkerOdds: RULES.walkerOdds,
  walkerSteps: Object.values(RULES.walkerSteps),
  walkerEdge: edgeThat(RULES.wraps),
  walkerTellsBoard: true,
  erases: () => false,
  retries: false,

  pillarActs: true,
  pillarOdds: RULES.pillarOdds,
  pillarPicks: () => evenly(LETTERS),
};

function targetOf(board: Board, from: Square, step: Stride, edge: Edge): Stride | undefined {
  if (step === THROWS) return step;
  if (!step[0] && !step[1]) return undefined;
  const rows = pictureOf(board);
  return edge(plus(from, step), [rows[0].length, rows.length]);
}

function arriving(board: Board, from: Square, to: Square, tellsBoard: boolean): Board {
  return tellsBoard ? moved(board, from, to) : put(board, from, `${at(board, from)}!`);
}

function jmanTurn(rules: Rules, board: Board, from: Square, press: Direction): Board {
  const to = targetOf(board, from, rules.jmanSteps[press], rules.jmanEdge);
  if (to === undefined || to === THROWS) return to ?? board;
  const [mine, other] = [at(board, from)?.[1] ?? "", at(board, to) ?? "."];
  const captures = rules.captures(mine, other) ? "enters" : "stays";
  // A piece with no color is white, and counts as a block.
  const deed = other === "." ? rules.onEmpty : other.length === 1 ? rules.onBlock : captures;
  if (deed === THROWS) return deed;
  const recolors = {
    "on capture": deed === "enters",
    never: false,
    "on prey": LAWFUL.captures(mine, other),
    always: other.length > 1,
  }[rules.recolors];
  const painted = recolors && other !== "." ? put(board, from, `J${other.slice(1)}`) : board;
  return deed === "enters" ? arriving(painted, from, to, rules.jmanTellsBoard) : painted;
}

/** The turns in which a walker does something. */
function walkerTurns(rules: Rules, board: Board, from: Square): Weighted<Board>[] {
  const mine = at(board, from)?.[1] ?? "?";
  if (rules.stillColors.includes(mine)) return [];
  const tries = rules.walkerSteps.flatMap((step) => {
    const to = targetOf(board, from, step, rules.walkerEdge);
    const weight = rules.wayOdds ? rules.wayOdds[wayNamed(step)] : 1 / rules.walkerSteps.length;
    if (to === undefined || !weight) return [];
    if (to === THROWS) return { value: to, weight };
    const other = at(board, to) ?? ".";
    if (other !== "." && !rules.erases(mine, other)) return [];
    return { value: arriving(board, from, to, rules.walkerTellsBoard), weight };
  });
  const share = rules.retries ? totalOf(tries) : 1;
  return tries.map(({ value, weight }) => ({ value, weight: (rules.walkerOdds * weight) / share }));
}

function pillarTurns(rules: Rules, board: Board, square: Square): Weighted<Board>[] {
  if (!rules.pillarActs) return [];
  return Object.entries(rules.pillarPicks(at(board, square)?.[1] ?? "")).map(([color, odds]) => ({
    value: color === THROWS ? THROWS : put(board, square, `P${color}`),
    weight: rules.pillarOdds * odds,
  }));
}

function totalOf(turns: Weighted<Board>[]): number {
  return turns.reduce((sum, { weight }) => sum + weight, 0);
}

/** Each board, or THROWS, in which the turn of the piece on a square can end. */
export function endingsOf(
  rules: Rules,
  board: Board,
  square: Square,
  press: Direction = "up",
): Weighted<Board>[] {
  const [kind] = at(board, square) ?? ".";
  if (kind === "J") return [{ value: jmanTurn(rules, board, square, press), weight: 1 }];
  if (kind !== "W" && kind !== "P") return [{ value: board, weight: 1 }];
  const turns = (kind === "W" ? walkerTurns : pillarTurns)(rules, board, square);
  const busy = turns.filter(({ value }) => value !== board);
  return [{ value: board, weight: 1 - totalOf(busy) }, ...busy].filter((one) => one.weight > 1e-9);
}
