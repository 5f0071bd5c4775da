import { otherValues, ran } from "../../../judging/harness/mistakes";
import type { Game } from "../game";
import { isSame, type Rules } from "../model";
import type { Slip } from "../play";
import { FIRST_AXIS, RULES } from "../rules";
import { ROBOT, type Scenario, type Square, type Step } from "../scene";
import settings from "../variants";
import {
  knowsItsSquare,
  changes,
  getter,
  hasStayed,
  IN_GAMES,
  shiftIn,
  STALE_TEXT,
  type Rows,
  type Table,
} from "./table";

const STAYS =
  "It did not move. With four arguments, it moves on every turn. Is a method named without its ()?";
const BOTH_AXES =
  "x and y each change in the same turn. Is there an `else` between them, or is one compared with the wrong coordinate?";
const TOO_SOON = `It stops too soon. Does a move use exactly one unit, ${FIRST_AXIS ? "" : "even on a diagonal, "}and can the last be used?`;
const NO_FUEL =
  "It moves without fuel. Does each move lower the fuel, and does a fuel of 0 stop it?";
const IDLE_FUEL = RULES.burnsEachTurn
  ? "Is the fuel lowered once in each turn that starts with some, whatever is drawn?"
  : "No move, no fuel used. Is the fuel lowered outside the part that moves?";
const AFTER_THE_MOVE =
  "After its move, not before, does it compare the two positions and call the player's hit()?";
const COPIED = "Is the player's position copied once? Ask the player on every turn.";
const SKIPPED = "Is the test for a hit skipped when the robot does not move?";
const BOTH_MATCH = "Both x and y have to match, exactly.";
const UNRECORDED = "Is the explosion recorded in a field, and does isExploded return that field?";
const NO_DRAW =
  "A hit takes no draw and no fuel. Does move() return early when the robot hesitates?";

function shared(what: string): Rows[number] {
  return {
    when: ran("const other"),
    isContained: true,
    hint: `Making a second robot changed the first. Is its ${what} static, or kept outside the class?`,
  };
}

/** Its step for each side that the player can be on. */
function measuredChase(game: Game): Partial<Rules> | undefined {
  const sideOf = (distance: number): number => 1 + (Math.sign(distance) || 0);
  const steps = [6, 3, 0].map((x) =>
    [6, 3, 0].map((y) =>
      shiftIn(game, { size: [7, 7], player: [3, 3], robot: [x, y, 9], steps: ["robot"] }, ROBOT),
    ),
  );
  if (!steps.flat(2).some(Boolean)) return undefined;
  return { chase: ([x, y]) => steps[sideOf(x)][sideOf(y)] };
}

/** How a robot's turn ends if it starts so many moves from the player. */
function endFrom(game: Game, distance: number): { hits?: string; exploded?: string } {
  const scenario: Scenario = game.lane(distance, [9], 1);
  return game.play(scenario)[0].states[1] ?? {};
}

function hitsWhereThePlayerWas({ scenario }: Slip, game: Game): boolean {
  if (!scenario) return false;
  const steps: Step[] = ["north", "east", "robot"];
  return [9, 0].some((fuel) => {
    const end = game.play({ size: [3, 3], player: [1, 1], robot: [1, 1, fuel], steps })[0]
      .states[3];
    return end?.exploded === "true" || Number(end?.hits) > 0;
  });
}

const apart = (robot: Square, player: Square): number[] =>
  robot.map((value, axis) => Math.abs(value - player[axis]));

