import type { Packer } from "../system";
import { parseBrightspaceName } from "./download";

/** Brightspace finds the student by the name that it gave their latest attempt. */
export const feedback: Packer = ({ author, html }, warn) => {
  const latest = parseBrightspaceName(author.entryNames[0] ?? "");
  if (!latest) {
    warn("No feedback from the zip, as the name of the hand-in cannot be used");
    return [];
  }
  // The name goes back as it came, even if Windows could not save it, as with "6:31 PM".
  const stem = latest.stem.replace(/[\p{Cc}\\/]/gu, "_");
  return [{ name: `${stem}${latest.file ? " - " : "/"}feedback.html`, content: html }];
};
