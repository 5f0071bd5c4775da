import { couldBeHandIn, folderHandIns, parseGroupName } from "../folder/download";
import type { System } from "../system";
import type { DownloadItem } from "../tree";
import { gradebook } from "./gradebook";

const isNetId = ({ name, kind }: DownloadItem): boolean =>
  kind === "folder" && /^[a-z]+\d+$/.test(name);

/** Its download is `Submissions/<NetID or group>/`. */
export const cms: System = {
  id: "cms",
  title: "Cornell CMS",
  isDownload(items, folderName) {
    const own = items.filter(couldBeHandIn);
    return (
      own.some(({ name }) => parseGroupName(name)) ||
      (folderName === "Submissions" && own.length > 0 && own.every(isNetId))
    );
  },
  handIns: folderHandIns,
  tiesBy: "login",
  steps: {
    gradebook: "On the assignment's grade table, upload FILE as CSV. It holds the feedback too.",
  },
  unmatchedReason: "It is not a student's or group's folder.",
  gradebook,
};