export const robotMistakes: Table = {
  "robot.x": getter(2, 27),
  "robot.y": getter(4, 13),
  "robot.chase": [
    {
      rules: { chase: () => [0, 0] },
      when: (_, game) => knowsItsSquare("robot", game),
      hint: STAYS,
    },
    { rules: { aim: ([x]) => [x, x] }, hint: BOTH_AXES },
    { rules: { aim: ([, y]) => [y, y] }, hint: BOTH_AXES },
    { rules: { aim: ([x, y]) => [y, x] }, hint: "Is each coordinate compared with its like?" },
    ...otherValues(settings, "chase", (chase) => ({ chase })),
    { rules: measuredChase },
    {
      when: ({ actual }) => ROBOT.some((axis) => actual[axis] === "NaN"),
      hint: "NaN comes from arithmetic on what is no number. Is a method named without its (), or is 0 divided by 0?",
    },
    {
      when: hasStayed(ROBOT),
      hint: "It did not move this way. Does each comparison have its opposite?",
    },
    {
      when: () => FIRST_AXIS,
      hint: `Does it compare the two ${FIRST_AXIS} values first, and change only one coordinate in a turn?`,
    },
    {
      when: ({ before, expected, actual }) =>
        changes(ROBOT, before, actual) > changes(ROBOT, before, expected),
      hint: "It is already level with the player. Does one branch cover both more and the same?",
    },
    {
      when: ({ before, expected, actual }) =>
        changes(ROBOT, before, actual) < changes(ROBOT, before, expected),
      hint: BOTH_AXES,
    },
    { hint: "Does each of x and y go one closer to the player's own x and y?" },
  ],
  "robot.track": [
    { rules: { stale: "everything" }, when: hitsWhereThePlayerWas, hint: COPIED },
    { rules: { stale: "its aim" }, hint: COPIED },
    shared("player"),
    {
      hint: "Does it remember the player's position, or its own way? Ask the player on every turn.",
    },
  ],
  "robot.fuel": [
    { rules: { reserve: -Infinity }, hint: NO_FUEL },
    { rules: { cost: () => 0 }, hint: NO_FUEL },
    { rules: { reserve: -1 }, hint: NO_FUEL },
    { rules: { reserve: 1 }, hint: TOO_SOON },
    { rules: { cost: () => 2 }, hint: TOO_SOON },
    { rules: { cost: ([x, y]) => Math.abs(x) + Math.abs(y) }, hint: TOO_SOON },
    shared("fuel"),
    { when: ran("toString"), rules: { burnsEachTurn: true }, isContained: true, hint: IDLE_FUEL },
    { when: hasStayed(ROBOT), hint: TOO_SOON },
    { hint: NO_FUEL },
  ],
  "robot.hit": [
    {
      rules: { blows: 0 },
      when: (_, game) => endFrom(game, 1).exploded === "true",
      hint: AFTER_THE_MOVE,
    },
    {
      rules: { looksFirst: true },
      when: (_, game) => endFrom(game, 0).hits === "1",
      hint: AFTER_THE_MOVE,
    },
    { rules: { meets: () => false }, hint: AFTER_THE_MOVE },
    { rules: { blows: 2 }, hint: "Is the player hit in one place only?" },
    { rules: { meets: (robot, player) => apart(robot, player).includes(0) }, hint: BOTH_MATCH },
    { rules: { meets: (robot, player) => robot[0] === player[0] }, hint: BOTH_MATCH },
    { rules: { meets: (robot, player) => robot[1] === player[1] }, hint: BOTH_MATCH },
    {
      rules: { meets: (robot, player) => Math.max(...apart(robot, player)) <= 1 },
      hint: BOTH_MATCH,
    },
    {
      rules: { meets: (robot, player) => apart(robot, player).reduce((x, y) => x + y) <= 1 },
      hint: BOTH_MATCH,
    },
    { rules: { meets: (robot, [x, y]) => isSame(robot, [y, x]) }, hint: BOTH_MATCH },
    {
      when: ({ expected, actual }) => Number(actual.hits) > Number(expected.hits),
      hint: `${BOTH_MATCH} Is the player hit in one place only?`,
    },
    { hint: AFTER_THE_MOVE },
  ],
  "robot.isExploded": [
    {
      rules: { explodes: false },
      hint: UNRECORDED,
    },
    {
      rules: { misfires: (fuel) => fuel <= 0 },
      hint: "Only reaching the player makes it explode. Running out of fuel does not.",
    },
    {
      rules: { misfires: () => true },
      hint: "It explodes in its first turn. Is that inside the test for a hit?",
    },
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
      hint: "Only reaching the player makes it explode. A new robot has not, nor has one without fuel.",
    },
    { hint: UNRECORDED },
  ],
  "robot.spent": [
    {
      rules: { restsWhenExploded: false },
      hint: "Does move() begin by asking whether the robot has exploded?",
    },
    {
      hint: "Does all of move() depend on whether the robot has exploded? Does that ever change back?",
    },
  ],
  "robot.stalled": [
    { rules: { hitsWithoutStep: false }, hint: SKIPPED },
    { rules: { hitsWhenStalled: false, hitsWhenHesitating: false }, hint: SKIPPED },
    { hint: "Is the test for a hit skipped when the robot is already on the player's square?" },
  ],
  "robot.probability": [
    {
      rules: { odds: () => 1 },
      hint: "Does the constructor store moveProbability, and does move() use it?",
    },
    {
      rules: { odds: (given = 1) => 1 - given },
      hint: "It moves exactly when it should stay. Is the comparison the wrong way around?",
    },
    {
      rules: { odds: (given = 0) => given },
      hint: "It does move with probability 1. Is that the default of the parameter?",
    },
    { rules: { odds: (given) => given || 1 }, hint: "Is 0 treated as a missing argument?" },
    {
      rules: { draws: "once" },
      hint: "Is the number drawn once and kept? Each turn needs a new draw.",
    },
    shared("probability"),
    {
      when: ({ scenario }) => scenario?.robot?.length === 3,
      hint: "Is 1 the default of the parameter? Is one unrounded draw, from 0 up to 1, compared with it?",
    },
    {
      hint: "Is one unrounded draw, from 0 up to 1, compared with moveProbability, once in a turn?",
    },
  ],
  "robot.hesitate": [
    { rules: { burnsEachTurn: !RULES.burnsEachTurn, hitsWhenHesitating: false } },
    { rules: { burnsEachTurn: !RULES.burnsEachTurn }, hint: IDLE_FUEL },
    { rules: { hitsWhenHesitating: false }, hint: NO_DRAW },
    {
      rules: { draws: "for each axis" },
      hint: "Is there a draw for x and another for y? One draw decides the whole move.",
    },
    ...otherValues(settings, "fuel", (burnsEachTurn) => ({ burnsEachTurn })),
    { when: ({ expected, actual }) => expected.hits !== actual.hits, hint: NO_DRAW },
    { hint: `One draw decides the whole move. ${IDLE_FUEL}` },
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
