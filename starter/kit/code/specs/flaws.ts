// Marks the parts of comments that count for nothing: by their wording, or as copies.
import type { Starter } from "../compile/starter";
import { partsOf, type Documented, type Part } from "./documented";
import { givenSummaries } from "./given-specs";
import { flawOf, likeness, wordsIn } from "./wording";

/** From this likeness on, a text is a copy with a word or two changed. */
export const NEAR_COPY = 0.9;
/** One text can be true of two things, such as a width and a height, but not of this many. */
const TOO_MANY_USES = 3;

function namesOf({ kind, className = "" }: Documented, { label, subject }: Part): string[] {
  if (label !== "summary") return [subject];
  return kind === "method" ? [subject, className] : [className];
}

/** x and y count as one, and so do getX and getY. */
function kindOf({ subject }: Part): string {
  return wordsIn(subject)
    .filter((word) => !/^[xy]$/.test(word))
    .join(" ");
}

function repeatsOf(part: Part, all: Map<string, Set<string>>): string | undefined {
  const words = wordsIn(part.text);
  // Where it has a word of the name, it is likely the original.
  const isOriginal = wordsIn(part.subject).some(
    (name) =>
      !/^(?:get|is|to)$/.test(name) &&
      words.some((word) => word === name || (name.length > 2 && word.startsWith(name))),
  );
  if (isOriginal || all.get(words.join(" "))!.size < TOO_MANY_USES) return undefined;
  return "also stands on other things, which it cannot all describe";
}

/** Whether the text is what makes one class differ from the next. */
export function tellsBehavior({ member }: Documented, { assignment }: Starter): boolean {
  return member === "" || member === assignment.ownSpec;
}

function copyOf(spec: Documented, { label, text }: Part, starter: Starter): string | undefined {
  if (label !== "summary" || !tellsBehavior(spec, starter)) return undefined;
  const source = givenSummaries(starter).find(
    (given) => !given.isAbstract && likeness(given.text, text) >= NEAR_COPY,
  );
  return source && `is a copy of the given spec of ${source.name}`;
}

export function withFlaws(specs: Documented[], starter: Starter): Documented[] {
  const uses = new Map<string, Set<string>>();
  for (const part of specs.flatMap(partsOf)) {
    const key = wordsIn(part.text).join(" ");
    uses.set(key, (uses.get(key) ?? new Set<string>()).add(kindOf(part)));
  }
  return specs.map((spec) => {
    const flaws = partsOf(spec).flatMap((part) => {
      const flaw =
        flawOf(part.text, namesOf(spec, part)) ??
        repeatsOf(part, uses) ??
        copyOf(spec, part, starter);
      return flaw ? [[part.label, flaw]] : [];
    });
    return { ...spec, flaws: Object.fromEntries(flaws) };
  });
}
