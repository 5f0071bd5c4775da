// Compares the ids and names in a download with those of a gradebook.
import { add } from "../../model/collections";
import { folded } from "../../scoring/choices";
import type { Person } from "./format";

/** The form in which ids are compared. */
export const keyOf = folded;

/** Systems drop or replace punctuation, accents and HTML's escapes when they name a file. */
export function wordsOf(name: string): string[] {
  const bare = name
    .replace(/&?(?:amp|quot|lt|gt|#0?39);|['’]/g, "")
    .normalize("NFKD")
    .replace(/[\u0300-\u036f]/g, "");
  return bare.toLowerCase().match(/[\p{L}\p{M}\p{N}]+/gu) ?? [];
}

export const nameOf = ({ id, name }: Person): string => (name ? `${name} (${id})` : id);

/** A warning for each problem that anyone has, with all who have it. */
export function warningsAbout(problems: Iterable<[problem: string, who: string[]]>): string[] {
  return [...problems].flatMap(([problem, who]) =>
    who.length > 0 ? `${problem}: ${who.join(", ")}.` : [],
  );
}

export const lettersOf = (name = ""): string => wordsOf(name).join("");

/**
 * All of a person's ids. An email address also counts without its domain, as folders may drop that.
 */
export function idsOf({ id, aliases }: Person): string[] {
  return [...new Set([id, ...aliases].flatMap((one) => [one, one.split("@")[0]]).map(keyOf))];
}

export function indexOf(
  people: Person[],
  keysOf: (person: Person) => string[] = idsOf,
): Map<string, Person[]> {
  const index = new Map<string, Person[]>();
  for (const person of people)
    for (const key of new Set(keysOf(person))) if (key) add(index, key, person);
  return index;
}

/**
 * Whether a name in a download is this person's. The words may come in any order, and may include
 * their login or group.
 */
export function isNameOf(shown: string, person: Person): boolean {
  const extras = ["", ...idsOf(person), person.group ?? ""].map(lettersOf);
  const spells = (rest: string, words: string[], extra: string[]): boolean =>
    (rest === "" && words.length === 0) ||
    words.some(
      (word, index) =>
        rest.startsWith(word) && spells(rest.slice(word.length), words.toSpliced(index, 1), extra),
    ) ||
    extra.some(
      (word) => word !== "" && rest.startsWith(word) && spells(rest.slice(word.length), words, []),
    );
  const words = wordsOf(person.name ?? "").slice(0, 8);
  return words.length > 0 && spells(lettersOf(shown), words, extras);
}
