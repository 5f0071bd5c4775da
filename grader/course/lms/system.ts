import type { Author } from "../../model/download";
import type { Layout } from "../../model/submission";
import type { Format } from "./format";
import type { HandIn } from "./hand-in";
import type { DownloadItem } from "./tree";

/** One author's feedback. Each form is made only when it is about to be written. */
export interface AuthorsFeedback {
  author: Author;
  html(): string;
  text(): string;
}

/** Lists one author's files for the feedback zip, named so that the LMS delivers them. */
export type Packer = (
  feedback: AuthorsFeedback,
  warn: (problem: string) => void,
) => { name: string; content(): Promise<Buffer> | string }[];

/** An LMS, or a plain folder: where hand-ins come from and grades go. Each has a folder here. */
export interface System {
  /** Used in file names, such as upload-to-canvas.csv. */
  id: string;
  title: string;
  /** Whether these items, in a folder of this name, are a download from this system. */
  isDownload(items: DownloadItem[], folderName: string): boolean;
  handIns(layout: Layout, items: DownloadItem[]): HandIn[] | Promise<HandIn[]>;
  /**
   * What ties a hand-in to a student:
   * - "user": a number that is theirs in every course. Beside it stands their name or their group's.
   * - "participant": a number for this assignment alone, which may be a group's.
   * - "login": the gradebook's own key, or the name of a group in the roster.
   * - "name": their name, perhaps with a login or student number.
   * - "any": any of their ids, perhaps after a prefix.
   */
  tiesBy: "user" | "participant" | "login" | "name" | "any";
  /**
   * Instructions for uploading the gradebook, and then the feedback zip. FILE stands for its name.
   */
  steps?: { gradebook: string; feedback?: string };
  /** Why an item of its download belongs to nobody, if that is not for its name. */
  unmatchedReason?: string;
  /** The files that the system itself adds to a download. */
  ownFiles?: string[];
  /** Absent if its download goes with any system's gradebook. */
  gradebook?: Format;
  /** Present if it takes feedback back as a zip. */
  feedback?: Packer;
}
