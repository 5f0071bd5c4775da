import { KINDS } from "../../../starter/jman/view/kinds";
import type { Look } from "../../model/feedback";

const FILLS: Record<string, string> = { r: "#ff7b85", g: "#3ed598", y: "#ffdd55" };

/** How the feedback page draws a piece: in the shape that it has in the game. */
export function lookOf([letter, color]: string): Look {
  const kind = KINDS.find((one) => one.letter === letter);
  if (!kind) return { fill: FILLS[color] };
  const { shape, markY = 0 } = kind;
  const transform = "translate(20 20) scale(0.45)";
  return { shape, transform, fill: FILLS[color], baseline: 25 + markY / 2 };
}
