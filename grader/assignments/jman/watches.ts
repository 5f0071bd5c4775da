// What a check looks at in a turn, so that it sees its own rule and no other.
import { at, colorOf, COLORS, find, moved, plus, shiftOf, type Square } from "./boards";
import { THROWS, type Rules, type Stride } from "./model";
import { wayNamed, WAYS } from "./rules";
import type { Board } from "./scene";

/** Names what happened in a turn. Undefined leaves the turn out, and "" only counts it. */
export type Watch = (after: Board, before: Board) => string | undefined;

export const WHOLE_BOARD: Watch = (after) => after;

/** Where each piece is, in whatever color. */
export const PLACES: Watch = (after) => after.replace(/(?<=[A-Z])[rgy?]/g, "");

/** Which pieces are left, wherever they are. */
const SURVIVORS: Watch = (after) => String(after.match(/[A-Z]/g)?.sort());

/** The model can follow a walker among edges and pieces only if it takes one step at a time. */
export function ifItSteps({ walkerSteps }: Rules, watch: Watch): Watch {
  const isStep = (step: Stride): boolean =>
    step === THROWS || Math.max(...step.map(Math.abs)) === 1;
  return walkerSteps.length === WAYS.length && walkerSteps.every(isStep) ? watch : SURVIVORS;
}

/** Whether J*Man has the color that he should have, wherever he went. */
export const HIS_COLOR: Watch = (after, before) => {
  if (!after.includes("J")) return "gone";
  const [, other] = /[A-IK-Z]([rgy])/.exec(before) ?? [];
  const [, left] = /[A-IK-Z]([rgy?]?)/.exec(after) ?? [];
  const hasEntered = left === undefined || after.includes("!");
  const due = hasEntered ? other : colorOf("J", before);
  return colorOf("J", after) === due && (left ?? other) === other ? "right" : "wrong";
};

/** The way that a walker went, or "stays". */
export const WAY = (after: Board, before: Board): string => wayNamed(shiftOf("W", before, after));

/** The same, for the turns in which it moves. */
export const WAY_OF_A_STEP: Watch = (after, before) =>
  WAY(after, before) === "stays" ? undefined : WAY(after, before);

/** The same, as a share of all its turns. */
export const WAY_TAKEN: Watch = (after, before) => WAY_OF_A_STEP(after, before) ?? "";

export const MOVING: Watch = (after, before) =>
  WAY(after, before) !== "stays" || after.includes("!") ? "moves" : "";

/** How far a walker went, whichever way, and whether anything else changed. */
export const STRIDE: Watch = (after, before) => {
  if (after === before) return undefined;
  const [from, shift] = [find(before, "W") as Square, shiftOf("W", before, after)];
  const to = plus(from, shift);
  if (at(before, to) === undefined || after !== moved(before, from, to)) return after;
  return WAYS.includes(wayNamed(shift)) ? "steps" : `goes ${shift.map(Math.abs).sort()}`;
};

/** Anything that a pillar does, other than taking one of the three colors. */
export const STRAYING: Watch = (after, before) =>
  after.replace(/P[rgy]/, `P${colorOf("P", before)}`) === before ? undefined : after;

export const NEW_COLOR: Watch = (after, before) =>
  colorOf("P", after) === colorOf("P", before) ? "" : (COLORS[colorOf("P", after)] ?? "");

export const CHANGING: Watch = (after, before) =>
  colorOf("P", after) === colorOf("P", before) ? "" : "changes its color";
