// Blocks, pillars and walkers.
import { ran, type Symptom } from "../../../judging/harness/diagnosis";
import { listOf } from "../../../judging/harness/matchers";
import { colorOf, COLORS, find, LETTERS } from "../boards";
import type { Game } from "../game";
import type { Seen } from "../matchers";
import { inWords, inWordsFirst } from "../in-words";
import { IS_DIAGONAL, RULES } from "../rules";
import { walkerTurns, wayOf } from "../turns";
import { ANY_SIZE, IN_GAMES, OFF_THE_BOARD, WRAPPING, type Table } from "./table";

const BOTH_ENDS = "Piece.rand includes both ends.";
const NEW_KINDS = ["block", "pillar", "walker"];
const MEMORY = [{ hint: "Does it count its turns, or remember what it drew before?" }];

const shares = ({ odds = {} }: Symptom): number[] => Object.values(odds);
const never = ({ odds = {} }: Symptom): string[] =>
  Object.keys(odds).filter((name) => odds[name] === 0);
const areAll =
  (wanted: number) =>
  (seen: Symptom): boolean =>
    seen.odds !== undefined &&
    shares(seen).every((share) => Math.abs(share - wanted) < RULES.tolerance);
const rests = (odds: number): string =>
  `${inWordsFirst(1 - odds)} it should do nothing. Where does it decide that?`;

const IDLE: Table[string] = [
  {
    when: ({ isIdle, scenario }, game) => isIdle && game.drawSites(scenario).length === 0,
    isUnwritten: true,
    hint: "It draws no number. Is its act still empty?",
  },
  {
    when: ({ isIdle }) => isIdle,
    hint: "Can the number that it waits for ever be drawn? Does it act on what it draws?",
  },
];

function ofEveryKind(kind: string): Table {
  const otherKind = ({ gave = "" }: Symptom): string | undefined =>
    gave.toLowerCase().includes(kind)
      ? undefined
      : NEW_KINDS.find((other) => gave.toLowerCase().includes(other));
  return {
    [`${kind}.create`]: [
      { when: ran("getColor"), hint: "Every block is white." },
      { hint: "Follow x and y from putNew through the constructor to super(...)." },
    ],
    [`${kind}.toString`]: [
      { when: otherKind, hint: (seen) => `Was it copied from the ${otherKind(seen)}'s class?` },
      {
        when: ran("setX"),
        hint: "Does it show a copy of the position? Ask getX() and getY() each time.",
      },
    ],
  };
}

/** The colors in which the walker never moves, if it does in another. */
function frozenColors({ isIdle, scenario }: Seen, game: Game): string[] {
  const moves = (color: string): boolean =>
    game
      .plays({ ...scenario, board: scenario.board.replace(/W\w/, `W${color}`) })
      .some((play) => wayOf(play.board, play.before) !== "stays");
  return isIdle ? LETTERS.filter((color) => !moves(color)).map((color) => COLORS[color]) : [];
}

const REDRAWS: Table[string][number] = {
  when: (_, game) => game.drawSites(walkerTurns(game)[0].scenario).length > 2,
  hint: "Does each `else if` draw a new number? Draw once, and keep the result.",
};
const STALE =
  "Its first step is right, and a later one is not. Does it keep its own copy of its position? Ask getX() and getY() on every turn.";
const isLater = ({ scenario }: Seen): boolean => scenario.steps.length > 1;

export const newPieceHints: Table = {
  ...Object.assign({}, ...NEW_KINDS.map(ofEveryKind)),
  "block.act": [{ hint: "Was its act copied from another class?" }],

  "pillar.act": [
    ...IDLE,
    {
      when: ({ before, after }) => String(find(before, "P")) !== String(find(after, "P")),
      hint: "Was its act copied from the walker's?",
    },
    { hint: `${BOTH_ENDS} Does each value that it can return name a color?` },
  ],
  "pillar.odds": [
    {
      when: (seen) => never(seen).length > 0,
      hint: (seen) =>
        `It never turns ${never(seen).join(" or ")}. ${BOTH_ENDS} Can each color be drawn?`,
    },
    { when: areAll(1 / 3), hint: rests(RULES.pillarOdds) },
    {
      when: areAll(RULES.pillarOdds / 2),
      hint: `Does it act ${inWords(RULES.pillarOdds * 1.5)}? Or does it avoid the color that it has, which it may pick?`,
    },
    {
      hint: `It should act ${inWords(RULES.pillarOdds)}, then pick a color with a single draw. ${BOTH_ENDS}`,
    },
  ],
  "pillar.rounds": MEMORY,
  "pillar.games": IN_GAMES,

  "walker.step": [
    {
      when: ({ isIdle, after }) => isIdle && after.includes("!"),
      hint: "It changes its own x or y, but the board does not know. Which method updates both?",
    },
    {
      when: (seen, game) => frozenColors(seen, game).length % 3 > 0,
      hint: (seen, game) =>
        `It stands still when it is ${listOf(frozenColors(seen, game))}. A walker's color makes no difference to its steps.`,
    },
    ...IDLE,
    { crash: true, when: isLater, hint: STALE },
    { crash: true, hint: `${BOTH_ENDS} Does each value stand for a direction?` },
    { when: isLater, hint: STALE },
    {
      when: ({ before, after }) => colorOf("W", before) !== colorOf("W", after),
      hint: "Only pillars change their own color.",
    },
    {
      hint: `${IS_DIAGONAL ? "Do both x and y" : "Does exactly one of x and y"} change, by exactly 1, and only once in a turn?`,
    },
  ],
  "walker.directions": [
    REDRAWS,
    {
      when: (seen) => shares(seen).includes(1),
      hint: ({ odds = {} }) =>
        `It only ever goes ${Object.keys(odds).find((way) => odds[way] === 1)}: does the draw decide the way?`,
    },
    {
      when: (seen) => never(seen).length > 0,
      hint: (seen) =>
        `It never goes ${never(seen).join(" or ")}: which value stands for that? ${BOTH_ENDS}`,
    },
    { hint: `${BOTH_ENDS} How many values can the draw return, and does each lead another way?` },
  ],
  "walker.odds": [
    { when: areAll(1), hint: rests(RULES.walkerOdds) },
    {
      when: areAll(1 - RULES.walkerOdds),
      hint: "It moves exactly when it should rest. Is the test the wrong way around?",
    },
    REDRAWS,
    {
      hint: `${BOTH_ENDS} How many values can each call return, and how many of them lead to a step?`,
    },
  ],
  "walker.edge": [
    ...WRAPPING,
    { crash: true, hint: `${OFF_THE_BOARD} Does it use a fixed size?` },
    {
      when: ({ before, expected }) => before !== expected,
      hint: `${ANY_SIZE} Does it use a fixed size, or are its limits off by one?`,
    },
    {
      hint: `Does it ask about the square that it steps to, and stay put if that is off the board? Does it use a fixed size? ${ANY_SIZE}`,
    },
  ],
  "walker.occupied": [
    {
      hint: "gui.move removes whatever is in the way. Does the walker ask if the square is empty?",
    },
  ],
  "walker.retry": [
    {
      when: (seen) => shares(seen)[0] > RULES.walkerOdds / 4,
      hint: "It should pick a direction without looking, and give up if that way is blocked.",
    },
    { hint: "Does it refuse a square that is on the board and empty?" },
  ],
  "walker.rounds": MEMORY,
  "walker.games": IN_GAMES,
};
