import { namedBy } from "../folder/download";
import type { System } from "../system";
import { blackboardHandIns, parseBlackboardName } from "./download";
import { gradebook } from "./gradebook";

export const blackboard: System = {
  id: "blackboard",
  title: "Blackboard",
  isDownload: namedBy(parseBlackboardName),
  handIns: blackboardHandIns,
  unmatchedReason: "It is not named as Blackboard names a hand-in.",
  gradebook,
};
