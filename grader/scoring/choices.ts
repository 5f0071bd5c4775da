// Matches what an instructor typed against what is allowed.
import { distance } from "fastest-levenshtein";
import { plain } from "./message";

const MAX_LISTED = 60;

/** The form in which two spellings of one word are equal. */
export function folded(text: string): string {
  return text.trim().replace(/\s+/g, " ").normalize("NFC").toLowerCase();
}

export function quoted(text: string): string {
  return `"${plain(text)}"`;
}

/** The choice that was meant, in any letter case. */
export function choiceOf<T extends string>(text: string, choices: readonly T[]): T | undefined {
  return choices.find((choice) => folded(choice) === folded(text));
}

/** The choice that is at most `limit` edits away. A number is never taken for its neighbor. */
export function nearMiss(
  text: string,
  choices: readonly string[],
  limit = Math.max(2, text.length / 3),
): string | undefined {
  if (/^\d+$/.test(text)) return undefined;
  return choices
    .filter((choice) => Math.abs(choice.length - text.length) <= limit)
    .map((choice) => ({ choice, edits: distance(folded(text), folded(choice)) }))
    .filter(({ edits }) => edits <= limit && edits < text.length)
    .sort((a, b) => a.edits - b.edits)[0]?.choice;
}

/** Says that `text` is not `kind`, such as "a check", with what was likely meant and what is allowed. */
export function notAChoice(text: string, kind: string, choices: readonly string[]): string {
  const near = nearMiss(text, choices);
  const more = choices.length - MAX_LISTED;
  const list = plain(choices.slice(0, MAX_LISTED).join(", "));
  return [
    `${quoted(text)} is not ${kind}.`,
    ...(near === undefined ? [] : [`Did you mean ${quoted(near)}?`]),
    `Allowed: ${list}${more > 0 ? ` and ${more} more` : ""}.`,
  ].join(" ");
}
