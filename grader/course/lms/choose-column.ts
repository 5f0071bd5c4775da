import { UsageError } from "../../model/usage-error";
import type { GradeColumn } from "./format";

const wordsOf = (text: string): string[] => text.toLowerCase().match(/\p{L}+|\p{N}+/gu) ?? [];

/** Whether whole words of `text` spell `name`: "A2 QBert" has "Q*Bert", and "Seq Bertha" has not. */
export function mentions(text: string, name: string): boolean {
  const words = wordsOf(text);
  const wanted = wordsOf(name).join("");
  return words.some((_, start) =>
    words.some((_, end) => end >= start && words.slice(start, end + 1).join("") === wanted),
  );
}

/**
 * Picks the column named by --column, or else the only one, or else the one named after `title`.
 */
export function chooseColumn(
  file: string,
  header: string[],
  candidates: GradeColumn[],
  { title, column }: { title: string; column?: string },
): GradeColumn {
  if (candidates.length === 0) {
    throw new UsageError(
      `${file} has no assignment column. Create the assignment, export the gradebook again, ` +
        "and leave its headers as they are.",
    );
  }
  if (column === undefined && candidates.length === 1) return candidates[0];
  const wanted = column ?? title;
  const isWanted = (name?: string): boolean =>
    name?.trim().toLowerCase() === column?.trim().toLowerCase();
  const exact = candidates.filter(
    (each) => column !== undefined && [header[each.index], each.title].some(isWanted),
  );
  const matches =
    exact.length > 0 ? exact : candidates.filter(({ index }) => mentions(header[index], wanted));
  if (matches.length === 1) return matches[0];
  const list = candidates.map(({ index }) => `\n  ${header[index].trim()}`).join("");
  throw new UsageError(
    `${file} has ${matches.length || "no"} assignment columns that match "${wanted}". ` +
      `Name one of these with --column:${list}`,
  );
}
