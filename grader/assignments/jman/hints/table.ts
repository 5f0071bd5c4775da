import type { Hints } from "../../../judging/harness/diagnosis";
import type { Game } from "../game";
import type { Seen } from "../matchers";
import { RULES } from "../rules";

export type Table = Hints<Seen, Game>;

export const ANY_SIZE = "Boards come in any size, and need not be square.";
export const OFF_THE_BOARD = `Is that square on the board? Ask the game before you use it. ${ANY_SIZE}`;
export const IN_GAMES = [
  { hint: "The simpler cases work. What is different here, or is remembered from earlier turns?" },
];

const WRAP = `Are x and y brought back onto the board before the game is asked about the square? In TypeScript, -1 % 5 is -1. ${ANY_SIZE}`;
/** Where the edges wrap, these come before the other hints on edges. */
export const WRAPPING: Table[string] = RULES.wraps
  ? [{ hint: WRAP }, { crash: true, hint: WRAP }]
  : [];
