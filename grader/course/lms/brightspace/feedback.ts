import { isSafeName } from "../../../submission/intake/paths";
import type { Packer } from "../system";
import { parseBrightspaceName } from "./download";

/** Brightspace finds the student by the name that it gave their latest attempt. */
export const feedback: Packer = ({ author, html }, warn) => {
  const latest = parseBrightspaceName(author.entryNames[0] ?? "");
  if (!latest || !isSafeName(latest.stem)) {
    warn("No feedback from the zip, as the name of the hand-in cannot be used");
    return [];
  }
  return [{ name: `${latest.stem}${latest.file ? " - " : "/"}feedback.html`, content: html }];
};
