import type { System } from "../system";
import { gradescopeHandIns, isExport } from "./download";
import { METADATA } from "./metadata";

/** The zip of "Export Submissions", which goes with any system's gradebook. */
export const gradescope: System = {
  id: "gradescope",
  title: "Gradescope",
  isDownload: isExport,
  handIns: gradescopeHandIns,
  tiesBy: "any",
  unmatchedReason: "It is not a submission's folder.",
  ownFiles: [METADATA],
};
