import { submissionFrom } from "../../../submission/intake/submission-from";
import type { Layout, Submission } from "../../../model/submission";
import { groupBy } from "../../../model/collections";
import { type HandIn, noFiles, parsed } from "../hand-in";
import { filesAs, type DownloadItem } from "../tree";

interface MoodleName {
  name: string;
  /** The participant's or group's number. The default group has none. */
  id?: string;
  /** "file" for an upload. */
  plugin: string;
  /** Present if "Download in folders" was off. */
  file?: string;
}

const NAME = /^(.*?)(?:_(\d+))?_assignsubmission_([a-z]+)(?:_(.+)?)?$/s;

/** Reads `<name>_<number>_assignsubmission_<plugin>[_<file name>]`. */
export function parseMoodleName(itemName: string): MoodleName | undefined {
  const match = NAME.exec(itemName);
  return match ? { name: match[1], id: match[2], plugin: match[3], file: match[4] } : undefined;
}

export function moodleHandIns(layout: Layout, items: DownloadItem[]): HandIn[] {
  return groupBy(parsed(items, parseMoodleName), ({ id, name }) => `${id}/${name}`).map((own) => {
    const { id, name } = own[0];
    const uploads = own.filter(({ plugin }) => plugin === "file");
    const read = async (): Promise<Submission> => {
      if (uploads.length === 0) throw noFiles("typed text");
      const files = uploads.flatMap(({ file, item }) =>
        file ? filesAs(file, item) : item.files(),
      );
      return submissionFrom(layout, files);
    };
    const entryNames = own.map(({ item }) => item.name);
    return { author: { student: id ?? name, name, entryNames, notes: [] }, read };
  });
}
