import { isSafeName } from "../../../submission/intake/paths";
import type { Packer } from "../system";
import { parseMoodleName } from "./download";

/** Moodle goes by the participant's number, and skips names that start with "." or "~". */
export const feedback: Packer = ({ author, html }, warn) => {
  const { entryNames, members } = author;
  const own = parseMoodleName(entryNames[0] ?? "");
  const ids = members ?? [own?.id ?? ""];
  if (!ids.every((id) => /^\d+$/.test(id))) {
    warn("gets no feedback from the zip: the download gives no participant number.");
    return [];
  }
  const name = own?.name.replaceAll("_", " ") ?? "";
  const shown = /^[^.~]/.test(name) && isSafeName(name) ? name : "Participant";
  return ids.map((id) => ({
    name: `${shown}_${id}_assignsubmission_file/feedback.html`,
    content: html,
  }));
};
