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
  tiesBy: "user",
  steps: {
    gradebook:
      "Under Grades > Import, upload FILE. Read the preview, then save. It takes no comments.",
    feedback: 'On the assignment, choose "Re-Upload Submissions", and upload FILE.',
  },
  gradebook,
  feedback,
};
