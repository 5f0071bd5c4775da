// Gives one of the kit's files the text that it has in a variant, or with some checks off.
import { UsageError } from "../model/usage-error";
import type { Change, Edit } from "../model/variant";
import { partsOf, type MarkedPlace, type Part } from "./places";

/** The `#when` of every value that has words. */
export const ANY = "any";
/** Where a variant's text takes one of its value's words. */
export const WORD = /\$([a-zA-Z]+)/g;

/** Stands for an `#item` until its item is found. */
const GONE = "\uFFFF";
/** Where a list item, table row, heading or paragraph starts. */
const ITEM_START = /^(?=[ \t]*(?:[-*+] |\d+\. |\||#|$))/m;

function textAt(file: string, place: MarkedPlace, changes: Change[]): string {
  const { keyword, subjects, original, alternatives } = place;
  const found = subjects.map((name) => changes.find(({ subject }) => subject === name));
  const change = found.includes(undefined) ? undefined : found[0];
  if (!change) return joined(file, original, changes);
  if (keyword === "item") return GONE;
  const { value, words } = change;
  const chosen =
    alternatives.find((one) => one.value === value) ??
    alternatives.find((one) => one.value === ANY && words);
  if (!chosen) return keyword === "check" ? "" : joined(file, original, changes);
  const text = joined(file, partsOf(file, chosen.text).parts, changes);
  return text.replace(WORD, (whole, name) => String(words?.[name] ?? whole));
}

function joined(file: string, parts: Part[], changes: Change[]): string {
  return parts
    .map((part) => (typeof part === "string" ? part : textAt(file, part, changes)))
    .join("");
}

/** What is indented below an item goes with it. */
function withoutItemsGone(text: string): string {
  let goneDepth = Infinity;
  return text
    .split(ITEM_START)
    .filter((item) => {
      const depth = /^[ \t]*(?=\S)/m.exec(item)?.[0].length;
      if (depth === undefined) return true;
      if (depth > goneDepth) return false;
      goneDepth = item.includes(GONE) ? depth : Infinity;
      return goneDepth === Infinity;
    })
    .join("");
}

/** The text without its marks, and with what the changes put in the marked places. */
export function resolved(file: string, text: string, changes: Change[]): string {
  const { parts } = partsOf(file, text);
  if (parts.length === 1) return text;
  return withoutItemsGone(joined(file, parts, changes)).replace(/\n{3,}/g, "\n\n");
}

/** An edit whose old text is not in its file exactly once. */
export interface Misfit {
  change: Change;
  from: Edit[0];
  count: number;
}

function countOf(from: Edit[0], text: string): number {
  if (typeof from === "string") return text.split(from).length - 1;
  return [...text.matchAll(new RegExp(from, `${from.flags.replace("g", "")}g`))].length;
}

/** The same, and then with each of the changes' own edits that fits. */
export function adapted(
  file: string,
  marked: string,
  changes: Change[],
): { text: string; misfits: Misfit[] } {
  let text = resolved(file, marked, changes);
  const misfits: Misfit[] = [];
  for (const change of changes) {
    for (const [from, to] of change.edits?.[file] ?? []) {
      const count = countOf(from, text);
      if (count === 1) text = text.replace(from, to);
      else misfits.push({ change, from, count });
    }
  }
  return { text, misfits };
}

/**
 * A text with all of some edits. One that changes nothing is an error, so that none goes stale unnoticed.
 * @param complaint - starts that error, which ends in the old text
 */
export function edited(text: string, edits: Edit[], complaint: string): string {
  return edits.reduce((current, [from, to]) => {
    const changed = current.replace(from, to);
    if (changed === current) throw new UsageError(`${complaint}${from}`);
    return changed;
  }, text);
}
