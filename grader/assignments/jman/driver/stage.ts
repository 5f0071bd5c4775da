// The student's classes, and the boards to set up on them.
import { planOf, type Classes, type Plan } from "../../../../starter/jman/view/staging";
import { loadClass } from "../../../judging/sandbox/guest/modules";
import type { Board } from "../scene";

/** Each is loaded when it is used, so that a broken file costs only the checks that need it. */
export const code: Classes = {
  get JManGUI() {
    return loadClass<Classes["JManGUI"]>("JManGUI");
  },
  get JMan() {
    return loadClass<Classes["JMan"]>("JMan");
  },
  get Piece() {
    return loadClass<Classes["Piece"]>("Piece");
  },
};

const plans = new Map<Board, Plan>();

/** A board is set up many times, and parsed once. */
export function planFor(board: Board): Plan {
  if (!plans.has(board)) plans.set(board, planOf(board));
  return plans.get(board) as Plan;
}
