import { namedBy } from "../folder/download";
import type { System } from "../system";
import { moodleHandIns, parseMoodleName } from "./download";
import { feedback } from "./feedback";
import { gradebook } from "./gradebook";

export const moodle: System = {
  id: "moodle",
  title: "Moodle",
  isDownload: namedBy(parseMoodleName),
  handIns: moodleHandIns,
  unmatchedReason: "It is not named as Moodle names a hand-in.",
  gradebook,
  feedback,
};
