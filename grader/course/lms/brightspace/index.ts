import { namedBy } from "../folder/download";
import type { System } from "../system";
import { brightspaceHandIns, parseBrightspaceName } from "./download";
import { feedback } from "./feedback";
import { gradebook } from "./gradebook";

export const brightspace: System = {
  id: "brightspace",
  title: "Brightspace",
  isDownload: namedBy(parseBrightspaceName),
  handIns: brightspaceHandIns,
  tiesBy: "name",
  steps: {
    gradebook:
      "Under Grades > Enter Grades > Import, upload FILE. Students see these grades at once.",
    feedback:
      'On the assignment, choose "Add Feedback Files", upload FILE, and publish the feedback.',
  },
  ownFiles: ["index.html"],
  gradebook,
  feedback,
};
