import fs from "node:fs";
import { basename } from "node:path";
import { formatOf, HEAD_BYTES, ZIP } from "../../submission/intake/content";
import { compareText, listed, safePath } from "../../submission/intake/paths";
import type { Unmatched } from "../../model/download";
import { type Layout, Unreadable } from "../../model/submission";
import { UsageError } from "../../model/usage-error";
import { plainFolder } from "./folder";
import { couldBeHandIn } from "./folder/download";
import { groupBy } from "../../model/collections";
import { type HandIn, review } from "./hand-in";
import { isOneSubmission, type Level, locate } from "./locate";
import type { System } from "./system";
import { type DownloadItem, itemInZip, itemOnDisk } from "./tree";

export interface Download {
  system: System;
  /** Sorted by student. */
  handIns: HandIn[];
  unmatched: Unmatched[];
}

async function open(path: string): Promise<DownloadItem> {
  try {
    const real = fs.realpathSync(path);
    fs.accessSync(real, fs.constants.R_OK);
    const item = itemOnDisk(basename(real), Buffer.from(real), fs.statSync(real));
    if (item.kind === "folder") return item;
    const bytes = item.files()[0]?.seek?.();
    const format = bytes && formatOf(bytes.readAt(0, HEAD_BYTES));
    if (bytes && format === ZIP) return await itemInZip("the download", bytes);
    throw new UsageError(`${path} is ${format ? `${format}, ` : ""}not a zip or a folder.`);
  } catch (error) {
    const { code } = ((error instanceof Unreadable && error.cause) || error) as { code?: string };
    if (code === "ENOENT") throw new UsageError(`${path} does not exist.`);
    if (code) throw new UsageError(`${path} could not be read (${code}).`);
    if (!(error instanceof Unreadable)) throw error;
    throw new UsageError(`${path} is damaged or cut off. Download it again.`, { cause: error });
  }
}

async function findStudents(layout: Layout, path: string, mayBeOfOne: boolean): Promise<Level> {
  const top = await open(path);
  const items = top.children();
  const level = await locate(layout, top.name, items);
  if (level) return level;
  const [only] = items.filter(couldBeHandIn);
  // A folder with one project in it is a class of one. A zip like that is one student's hand-in.
  const isZip = top.name === "" && !mayBeOfOne;
  if (
    isOneSubmission(layout, items) ||
    (isZip && only && isOneSubmission(layout, only.children()))
  ) {
    throw new UsageError(
      `${path} looks like one student's submission, not a class. Use "grade" for it.`,
    );
  }
  if (only) return { system: plainFolder, path: "", items, outside: [] };
  const found =
    items.length > 0 ? `has only ${listed(items.map(({ name }) => safePath(name)))}` : "is empty";
  throw new UsageError(
    `${path} holds no students: it ${found}. Give a course site's download, or a folder with a ` +
      "folder or zip for each student.",
  );
}

/** Keeps hand-ins with the same id, such as aq12/ and aq12.zip, by numbering the later ones. */
function keepApart(handIns: HandIn[]): void {
  const taken = new Set(handIns.map(({ author }) => author.student));
  for (const same of groupBy(handIns, ({ author }) => author.student)) {
    if (same.length === 1) continue;
    const { student } = same[0].author;
    const names = listed(same.map(({ author }) => safePath(author.entryNames[0])));
    for (const { author } of same) {
      author.notes.push(review(`Several hand-ins have this id, and each was graded: ${names}.`));
    }
    let copy = 1;
    for (const { author } of same.slice(1)) {
      while (taken.has(author.student)) author.student = `${student} (${++copy})`;
      taken.add(author.student);
    }
  }
}

/** A student's zip may have to be held in memory, so only one hand-in is read at a time. */
function inTurn(handIns: HandIn[]): HandIn[] {
  let turn: Promise<unknown> = Promise.resolve();
  return handIns.map((handIn) => ({
    author: handIn.author,
    read: () => {
      const submission = turn.then(() => handIn.read());
      turn = submission.catch(() => undefined);
      return submission;
    },
  }));
}

/**
 * Finds who handed in what, in a zip or a folder, and unpacks nobody's work yet. Throws UsageError
 * if it cannot be read, holds nobody, or is one student's submission.
 * @param mayBeOfOne - accept a zip with only one student's folder, as a round of resubmissions may
 *   be
 */
export async function readDownload(
  layout: Layout,
  path: string,
  mayBeOfOne = false,
): Promise<Download> {
  const { system, items, outside, path: folder } = await findStudents(layout, path, mayBeOfOne);
  const handIns = await system.handIns(layout, items);
  keepApart(handIns);
  handIns.sort((a, b) => compareText(a.author.student, b.author.student));

  const claimed = new Set([
    ...handIns.flatMap(({ author }) => author.entryNames),
    ...(system.ownFiles ?? []),
  ]);
  const reason = system.unmatchedReason ?? `It is not named as ${system.title} names a hand-in.`;
  const unmatched = [
    ...outside.map((file) => ({
      file,
      reason: "It is outside the folder that holds the students.",
    })),
    ...items
      .filter(({ name }) => !claimed.has(name))
      .map(({ name }) => ({ file: folder + name, reason })),
  ].sort((a, b) => compareText(a.file, b.file));
  return { system, handIns: inTurn(handIns), unmatched };
}
