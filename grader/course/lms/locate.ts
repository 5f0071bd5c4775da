import { inMemory } from "../../submission/intake/found-file";
import { LIMITS } from "../../submission/intake/limits";
import { copyOf, stemOf } from "../../../starter/kit/code/file-names";
import { safePath } from "../../submission/intake/paths";
import { keyOf } from "../../submission/intake/scan";
import { type Layout, Unreadable } from "../../model/submission";
import { plainFolder } from "./folder";
import { couldBeHandIn } from "./folder/download";
import type { System } from "./system";
import { SYSTEMS } from "./systems";
import { type DownloadItem, itemInZip } from "./tree";

/** The folder of a download that holds the students. */
export interface Level {
  system: System;
  /** The wrapping folders above it, each followed by "/". */
  path: string;
  items: DownloadItem[];
  /** The paths of the files and folders that are next to a wrapping folder. */
  outside: string[];
}

const MAX_WRAPPERS = 5;

function systemOf(folderName: string, items: DownloadItem[]): System {
  return SYSTEMS.find((system) => system.isDownload(items, folderName)) ?? plainFolder;
}

/** Whether this is something found at the top of a student's project. */
function isProjectPart(layout: Layout, item: DownloadItem): boolean {
  if (item.kind !== "folder") {
    const stems = copyOf(stemOf(item.name) ?? "");
    return layout.toComplete.some((name) => stems.includes(keyOf(name)));
  }
  if (item.name === "src") return true;
  return item.name === layout.name && item.children().some((one) => isProjectPart(layout, one));
}

function holdsWork(layout: Layout, item: DownloadItem, depth = 0): boolean {
  if (depth > MAX_WRAPPERS || !couldBeHandIn(item)) return false;
  const leadsToWork = (child: DownloadItem): boolean =>
    isProjectPart(layout, child) || holdsWork(layout, child, depth + 1);
  return item.kind !== "folder" || item.children().some(leadsToWork);
}

/** Whether the items are one student's project. A stray source file in a class's folder is not. */
export function isOneSubmission(layout: Layout, items: DownloadItem[]): boolean {
  const others = items.filter((item) => !isProjectPart(layout, item));
  return others.length < items.length && others.filter((one) => holdsWork(layout, one)).length < 2;
}

/** What is in a folder or zip. Empty if it cannot be opened: grading reports that later. */
async function inside(item: DownloadItem): Promise<DownloadItem[]> {
  if (item.kind !== "file") return item.children();
  try {
    const [file] = item.files();
    if (!file) return [];
    const bytes = file.seek?.() ?? inMemory(await file.read(LIMITS.innerZipBytes));
    return (await itemInZip(safePath(item.name), bytes)).children();
  } catch (error) {
    if (error instanceof Unreadable) return [];
    throw error;
  }
}

/** Looks through wrapping folders for a class. Undefined if there is at most one student. */
export async function locate(
  layout: Layout,
  name: string,
  items: DownloadItem[],
  depth = 0,
): Promise<Level | undefined> {
  const here: Level = { system: systemOf(name, items), path: "", items, outside: [] };
  if (here.system !== plainFolder) return here;
  if (depth > MAX_WRAPPERS || isOneSubmission(layout, items)) return undefined;

  const candidates = items.filter(couldBeHandIn);
  const wrapper =
    candidates.length === 1
      ? candidates[0]
      : candidates.find(
          (item) =>
            item.name === "Submissions" && systemOf(item.name, item.children()) !== plainFolder,
        );
  if (!wrapper) return candidates.length > 0 ? here : undefined;
  const level = await locate(layout, wrapper.name, await inside(wrapper), depth + 1);
  if (!level) return undefined;
  const beside = items.filter((item) => item !== wrapper).map((item) => item.name);
  const outside = [...beside, ...level.outside.map((path) => `${wrapper.name}/${path}`)];
  return { ...level, path: `${wrapper.name}/${level.path}`, outside };
}
