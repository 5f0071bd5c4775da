import { type Layout, type Submission, Unreadable } from "../../../model/submission";
import { compareText, listed } from "../../../submission/intake/paths";
import { plain } from "../../../scoring/message";
import { notesOn, readAttempts, type AttemptFile } from "../attempts";
import { groupBy } from "../../../model/collections";
import { type HandIn, parsed } from "../hand-in";
import type { DownloadItem } from "../tree";
import { type Reading, readingsOf } from "./dates";

interface BrightspaceName {
  /** Two numbers, which are the same in each attempt of a student. */
  key: string;
  /** Their name, perhaps with a login or a student number. */
  who: string;
  /** The part of the name that comes before the student's own file name. */
  stem: string;
  date: string;
  /** Absent for a folder. */
  file?: string;
}

/** A student number has no second number beside it, and "Lab 2 Team 3" has no year. */
const couldBeDate = (text: string): boolean => /\d{4}/.test(text) && /\d\D+\d/.test(text);

/** Reads `<number>-<number> - <who> - <date>[ - <file name>]`. `who` may have dashes of its own. */
export function parseBrightspaceName(itemName: string): BrightspaceName | undefined {
  // The dashes are kept, at the odd indexes.
  const pieces = itemName.split(/( ?- )/);
  const [key] = pieces;
  const at = pieces.findIndex((piece, index) => index > 2 && couldBeDate(piece));
  if (!/^\d+-\d+$/.test(key) || at < 0) return undefined;
  return {
    key,
    who: pieces.slice(2, at - 1).join(""),
    stem: pieces.slice(0, at + 1).join(""),
    date: pieces[at],
    file: pieces.slice(at + 2).join("") || undefined,
  };
}

/** The dates, with the latest first. Undefined unless every reading gives that order. */
function latestFirst(dates: string[], readings: Reading[]): string[] | undefined {
  if (dates.length > 1 && readings.some((one) => dates.some((date) => !one.has(date))))
    return undefined;
  const [order, ...others] = readings.map((one) =>
    dates.toSorted((a, b) => compareText(one.get(b) ?? "", one.get(a) ?? "")),
  );
  return others.every((other) => other.join() === order.join()) ? order : undefined;
}

function unordered(dates: string[]): Unreadable {
  const quoted = listed(dates.map((date) => `"${plain(date)}"`));
  return new Unreadable(
    `The dates ${quoted} do not tell which attempt is the latest. Staff: look it up in ` +
      "Brightspace, remove the other attempts from the download, and grade again.",
  );
}

export function brightspaceHandIns(layout: Layout, items: DownloadItem[]): HandIn[] {
  const all = parsed(items, parseBrightspaceName);
  const readings = readingsOf(all.map(({ date }) => date));
  /** A date that can be read in two ways, or in none, is shown as it came. */
  const shown = (date: string): string => {
    const [time, ...others] = new Set(readings.map((one) => one.get(date)));
    return time && others.length === 0 ? time : date;
  };

  return groupBy(all, ({ key }) => key).map((entries) => {
    const dates = [...new Set(entries.map(({ date }) => date))];
    const order = latestFirst(dates, readings);
    const own = (order ?? dates).flatMap((date) => entries.filter((one) => one.date === date));
    const parts = own.flatMap(({ date, file, item }): AttemptFile[] => {
      const time = shown(date);
      return file
        ? [{ time, file, item }]
        : item.children().map((child) => ({ time, file: child.name, item: child }));
    });
    const attempts = groupBy(parts, ({ time }) => time);
    const lastTime = shown(own[0].date);
    const author = {
      student: own[0].key,
      name: own[0].who,
      submittedAt: order && (parts.at(0)?.time ?? lastTime),
      entryNames: own.map(({ item }) => item.name),
      notes: order ? notesOn(attempts, lastTime) : [],
    };
    const read = async (): Promise<Submission> => {
      if (!order) throw unordered(dates);
      return readAttempts(layout, attempts);
    };
    return { author, read };
  });
}
