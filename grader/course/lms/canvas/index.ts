import { namedBy } from "../folder/download";
import type { System } from "../system";
import { canvasHandIns, parseCanvasName } from "./download";
import { feedback } from "./feedback";
import { gradebook } from "./gradebook";

export const canvas: System = {
  id: "canvas",
  title: "Canvas",
  isDownload: namedBy(parseCanvasName),
  handIns: canvasHandIns,
  unmatchedReason: "It is not named as Canvas names a hand-in.",
  gradebook,
  feedback,
};
