import { isSafeName } from "../../../submission/intake/paths";
import type { Packer } from "../system";
import { parseMoodleName } from "./download";

/** Moodle finds the student by participant number, and skips names that start with "." or "~". */
export const feedback: Packer = ({ author, html }, warn) => {
  const own = parseMoodleName(author.entryNames[0] ?? "");
  // Versions of Moodle differ on whether the number of a group's folder is a participant's.
  const isGroup = author.members?.some((id) => id !== own?.id);
  if (!own?.id || isGroup) {
    const why = isGroup
      ? "Moodle may give a group's to the wrong people"
      : "the download gives no participant number";
    warn(`Feedback is only in the worksheet, and not in the zip, as ${why}`);
    return [];
  }
  const name = own.name.replaceAll("_", " ");
  const shown = /^[^.~]/.test(name) && isSafeName(name) ? name : "Participant";
  // Moodle before 4.1 needs the last underscore, and later versions accept it.
  return [{ name: `${shown}_${own.id}_assignsubmission_file_/feedback.html`, content: html }];
};
