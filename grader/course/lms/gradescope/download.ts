import type { Author } from "../../../model/download";
import type { Layout } from "../../../model/submission";
import { compareText } from "../../../submission/intake/paths";
import { folderHandIns } from "../folder/download";
import { type HandIn, review } from "../hand-in";
import type { DownloadItem } from "../tree";
import { type Facts, METADATA, readMetadata } from "./metadata";

const isMetadata = ({ name, kind }: DownloadItem): boolean => kind === "file" && name === METADATA;

export function isExport(items: DownloadItem[]): boolean {
  return items.some(isMetadata) && items.some(({ name }) => /^submission_\d+$/.test(name));
}

/** A folder's number changes with each resubmission, so its submitters' addresses are the id. */
function authorOf(folder: Author, facts: Facts | undefined): Author {
  if (!facts?.submitters.length) {
    const note = review(`${METADATA} names no submitter of this folder.`);
    return { ...folder, notes: [...folder.notes, note] };
  }
  const submitters = facts.submitters.toSorted((a, b) => compareText(a.id, b.id));
  const ids = submitters.map(({ id }) => id);
  return {
    ...folder,
    student: ids.join("+"),
    name: submitters.flatMap(({ name }) => name ?? []).join("; ") || undefined,
    members: ids.length > 1 ? ids : undefined,
    submitters,
    submittedAt: facts.submittedAt,
  };
}

export async function gradescopeHandIns(layout: Layout, items: DownloadItem[]): Promise<HandIn[]> {
  const metadata = await readMetadata(items.filter(isMetadata)[0]);
  return folderHandIns(layout, items).map(({ author, read }) => ({
    author: authorOf(author, metadata.get(author.student)),
    read,
  }));
}
