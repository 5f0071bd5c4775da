import type { Look } from "../../model/feedback";

const SHAPES: Record<string, Look> = {
  B: { shape: "M6 6h28v28H6z" },
  W: { shape: "M20 3L38 36H2z", baseline: 31 },
  J: { shape: "M20 1l5 10 11-2-5 11 5 11-11-2-5 10-5-10-11 2 5-11-5-11 11 2z" },
};
const FILLS: Record<string, string> = { r: "#ff7b85", g: "#3ed598", y: "#ffdd55" };

/** How the feedback page draws a piece. A pillar is the usual disk. */
export function lookOf([kind, color]: string): Look {
  return { ...SHAPES[kind], fill: FILLS[color] };
}
