// What the tables of several pieces share.
import { otherValues, type Mistakes, type Symptom } from "../../../judging/harness/mistakes";
import type { Game } from "../game";
import type { Kind } from "../habits";
import { inWordsFirst } from "../in-words";
import { edgeThat, isWithin, THROWS, type Edge, type Rules } from "../model";
import { RULES } from "../rules";
import type { Seen } from "../turn";
import settings from "../variants";

export type Table = Mistakes<Seen, Game, Rules>;
export type Rows = Table[string];

export const IN_GAMES: Rows = [
  { hint: "The simpler cases work. What is different here, or is remembered from earlier turns?" },
];
export const REMEMBERS = "Does it count its turns, or remember what it drew before?";
export const LOST =
  "It changes its own x or y, but the board does not know. Which method updates both?";

export const FROM_NOWHERE: Rows[number] = {
  crash: true,
  when: ({ error }) => error?.includes("Cannot move from"),
  hint: "A move starts on the square that the piece is on. Are the two squares in the right order? Has the piece changed its own x or y before?",
};

export const rests = (odds: number): string =>
  `${inWordsFirst(1 - odds)} it should do nothing. Where does it decide that?`;

/** The events that never happen. */
export const never = ({ odds = {} }: Symptom): string[] =>
  Object.keys(odds).filter((name) => odds[name] === 0);

/** The rows for a piece that never does anything, which these rules describe. */
export function idleMistakes(kind: Kind, rules: Partial<Rules>): Rows {
  const isIdle = (_: Seen, game: Game): boolean => !game.habits(kind).startsLate();
  const drawsNothing = (seen: Seen, game: Game): boolean =>
    isIdle(seen, game) && game.plays(seen.scenario).every(({ draws }) => draws[1].length === 0);
  return [
    {
      rules,
      when: drawsNothing,
      isUnwritten: true,
      hint: "It draws no number. Is its act still empty?",
    },
    {
      rules,
      when: isIdle,
      hint: "Can the number that it waits for ever be drawn? Does it act on what it draws?",
    },
  ];
}

/** The row for a piece that acts by a count of its turns, and so never in its first. */
export function lateStart(kind: Kind, rules: Partial<Rules>): Rows[number] {
  return {
    rules,
    when: (_, game) => game.habits(kind).startsLate(),
    hint: `It acts in later turns, but never in its first. ${REMEMBERS}`,
  };
}

const ANY_SIZE = "Boards come in any size, and need not be square.";
const OFF_THE_BOARD = `Is that square on the board? Ask the game before you use it. ${ANY_SIZE}`;
const WRAP = `Are x and y brought back onto the board before the game is asked about the square? In TypeScript, -1 % 5 is -1. ${ANY_SIZE}`;

/** The mistakes at an edge, of the piece that has this rule. */
export function edgeMistakes(rule: "jmanEdge" | "walkerEdge"): Rows {
  const crashes: Edge = (to, size) => (isWithin(to, size) ? to : THROWS);
  const [crash, other] = RULES.wraps
    ? [WRAP, WRAP]
    : [
        OFF_THE_BOARD,
        "Does it ask about the square that it steps to, and stay put if that is off the board? Does it use a fixed size?",
      ];
  const variants = otherValues(settings, "edges", (wraps) => ({ [rule]: edgeThat(wraps) }));
  return [
    { rules: { [rule]: crashes }, hint: crash },
    ...variants.map(({ rules, follows }) => (rule === "jmanEdge" ? { rules, follows } : { rules })),
    { crash: true, hint: `${crash} Does it use a fixed size?` },
    {
      when: ({ before, expected }) => !RULES.wraps && before !== expected,
      hint: `${ANY_SIZE} Does it use a fixed size, or are its limits off by one?`,
    },
    { hint: other },
  ];
}
