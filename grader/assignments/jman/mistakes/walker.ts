// A walker's turn.
import { listOf } from "../../../judging/harness/matchers";
import { otherValues, type Odds } from "../../../judging/harness/mistakes";
import { colorOf, COLORS, LETTERS, shiftOf } from "../boards";
import type { Game } from "../game";
import { LAWFUL, THROWS, type Rules, type Stride } from "../model";
import { IS_DIAGONAL, RULES, wayNamed, WAYS } from "../rules";
import { endOf } from "../scene";
import type { Seen } from "../turn";
import settings from "../variants";
import {
  edgeMistakes,
  FROM_NOWHERE,
  idleMistakes,
  IN_GAMES,
  lateStart,
  LOST,
  never,
  REMEMBERS,
  rests,
  type Rows,
  type Table,
} from "./table";

const STALE =
  "Its first step is right, and a later one is not. Does it keep its own copy of its position? Ask for its x and y on every turn.";
const ONE_SQUARE = `${IS_DIAGONAL ? "Do both x and y" : "Does exactly one of x and y"} change, by exactly 1, and only once in a turn?`;
const isLater = ({ scenario }: Seen): boolean => scenario.steps.length > 1;

const stillColors = (game: Game): string[] =>
  LETTERS.filter((color) => !game.habits("W").isLively(color));

/** The odds of each way in the open, and of any. */
function waysOf(game: Game): { ways: Odds; total: number } {
  const habits = game.habits("W");
  const { stays = 0, ...ways } = habits.oddsOn(habits.open());
  return { ways, total: 1 - stays };
}

/** A wrong draw of the way may lead nowhere. If one way has its right odds, that is the cause. */
function measuredWays(game: Game, mayLose = false): Partial<Rules> {
  const { ways, total } = waysOf(game);
  const isRight = (odds: number): boolean => Math.abs(odds - RULES.walkerOdds / WAYS.length) < 0.01;
  const loses = total < RULES.walkerOdds && (mayLose || Object.values(ways).some(isRight));
  const tries = loses ? RULES.walkerOdds : total;
  const wayOdds = Object.entries(ways).map(([way, odds]) => [way, odds / tries]);
  return { wayOdds: Object.fromEntries(wayOdds) };
}

/** Its own steps. Four of them should still be equally likely; of any other number, nothing is known. */
function measuredSteps(game: Game): Partial<Rules> {
  const habits = game.habits("W");
  const open = habits.open();
  const strides = habits.turnsOn(open).map(({ value, deed }): [string, Stride] => {
    const { after } = endOf(open, value);
    return [deed, after === THROWS ? THROWS : shiftOf("W", open.board, after)];
  });
  const walkerSteps = [...new Map(strides).values()].filter((step) => wayNamed(step) !== "stays");
  return { walkerSteps, ...(walkerSteps.length !== WAYS.length && measuredWays(game, true)) };
}

function measuredOdds(game: Game): Partial<Rules> {
  const kept = Object.values(game.rules.wayOdds ?? { all: 1 }).reduce((sum, odds) => sum + odds, 0);
  return { walkerOdds: waysOf(game).total / kept };
}

const REDRAWS: Rows[number] = {
  when(_, game) {
    const habits = game.habits("W");
    return habits.turnsOn(habits.open()).some(({ draws }) => draws[1].length > 3);
  },
  hint: "Does it draw a new number for each way? Draw once, and keep the result.",
};

export const walkerMistakes: Table = {
  "walker.step": [
    ...idleMistakes("W", { stillColors: "rgy" }),
    {
      rules: (game) => ({ stillColors: stillColors(game).join("") }),
      when: (_, game) => stillColors(game).length < LETTERS.length,
      hint: (_, game) =>
        `It stands still when it is ${listOf(stillColors(game).map((color) => COLORS[color]))}. A walker's color makes no difference to its steps.`,
    },
    { rules: { walkerTellsBoard: false }, hint: LOST },
    ...otherValues(settings, "walkerSteps", (steps) => ({ walkerSteps: Object.values(steps) })),
    { rules: measuredSteps },
    { crash: true, when: isLater, hint: STALE },
    FROM_NOWHERE,
    { crash: true, hint: "Does each value that the draw can give stand for a direction?" },
    { when: isLater, hint: STALE },
    { when: ({ after }) => after.includes("!"), hint: LOST },
    {
      when: ({ before, after }) => colorOf("W", before) !== colorOf("W", after),
      hint: "Only pillars change their own color.",
    },
    { hint: ONE_SQUARE },
  ],
  "walker.directions": [
    ...WAYS.map((way) => ({
      rules: { wayOdds: { [way]: 1 } },
      hint: `It only ever goes ${way}: does the draw decide the way?`,
    })),
    { rules: (game) => measuredWays(game) },
    REDRAWS,
    {
      when: (seen) => never(seen).length > 0,
      hint: (seen) => `It never goes ${never(seen).join(" or ")}: which value stands for that?`,
    },
    { hint: "How many values can the draw give, how often each, and does each lead another way?" },
  ],
  "walker.odds": [
    { rules: { walkerOdds: 1 }, hint: rests(RULES.walkerOdds) },
    {
      rules: { walkerOdds: 1 - RULES.walkerOdds },
      hint: "It moves exactly when it should rest. Is the test the wrong way around?",
    },
    lateStart("W", { walkerOdds: 0 }),
    ...otherValues(settings, "walkerOdds", (walkerOdds) => ({ walkerOdds })),
    { rules: measuredOdds },
    REDRAWS,
    { hint: "How many values can each draw give, and how many of them lead to a step?" },
  ],
  "walker.edge": edgeMistakes("walkerEdge"),
  "walker.occupied": [
    {
      rules: { erases: () => true },
      hint: "A move removes whatever is in the way. Does the walker ask if the square is empty?",
    },
    { rules: { erases: LAWFUL.captures }, hint: "Only J*Man captures." },
    { hint: "Any piece stops a walker. Does it ask about the very square that it steps to?" },
  ],
  "walker.retry": [
    {
      rules: { retries: true },
      hint: "It should pick a direction without looking, and give up if that way is blocked.",
    },
    { hint: "It should pick one direction, once, and give up if that way is blocked." },
  ],
  "walker.rounds": [{ hint: REMEMBERS }],
  "walker.games": IN_GAMES,
};
