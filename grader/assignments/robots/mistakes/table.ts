// What the tables of the player and the robot share.
import { gave, type Mistakes } from "../../../judging/harness/mistakes";
import type { Game } from "../game";
import { endingsOf, LAWFUL, type Rules } from "../model";
import type { Slip } from "../play";
import type { Field, Scenario, Square, State } from "../scene";

export type Table = Mistakes<Slip, Game, Rules>;
export type Rows = Table[string];

export const IN_GAMES: Rows = [
  {
    hint: "The simpler cases work. Is there a limit that the spec does not have, or is something remembered from earlier turns?",
  },
];

export const STALE_TEXT: Rows[number] = {
  when: ({ code }) => /\.(move|hit)\(/.test(code ?? ""),
  hint: "It is right on a new object. Is the text built once, and kept after the fields have changed?",
};

/** A getter's mistakes. `others` is a second object's value, and `crossed` is the other coordinate. */
export function getter(others: number, crossed: number): Rows {
  return [
    { when: gave(others), hint: "That is the other object's value. Is the field static?" },
    {
      when: gave(crossed),
      isContained: true,
      hint: "Are x and y mixed up, in the constructor or the getter?",
    },
    {
      hint: "Does the constructor store this parameter in a field (`this.`), for the getter to return?",
    },
  ];
}

export const changes = (fields: Field[], from: State, to: State): number =>
  fields.filter((field) => from[field] !== to[field]).length;

export const hasStayed =
  (fields: Field[]) =>
  ({ before, actual }: Slip): boolean =>
    before !== undefined && changes(fields, before, actual) === 0;

/** Code that never moves may only be missing a value, if its x or y is wrong too. */
export const knowsItsSquare = (subject: string, { runner }: Game): boolean =>
  !["x", "y"].some((axis) => runner.hasFailed(`${subject}.${axis}`));

/** How far these two values get in a scenario. One whose getter is broken is taken to be right. */
export function shiftIn(game: Game, scenario: Scenario, fields: Field[]): Square {
  const [{ value: lawful }] = endingsOf(LAWFUL, scenario);
  const { states: seen } = game.play(scenario)[0];
  return fields.map((field) => {
    const states = game.runner.standIns.includes(field) ? lawful : seen;
    return Number(states[scenario.steps.length]?.[field]) - Number(states[0]?.[field]);
  }) as Square;
}
