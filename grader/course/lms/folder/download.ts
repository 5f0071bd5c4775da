import { isLitter } from "../../../submission/intake/paths";
import { submissionFrom } from "../../../submission/intake/submission-from";
import { ARCHIVE } from "../../../submission/intake/unpack";
import type { Author } from "../../../model/download";
import type { Layout } from "../../../model/submission";
import { groupBy } from "../../../model/collections";
import { type HandIn, review } from "../hand-in";
import type { DownloadItem } from "../tree";

const GROUP = "group_of_";

/** Whether it could be a student's: a folder, a link to one, or an archive. */
export function couldBeHandIn({ name, kind }: DownloadItem): boolean {
  return !name.startsWith(".") && !isLitter(name) && (kind !== "file" || ARCHIVE.test(name));
}

/** The NetIDs in `group_of_bt7_mo44`. Undefined for any other name. */
export function parseGroupName(name: string): string[] | undefined {
  const members = name.startsWith(GROUP) ? name.slice(GROUP.length).split("_").filter(Boolean) : [];
  return members.length > 0 ? members : undefined;
}

/** Makes an `isDownload` that goes by file names. One odd name in a plain folder is not enough. */
export function namedBy(parse: (name: string) => unknown): (items: DownloadItem[]) => boolean {
  return (items) => {
    const others = items.filter(({ name }) => !parse(name));
    const matches = items.length - others.length;
    return matches > 0 && matches >= others.filter(couldBeHandIn).length;
  };
}

/** A hand-in for each folder or archive, for a plain folder and for CMS alike. */
export function folderHandIns(layout: Layout, items: DownloadItem[]): HandIn[] {
  const handIns = items.filter(couldBeHandIn).map((item): HandIn => {
    const { name, kind } = item;
    const student =
      kind === "folder" ? name : name.replace(ARCHIVE, "").replace(/\.(tar|zip)$/i, "");
    const author: Author = {
      student,
      members: parseGroupName(student),
      entryNames: [name],
      notes: [],
    };
    return { author, read: async () => submissionFrom(layout, item.files()) };
  });
  const places = handIns.flatMap(({ author }) =>
    [...new Set(author.members ?? [author.student])].map((id) => ({ id, author })),
  );
  for (const same of groupBy(places, ({ id }) => id)) {
    if (same.length === 1 || !same.some(({ author }) => author.members)) continue;
    for (const { id, author } of same)
      author.notes.push(review(`${id} is in more than one hand-in.`));
  }
  return handIns;
}
