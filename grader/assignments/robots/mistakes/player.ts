import { otherValues, ran } from "../../../judging/harness/mistakes";
import type { Game } from "../game";
import { edgeThat, isWithin, LAWFUL, type Rules } from "../model";
import type { Slip } from "../play";
import { DIRECTIONS, RULES, STEPS } from "../rules";
import { inTheOpen } from "../scenarios";
import { PLAYER, type Direction, type Scenario, type Square } from "../scene";
import settings from "../variants";
import {
  knowsItsSquare,
  getter,
  hasStayed,
  IN_GAMES,
  shiftIn,
  STALE_TEXT,
  type Table,
} from "./table";

const STAYS =
  "It did not move. Is the direction spelled as in the spec, is the new position stored, and does each case end where it should?";
const PAST_THE_EDGE =
  "It steps past the edge. Do you test the square that it steps to, or the one it is on? The last column is width - 1.";

function eachWay(stepOf: (way: Direction) => Square): Pick<Rules, "playerSteps"> {
  return { playerSteps: Object.fromEntries(DIRECTIONS.map((way) => [way, stepOf(way)])) as never };
}

function measuredSteps(game: Game): Partial<Rules> | undefined {
  const rules = eachWay((way) => shiftIn(game, inTheOpen(way), PLAYER));
  return Object.values(rules.playerSteps).flat().some(Boolean) ? rules : undefined;
}

/**
 * Measures how far beyond each edge the player gets.
 * @param testsAllSides - whether it also tests the edges that it does not step toward
 */
function measuredLimits(game: Game, testsAllSides: boolean): Partial<Rules> {
  const [room, walk] = [3, 8];
  const sides = DIRECTIONS.map((way) => {
    const axis = STEPS[way][0] ? 0 : 1;
    const sign = STEPS[way][axis];
    const press = DIRECTIONS.find((one) => `${game.rules.playerSteps[one]}` === `${STEPS[way]}`);
    const steps = new Array(walk).fill(press ?? way);
    const scenario: Scenario = { size: [7, 7], player: [room, room], steps };
    const gone = sign * shiftIn(game, scenario, PLAYER)[axis];
    return { axis, sign, beyond: gone === walk ? Infinity : press ? gone - room : 0 };
  });
  const edge: Rules["edge"] = (from, to, size) => {
    const stops = sides.some(({ axis, sign, beyond }) => {
      const isTested = testsAllSides || sign * (to[axis] - from[axis]) > 0;
      return isTested && (sign > 0 ? to[axis] - size[axis] + 1 : -to[axis]) > beyond;
    });
    return stops ? from : to;
  };
  return { edge };
}

const ANY_SIZE = "Are width and height swapped, or is a size fixed in the code?";

function edgeHint(seen: Slip): string {
  if (RULES.wraps && /east|west/.test(seen.scenario.steps[seen.step - 1]))
    return "Does x go from width - 1 to 0, and from 0 to width - 1, on a board of any width? In TypeScript, -1 % 5 is -1.";
  const stopsShort = "It stops short. Rows and columns at the edge are on the board.";
  return hasStayed(PLAYER)(seen) ? stopsShort : PAST_THE_EDGE;
}

export const playerMistakes: Table = {
  "player.x": getter(2, 27),
  "player.y": getter(4, 13),
  "player.move": [
    {
      rules: eachWay(() => [0, 0]),
      when: (_, game) => knowsItsSquare("player", game),
      hint: STAYS,
    },
    { rules: measuredSteps },
    { when: hasStayed(PLAYER), hint: STAYS },
    {
      hint: "North is y + 1 and east is x + 1. Are two directions swapped, or does one case run on into the next?",
    },
  ],
  "player.edge": [
    { rules: { edge: (_, to) => to }, hint: PAST_THE_EDGE },
    {
      rules: { edge: (from, to, size) => (isWithin(from, size) ? to : from) },
      hint: PAST_THE_EDGE,
    },
    { rules: { edge: (from, to, [x, y]) => LAWFUL.edge(from, to, [y, x]) }, hint: ANY_SIZE },
    { rules: { edge: (from, to) => LAWFUL.edge(from, to, [15, 15]) }, hint: ANY_SIZE },
    ...otherValues(settings, "edges", (wraps) => ({ edge: edgeThat(wraps) })),
    { rules: (game) => measuredLimits(game, true), hint: edgeHint },
    { rules: (game) => measuredLimits(game, false), hint: edgeHint },
    { hint: (seen) => `${edgeHint(seen)} ${ANY_SIZE}` },
  ],
  "player.hit": [
    {
      when: ({ scenario }) => scenario,
      hint: "Does a hit change anything but the count, or a move the count?",
    },
    { when: ran("other.hit"), hint: "Is the field static?" },
    {
      when: ran("player.hit"),
      hint: "Does each call of hit() add one to the field that getHits() returns?",
    },
    { hint: "Does the count of hits start at 0?" },
  ],
  "player.games": IN_GAMES,
  "player.toString": [STALE_TEXT],
};
