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
  tiesBy: "participant",
  steps: {
    gradebook:
      'On the assignment, choose "Upload grading worksheet", and upload FILE. On a regrade, tick "Allow updating ' +
      'records that have been modified more recently". Check the preview, above all for grades of 0.',
    feedback:
      'Only then choose "Upload multiple feedback files in a zip", and upload FILE. The other way around, ' +
      "Moodle skips the worksheet's rows as stale.",
  },
  gradebook,
  feedback,
};
