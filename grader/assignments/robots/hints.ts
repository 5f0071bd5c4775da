// The known mistakes of each check, and their hints. The first that fits is given.
import { gave, ran, type Hints } from "../../judging/harness/diagnosis";
import type { Field, Game } from "./game";
import { PLAYER, ROBOT } from "./lanes";
import { slipOf, type Slip } from "./matchers";
import { FIRST_AXIS, RULES, STEPS } from "./rules";
import type { Direction, Square, State } from "./scene";

type Known = Hints<Slip, Game>[string];

const changes = (fields: Field[], from: State, to: State): number =>
  fields.filter((field) => from[field] !== to[field]).length;
const hasStayed =
  (fields: Field[]) =>
  ({ before, actual }: Slip): boolean =>
    changes(fields, before, actual) === 0;
const isOnABoard = ({ scenario }: Slip): boolean => scenario !== undefined;

/** A getter's hints. `others` is a second object's value, and `crossed` is the other coordinate. */
function getter(others: number, crossed: number): Known {
  return [
    { when: gave(others), hint: "That is the other object's value. Is the field static?" },
    { when: gave(crossed), hint: "Are x and y mixed up, in the constructor or the getter?" },
    {
      hint: "Does the constructor store this parameter in a field (`this.`), for the getter to return?",
    },
  ];
}

function shared(what: string): Known[number] {
  return {
    when: ran("const other"),
    hint: `Making a second robot changed the first. Is its ${what} static, or kept outside the class?`,
  };
}

/** Whether the same step works at the same edge of the game's own board. */
function worksOnTheUsualBoard({ scenario, step }: Slip, game: Game): boolean {
  const way = scenario.steps[step - 1] as Direction;
  const player = STEPS[way].map((d) => 7 + 6 * d) as Square;
  return !slipOf(game.play({ size: [15, 15], player, steps: [way, way, way] })[0], PLAYER);
}

const IDLE_FUEL = RULES.burnsEachTurn
  ? "Is the fuel lowered once in each turn that starts with some, whatever is drawn?"
  : "No move, no fuel used. Is the fuel lowered outside the part that moves?";
