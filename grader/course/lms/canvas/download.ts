import { submissionFrom } from "../../../submission/intake/submission-from";
import type { Layout, Submission } from "../../../model/submission";
import { groupBy } from "../../../model/collections";
import { type HandIn, noFiles, review } from "../hand-in";
import { filesAs, type DownloadItem } from "../tree";

interface CanvasName {
  /** "Last, First" or a group's name, squeezed together. Empty when grading is anonymous. */
  name: string;
  /** The user id, or "anon_" and the anonymous id. */
  user: string;
  isLate: boolean;
  /** Absent for typed text and for a link. */
  attachment?: string;
  file: string;
}

const REST = /^(?:(?<attachment>\d+)_(?<file>.+)|(?<typed>(?:text|link)\.html))$/s;
const ANONYMOUS = /^(?<late>LATE_)?(?<user>anon_[A-Za-z0-9]{5})_(?<rest>.*)$/s;

function reading(name: string, user: string, isLate: boolean, rest: string): CanvasName[] {
  const { attachment, file, typed } = REST.exec(rest)?.groups ?? {};
  return (file ?? typed) ? [{ name, user, isLate, attachment, file: file ?? typed }] : [];
}

/**
 * Each way to read `<name>[_LATE]_<user id>_<attachment id>_<file name>` and its variants. There are
 * several if a group's name ends in a number, or the student's own file name starts with one.
 */
export function readingsOf(itemName: string): CanvasName[] {
  const anonymous = ANONYMOUS.exec(itemName)?.groups;
  if (anonymous) return reading("", anonymous.user, !!anonymous.late, anonymous.rest);
  const all = [...itemName.matchAll(/_(\d+)(?=_)/g)].flatMap(({ 0: whole, 1: user, index }) => {
    const name = itemName.slice(0, index);
    return reading(
      name.replace(/_LATE$/, ""),
      user,
      name.endsWith("_LATE"),
      itemName.slice(index + whole.length + 1),
    );
  });
  // "_LATE" marks the end of the name, unless it follows both ids and so is part of the file's
  // name.
  const late = all.find(({ isLate, name }) => isLate && !/_\d+_\d+(_|$)/.test(name));
  return late ? [late] : all;
}

/** The likeliest reading. A short number may be that of "team_7". */
function likeliest(readings: CanvasName[]): CanvasName | undefined {
  return readings.find(({ user }) => user.length >= 3) ?? readings[0];
}

export function parseCanvasName(itemName: string): CanvasName | undefined {
  return likeliest(readingsOf(itemName));
}

const ownerOf = ({ name, user }: CanvasName): string => `${user}/${name}`;

/** Attachment ids are unique, so a reading that gives two files the same one is ruled out. */
function possibleReadings(items: DownloadItem[]): { item: DownloadItem; readings: CanvasName[] }[] {
  const all = items.map((item) => ({ item, readings: readingsOf(item.name) }));
  const uploads = all.flatMap(({ readings }) => readings.filter(({ attachment }) => attachment));
  const repeated = groupBy(uploads, (one) => `${ownerOf(one)}/${one.attachment}`).filter(
    ({ length }) => length > 1,
  );
  const impossible = new Set(repeated.flat().map(ownerOf));
  return all.map(({ item, readings }) => {
    const left = readings.filter((one) => !impossible.has(ownerOf(one)));
    return { item, readings: left.length > 0 ? left : readings };
  });
}

/**
 * Canvas adds "-1" to "-7" to the names of repeated uploads, which intake handles, and then a UUID.
 */
const UUID = /-[0-9a-f]{8}(-[0-9a-f]{4}){3}-[0-9a-f]{12}(?=\.|$)/i;

export function canvasHandIns(layout: Layout, items: DownloadItem[]): HandIn[] {
  const all = possibleReadings(items).flatMap(({ item, readings }) => {
    const likely = likeliest(readings);
    return likely ? { ...likely, item, readings } : [];
  });
  return groupBy(all, ownerOf).map((own) => {
    const { name, user } = own[0];
    const uploads = own.filter(({ attachment }) => attachment);
    const read = async (): Promise<Submission> => {
      if (uploads.length === 0)
        throw noFiles(own[0].file === "link.html" ? "a link" : "typed text");
      const files = uploads.flatMap(({ file, item }) => filesAs(file.replace(UUID, ""), item));
      return submissionFrom(layout, files);
    };
    const readings = own[0].readings.filter((one) =>
      own.every((file) => file.readings.some((other) => ownerOf(other) === ownerOf(one))),
    );
    const isUnsure = readings.length > 1;
    const doubt = `The file's name holds several numbers. Check that ${user} is the Canvas id.`;
    const author = {
      student: user,
      name: name || undefined,
      readings: isUnsure
        ? readings.map((one) => ({ student: one.user, name: one.name }))
        : undefined,
      isLate: own.some(({ isLate }) => isLate),
      entryNames: own.map(({ item }) => item.name),
      notes: isUnsure ? [review(doubt)] : [],
    };
    return { author, read };
  });
}
