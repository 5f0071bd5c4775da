import { namedBy } from "../folder/download";
import type { System } from "../system";
import { blackboardHandIns, parseBlackboardName } from "./download";
import { gradebook } from "./gradebook";

export const blackboard: System = {
  id: "blackboard",
  title: "Blackboard",
  isDownload: namedBy(parseBlackboardName),
  handIns: blackboardHandIns,
  tiesBy: "login",
  steps: {
    gradebook:
      "Make sure that the column shows points (Score). Upload FILE, which holds the feedback too. " +
      "In Original, use Grade Center > Work Offline > Upload. In Ultra, use the Upload Gradebook " +
      "icon on the Gradebook page, check that the feedback came along, and post the grades.",
  },
  gradebook,
};
