import type { Author } from "../../model/download";
import { type Note, type Submission, Unreadable } from "../../model/submission";
import type { DownloadItem } from "./tree";

/** One student's or group's work. */
export interface HandIn {
  author: Author;
  /** Unpacks the hand-in. It may throw Unreadable, which affects no other hand-in. */
  read(): Promise<Submission>;
}

export const review = (text: string): Note => ({ kind: "review", text });

/** The items whose names `parse` accepts, each with what its name says. */
export function parsed<Name>(
  items: DownloadItem[],
  parse: (name: string) => Name | undefined,
): (Name & { item: DownloadItem })[] {
  return items.flatMap((item) => {
    const name = parse(item.name);
    return name ? [{ ...name, item }] : [];
  });
}

/** @param what - such as "a link" */
export function noFiles(what: string): Unreadable {
  return new Unreadable(`Only ${what} was handed in. Upload your .ts files, or a zip of them.`);
}
