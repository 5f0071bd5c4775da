import type { Layout } from "../../../model/submission";
import { compareText } from "../../../submission/intake/paths";
import { notesOn, readAttempts, type AttemptFile } from "../attempts";
import { groupBy } from "../../../model/collections";
import { type HandIn, parsed, review } from "../hand-in";
import type { DownloadItem } from "../tree";

interface BrightspaceName {
  /** Two numbers, which are the same in each attempt of a student. */
  key: string;
  /** Their name, perhaps with a login or a student number. */
  who: string;
  /** The part of the name that comes before the student's own file name. */
  stem: string;
  time: string;
  /** Whether the date could be read, so that `time` sorts chronologically. */
  isOrdered: boolean;
  /** Absent for a folder. */
  file?: string;
}

const NAME =
  /^(?<stem>(?<key>\d+-\d+) - (?<who>.+?) ?- (?<date>(?:(?! - ).)*\d{4}(?:(?! - ).)*))(?: - (?<file>.+))?$/s;
const DATE = /^(\p{L}{3})\p{L}*\.? (\d\d?), (\d{4}) (\d\d?):?(\d\d)\s?([AP]M)$/iu;
const MONTHS = "jan feb mar apr may jun jul aug sep oct nov dec".split(" ");

/** Such as "2026-10-05 23:41". Undefined for a date in another language. */
function timeOf(date: string): string | undefined {
  const [, name = "", day, year, hour, minute, half] = DATE.exec(date) ?? [];
  const month = MONTHS.indexOf(name.toLowerCase()) + 1;
  const two = (value: number): string => `${value}`.padStart(2, "0");
  if (month === 0) return undefined;
  return `${year}-${two(month)}-${two(+day)} ${two((+hour % 12) + (/p/i.test(half) ? 12 : 0))}:${minute}`;
}

/** Reads `<number>-<number> - <who> - Oct 5, 2026 1141 PM[ - <file name>]`. */
export function parseBrightspaceName(itemName: string): BrightspaceName | undefined {
  const groups = NAME.exec(itemName)?.groups;
  if (!groups) return undefined;
  const { stem, key, who, date, file } = groups;
  const time = timeOf(date);
  return { key, who, stem, file, time: time ?? date, isOrdered: time !== undefined };
}

export function brightspaceHandIns(layout: Layout, items: DownloadItem[]): HandIn[] {
  const all = parsed(items, parseBrightspaceName).sort((a, b) => compareText(b.time, a.time));
  return groupBy(all, ({ key }) => key).map((own) => {
    const parts = own.flatMap(({ time, file, item }): AttemptFile[] =>
      file
        ? [{ time, file, item }]
        : item.children().map((child) => ({ time, file: child.name, item: child })),
    );
    const attempts = groupBy(parts, ({ time }) => time);
    const isUnordered = attempts.length > 1 && own.some(({ isOrdered }) => !isOrdered);
    const doubt =
      "The dates of these attempts cannot be read, so an earlier one may have been graded. Remove all but the latest from the download.";
    const author = {
      student: own[0].key,
      name: own[0].who,
      submittedAt: (attempts[0] ?? own)[0].time,
      entryNames: own.map(({ item }) => item.name),
      notes: isUnordered ? [review(doubt)] : notesOn(attempts, own[0].time),
    };
    return { author, read: () => readAttempts(layout, attempts) };
  });
}
