// Brightspace writes an attempt's date in the language and format of whoever downloads it.
import { range } from "../format";
import { wordsOf } from "../names";

const LANGUAGES = "en ar cy da de es fr hi it ja ko nb nl pt sv tr zh".split(" ");
/** Words that say nothing about the time, as in "5 de octubre de 2026" and "23 h 41". */
const FILLER = /^(at|a|de|h|kl|om|u|uur|uhr|um|st|nd|rd|th|t|[年月日時时分]|[년월일시분])$/;

/** The words without the numbers. "p. m." is one word. */
function lettersIn(text: string): string[] {
  const bare = text.replace(/\b([ap])\.\s?m\b/gi, "$1m").replace(/\d/g, " ");
  return wordsOf(bare).map((word) => word.normalize());
}

/** What each language calls this part of a date. */
function namesOf(part: string, date: Date, options: Intl.DateTimeFormatOptions): string[] {
  return LANGUAGES.flatMap((language) =>
    new Intl.DateTimeFormat(language, options).formatToParts(date),
  )
    .filter(({ type, value }) => type === part && !/\d/.test(value))
    .flatMap(({ value }) => lettersIn(value));
}

let vocabulary: { months: string[][]; halves: string[][] } | undefined;

/** The months that a word may stand for, and the halves of the day: 0 for AM, and 1 for PM. */
function meaningsOf(word: string): { months: number[]; halves: number[] } {
  const { months, halves } = (vocabulary ??= {
    months: range(0, 12).map((month) =>
      (["long", "short"] as const).flatMap((form) =>
        namesOf("month", new Date(2000, month, 15), { month: form }),
      ),
    ),
    halves: [9, 21].map((hour) =>
      namesOf("dayPeriod", new Date(2000, 0, 1, hour), { hour: "numeric", hour12: true }),
    ),
  });
  const isShortFor = (name: string): boolean => word.length > 2 && name.startsWith(word);
  return {
    months: range(1, 13).filter((month) => months[month - 1].some(isShortFor)),
    halves: range(0, 2).filter((half) => halves[half].includes(word)),
  };
}

/** The numbers of a date. A file name may have lost its slashes and colon: "03042026 930". */
function numbersIn(date: string): string[] {
  const spaced = date
    .replace(/^(\d\d)(\d\d)(20\d\d)\b/, "$1 $2 $3")
    .replace(/^(20\d\d)(\d\d)(\d\d)\b/, "$1 $2 $3");
  return spaced.match(/\d+/g) ?? [];
}

/** Such as "2026-10-05 23:41". Undefined unless every word and number is understood. */
function timeOf(date: string, isDayFirst: boolean): string | undefined {
  const words = lettersIn(date)
    .filter((word) => !FILLER.test(word))
    .map(meaningsOf);
  const [named, halves] = [words.flatMap((one) => one.months), words.flatMap((one) => one.halves)];
  const isKnown = words.every((one) => one.months.length + one.halves.length === 1);
  if (!isKnown || named.length > 1 || halves.length > 1) return undefined;

  const numbers = numbersIn(date);
  const calendar = numbers.splice(0, 3 - named.length);
  const year = calendar.find(({ length }) => length === 4);
  const rest = calendar.filter((one) => one !== year).map(Number);
  const [month, day] = [...named, ...(isDayFirst && calendar[0] !== year ? rest.reverse() : rest)];
  const [, shown, minute] = /^(\d\d?) ?(\d\d)(?: \d\d)?$/.exec(numbers.join(" ")) ?? [];
  const hour = halves.length > 0 ? (+shown % 12) + 12 * halves[0] : +shown;
  if (!year || !(month >= 1 && month <= 12 && day >= 1 && day <= 31 && hour < 24)) return undefined;
  const two = (value: number): string => `${value}`.padStart(2, "0");
  return `${year}-${two(month)}-${two(day)} ${two(hour)}:${minute}`;
}

/** Maps dates to times that sort as text. It lacks the dates that cannot be read. */
export type Reading = Map<string, string>;

/**
 * The ways to read a download's dates: month first and day first, unless a date such as 25-03-2026
 * rules one out.
 */
export function readingsOf(dates: string[]): Reading[] {
  const both = [false, true].map((isDayFirst) => {
    const reading: Reading = new Map();
    for (const date of new Set(dates)) {
      const time = timeOf(date, isDayFirst);
      if (time) reading.set(date, time);
    }
    return reading;
  });
  const readable = both.flatMap((reading) => [...reading.keys()]);
  const whole = both.filter((reading) => readable.every((date) => reading.has(date)));
  return whole.length > 0 ? whole : both;
}
