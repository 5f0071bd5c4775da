import type { Note } from "./submission";

/** One of those whom a download lists for a hand-in. */
export interface Submitter {
  /** Their email address, or else their number or name. */
  id: string;
  /** Their student number. */
  number?: string;
  name?: string;
}

/** Who handed in one piece of work: a student or a group. */
export interface Author {
  /** The folder's name, or the id that the download uses. It is unique, and may hold any text. */
  student: string;
  /** The person's or group's name, if the download has one. */
  name?: string;
  /** Each way to read its file names, if there are several. */
  readings?: { student: string; name?: string }[];
  /** The ids of those who share the grade, if the download lists a group's members. */
  members?: string[];
  /** Present if the download has several facts about each person, as Gradescope's does. */
  submitters?: Submitter[];
  isLate?: boolean;
  /** When it was handed in, as the download gives it: "2026-10-05 23:41:07", mostly with no zone. */
  submittedAt?: string;
  /** The names of its entries in the download, by which the system routes feedback. */
  entryNames: string[];
  /** Notes from reading the download, such as on attempts that were skipped. */
  notes: Note[];
}

/** An author's label for staff, which is also their alias in the roster. A bare id could be ambiguous. */
export function labelOf({ student, name }: Pick<Author, "student" | "name">): string {
  return name && name !== student ? `${name} (${student})` : student;
}

/** A file of the download that belongs to nobody. */
export interface Unmatched {
  file: string;
  reason: string;
}