const STALE_TEXT: Known[number] = {
  when: ({ code }) => /\.(move|hit)\(/.test(code ?? ""),
  hint: "It is right on a new object. Is the text built once, and kept after the fields have changed?",
};
const IN_GAMES = [
  {
    hint: "The simpler cases work. Is there a limit that the spec does not have, or is something remembered from earlier turns?",
  },
];

export const HINTS: Hints<Slip, Game> = {
  "player.x": getter(2, 27),
  "player.y": getter(4, 13),
  "player.move": [
    {
      when: hasStayed(PLAYER),
      hint: "It did not move. Is the direction spelled as in the spec, is the new position stored, and does a `break` end each case?",
    },
    {
      hint: "North is y + 1 and east is x + 1. Are two directions swapped, or is a `break` missing?",
    },
  ],
  "player.edge": [
    {
      when: ({ scenario, step }) => RULES.wraps && /east|west/.test(scenario.steps[step - 1]),
      hint: "Does x go from width - 1 to 0, and from 0 to width - 1, on a board of any width? In TypeScript, -1 % 5 is -1.",
    },
    {
      when: worksOnTheUsualBoard,
      hint: "It stops at this edge on the 15 by 15 board. Are width and height swapped, or a size fixed in the code? Can it walk along an edge, and leave it again?",
    },
    {
      when: hasStayed(PLAYER),
      hint: "It stops short. Rows and columns at the edge are on the board.",
    },
    {
      hint: "It steps past the edge. Do you test the square that it steps to, or the one it is on? The last column is width - 1.",
    },
  ],
  "player.hit": [
    { when: isOnABoard, hint: "Does hit() change anything but the count, or move() the count?" },
    { when: ran("other.hit"), hint: "Is the field static?" },
    {
      when: ran("player.hit"),
      hint: "Does each call of hit() add one to the field that getHits() returns?",
    },
    { hint: "Does the count of hits start at 0?" },
  ],
  "player.games": IN_GAMES,
  "player.toString": [STALE_TEXT],

  "robot.x": getter(2, 27),
  "robot.y": getter(4, 13),
  "robot.chase": [
    {
      when: ({ actual }) => ROBOT.some((axis) => actual[axis] === "NaN"),
      hint: "NaN comes from arithmetic on what is no number. Is a method named without its (), or is 0 divided by 0?",
    },
    {
      when: hasStayed(ROBOT),
      hint: "It did not move. With four arguments, it moves on every turn. Is a method named without its ()?",
    },
    {
      when: () => FIRST_AXIS,
      hint: `Does it compare the two ${FIRST_AXIS} values first, and change only one coordinate in a turn?`,
    },
    {
      when: ({ before, expected, actual }) =>
        changes(ROBOT, before, actual) > changes(ROBOT, before, expected),
      hint: "It is already level with the player. Does an `else` cover both more and the same?",
    },
    {
      when: ({ before, expected, actual }) =>
        changes(ROBOT, before, actual) < changes(ROBOT, before, expected),
      hint: "x and y each change in the same turn. Is there an `else` between them, or is one compared with the wrong coordinate?",
    },
    { hint: "Does each of x and y go one closer to the player's own x and y?" },
  ],
  "robot.track": [
    shared("player"),
    { hint: "Is the player's position copied once? Ask the player on every turn." },
  ],
  "robot.fuel": [
    shared("fuel"),
    { when: (seen) => !isOnABoard(seen), hint: IDLE_FUEL },
    {
      when: hasStayed(ROBOT),
      hint: `It stops too soon. Does a move use exactly one unit, ${FIRST_AXIS ? "" : "even on a diagonal, "}and can the last be used?`,
    },
    { hint: "It moves without fuel. Does each move lower the fuel, and does a fuel of 0 stop it?" },
  ],
  "robot.hit": [
    {
      when: ({ expected, actual }) => Number(actual.hits) > Number(expected.hits),
      hint: "Both x and y have to match. Is hit() called in one place only?",
    },
    {
      hint: "After its move, not before, does it compare the two positions and call the player's hit()?",
    },
  ],
  "robot.isExploded": [
    {
      when: ran("const other"),
      hint: "One robot's explosion shows in another. Is the field static, or kept outside the class?",
    },
    {
      when: ({ actual }) => actual.exploded?.includes("not a function"),
      hint: "Does a field have the same name as the method isExploded?",
    },
    {
      when: ({ actual }) => actual.exploded === "true",
      hint: "Only reaching the player makes it explode. Running out of fuel does not.",
    },
    { hint: "Is the explosion recorded in a field, and does isExploded return that field?" },
  ],
  "robot.spent": [
    {
      hint: "Does move() begin by asking whether the robot has exploded? Does that ever change back?",
    },
  ],
  "robot.stalled": [
    {
      when: ({ scenario }) => scenario.robot?.[2] === 0,
      hint: "Is the test for a hit skipped when the robot does not move?",
    },
    { hint: "Is the test for a hit skipped when the robot is already on the player's square?" },
  ],
  "robot.probability": [
    shared("probability"),
    {
      when: (_, game) => game.starter()[0] === 0,
      hint: "It does move with probability 0. Is the comparison the wrong way around?",
    },
    {
      when: (_, game) => game.starter()[0] === 1,
      hint: "It does move with probability 1. Is that the default of the parameter?",
    },
    {
      when: isOnABoard,
      hint: "Math.random() gives at least 0 and less than 1. Is 0 treated as a missing argument?",
    },
    {
      when: ({ wanted }) => wanted?.moves === 0.5,
      hint: "Is the number drawn once and kept? Each turn needs a new draw.",
    },
    {
      when: ({ odds }) => odds?.moves === 1,
      hint: "Does the constructor store moveProbability, and does move() use it?",
    },
    {
      when: ({ odds = {}, wanted = {} }) => Math.abs(odds.moves + wanted.moves - 1) < 0.05,
      hint: "It moves exactly when it should stay. Is the comparison the wrong way around?",
    },
    { hint: "Is one unrounded Math.random() compared with moveProbability, once in a turn?" },
  ],
  "robot.hesitate": [
    { when: (seen) => !isOnABoard(seen), hint: IDLE_FUEL },
    {
      when: ({ expected, actual }) => expected.hits !== actual.hits,
      hint: "A hit takes no draw and no fuel. Does move() return early when the robot hesitates?",
    },
    { hint: "Is there a draw for x and another for y? One draw decides the whole move." },
  ],
  "robot.games": IN_GAMES,
  "robot.toString": [
    {
      when: ran("intact"),
      hint: "These two differ only in that one has exploded. Does the text show that, and for no other robot?",
    },
    STALE_TEXT,
  ],
};
