import type { System } from "../system";
import { folderHandIns } from "./download";

/** A folder or zip for each student, which goes with any system's gradebook. */
export const plainFolder: System = {
  id: "folder",
  title: "a plain folder",
  isDownload: () => true,
  handIns: folderHandIns,
  tiesBy: "any",
  unmatchedReason: "It is not a student's folder or zip.",
};
