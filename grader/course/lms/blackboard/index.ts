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
      "Make sure that the column's primary display is Score. Under Grade Center > Work Offline > Upload, upload FILE. It holds the feedback too.",
  },
  unmatchedReason: "It is not named as Blackboard names a hand-in.",
  gradebook,
};
