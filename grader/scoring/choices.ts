// Matches what an instructor typed against what is allowed.
import { plain } from "./message";

const MAX_LISTED = 60;

/** The form in which two spellings of one word are equal. */
export function folded(text: string): string {
  return text.trim().normalize("NFC").toLowerCase();
}

export function quoted(text: string): string {
  return `"${plain(text)}"`;
}

/** The choice that was meant, in any letter case. */
export function choiceOf<T extends string>(text: string, choices: readonly T[]): T | undefined {
  return choices.find((choice) => folded(choice) === folded(text));
}

function editDistance(from: string, to: string): number {
  let row = Array.from({ length: to.length + 1 }, (_, index) => index);
  for (let i = 0; i < from.length; i++) {
    const next = [i + 1];
    for (let j = 0; j < to.length; j++) {
      next.push(Math.min(next[j] + 1, row[j + 1] + 1, row[j] + Number(from[i] !== to[j])));
    }
    row = next;
  }
  return row[to.length];
}

function nearMiss(text: string, choices: readonly string[]): string | undefined {
  const limit = Math.max(2, text.length / 3);
  return choices
    .filter((choice) => Math.abs(choice.length - text.length) <= limit)
    .map((choice) => ({ choice, distance: editDistance(folded(text), folded(choice)) }))
    .filter(({ distance }) => distance <= limit && distance < text.length)
    .sort((a, b) => a.distance - b.distance)[0]?.choice;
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
