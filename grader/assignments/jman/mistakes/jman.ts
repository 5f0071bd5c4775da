// J*Man's turn.
import { attempt } from "../../../judging/harness/failure";
import { listOf } from "../../../judging/harness/matchers";
import { otherValues } from "../../../judging/harness/mistakes";
import { colorOf, COLORS, DIRECTIONS, KINDS, LETTERS, shiftOf, type Square } from "../boards";
import type { Game } from "../game";
import { capturing, LAWFUL, THROWS, type Rules, type Stride } from "../model";
import { RULES } from "../rules";
import { meeting } from "../scenarios";
import type { Direction, Scenario } from "../scene";
import settings from "../variants";
import { PLACES } from "../watches";
import { edgeMistakes, FROM_NOWHERE, IN_GAMES, LOST, type Table } from "./table";

const WHITE = "What does your test for a capture say about a white piece?";
const STAYS: Square = [0, 0];
const { captures } = LAWFUL;

function strideIn(game: Game, scenario: Scenario): Stride {
  let stride: Stride = THROWS;
  attempt(() => (stride = shiftOf("J", scenario.board, game.plays(scenario)[0].board)));
  return stride;
}

function enters(game: Game, way: Direction, mine: string, other: string): boolean {
  return ![THROWS, `${STAYS}`].includes(`${strideIn(game, meeting(way, mine, other))}`);
}

/** What he captures in some direction, when he has this color, such as "red" or "red walkers". */
function preyOf(game: Game, mine: string): string[] {
  return LETTERS.flatMap((color) => {
    const kinds = [..."WP"].filter((kind) =>
      DIRECTIONS.some((way) => enters(game, way, mine, kind + color)),
    );
    if (kinds.length === 0) return [];
    return kinds.length === 2 ? COLORS[color] : `${COLORS[color]} ${KINDS[kinds[0]]}s`;
  });
}

function eachWay(strideOf: (way: Direction) => Stride): Pick<Rules, "jmanSteps"> {
  const steps = DIRECTIONS.map((way) => [way, strideOf(way)]);
  return { jmanSteps: Object.fromEntries(steps) };
}

function measuredSteps(game: Game): Partial<Rules> | undefined {
  const rules = eachWay((way) => strideIn(game, meeting(way, "g", ".")));
  return Object.values(rules.jmanSteps).some((step) => step !== THROWS) ? rules : undefined;
}

/** Such as "when he is red, he captures green and yellow", for each color of his that is wrong. */
function wrongPairs(game: Game): string[] {
  return LETTERS.flatMap((mine) => {
    const prey = preyOf(game, mine);
    if (prey.join() === COLORS[RULES.prey[mine]]) return [];
    return `when he is ${COLORS[mine]}, he captures ${listOf(prey) || "nothing"}`;
  });
}

export const jmanMistakes: Table = {
  "jman.step": [
    {
      rules: eachWay(() => STAYS),
      when: ({ before, after }, game) =>
        before === after && LETTERS.every((mine) => preyOf(game, mine).length === 0),
      hint: "He never moves. Is his act still empty? If not, what does it do when there is no piece on the square?",
    },
    { rules: { onEmpty: "stays" }, hint: "What does he do when there is no piece on the square?" },
    {
      rules: { onEmpty: THROWS },
      when: ({ error }) => error?.includes("null"),
      hint: "On an empty square there is no piece to ask, only null.",
    },
    { rules: { jmanTellsBoard: false }, hint: LOST },
    { rules: measuredSteps },
    FROM_NOWHERE,
    { when: ({ after }) => after.includes("!"), hint: LOST },
    {
      when: ({ after, expected }) => PLACES(after, "") === PLACES(expected, ""),
      hint: "Only a capture changes his color.",
    },
    { hint: "x grows to the right, and y grows downward. Does one case run on into the next?" },
  ],
  "jman.block": [
    { rules: { onBlock: "enters" }, hint: WHITE },
    { rules: { onBlock: THROWS }, hint: WHITE },
    { hint: WHITE },
    { crash: true, hint: WHITE },
  ],
  "jman.capture": [
    {
      rules: { captures: () => true },
      hint: "He captures everything. Is the test of the colors called, with its (), and used?",
    },
    {
      rules: { captures: () => false, recolors: "on prey" },
      when: ({ before, after }) => after !== THROWS && colorOf("J", after) !== colorOf("J", before),
      hint: "He takes the piece's color, but never its square. Does the move still happen after that?",
    },
    {
      rules: { captures: () => false },
      hint: "He never captures. Do both sides of each comparison have the same form: two Colors, or two words in the same letter case? Has each call its ()? Does he change his color before he compares it?",
    },
    {
      rules: { captures: (mine, other) => !captures(mine, other) },
      hint: "He captures exactly what he should not. Is the test negated?",
    },
    {
      rules: { captures: (mine, other) => captures(other[1], other[0] + mine) },
      hint: "Is the cycle the wrong way around? Which color is his, and which the other piece's?",
    },
    {
      rules: { captures: (mine, other) => mine === other[1] },
      hint: "He captures his own color. Look at the table of who captures whom.",
    },
    {
      rules: { captures: (mine, other) => mine !== other[1] },
      hint: "He captures any color but his own. Each color captures only one other.",
    },
    ...[..."WP"].map((kind) => ({
      rules: {
        captures: (mine: string, other: string) => other[0] === kind && captures(mine, other),
      },
      hint: "He should treat walkers and pillars alike: only the color counts. Does your test ask for a type?",
    })),
    ...otherValues(settings, "captures", (prey) => ({ captures: capturing(prey) })),
    {
      when: (_, game) => wrongPairs(game).length > 0,
      hint: (_, game) =>
        `In your code, ${wrongPairs(game).join("; ")}. Compare that with the rule.`,
    },
    {
      hint: "Does each direction look at the right square, and test walkers and pillars alike? Does a capture move him, once, onto that piece's square?",
    },
  ],
  "jman.recolor": [
    {
      rules: { recolors: "never" },
      hint: "He keeps his own color. Does he set it, and read the piece's before the move removes the piece?",
    },
    {
      rules: { recolors: "always" },
      hint: "Does he change color before he knows that he can capture?",
    },
    { hint: "Whose color does he read, and whose does he set? Is the piece still there by then?" },
  ],
  "jman.edge": edgeMistakes("jmanEdge"),
  "jman.games": IN_GAMES,
};
