// Marks the parts of comments that count for nothing: by their wording, or as copies.
import type { Starter } from "../compile/starter";
import { partsOf, summaryOf, type Documented, type Part } from "./documented";
import { givenSummaries } from "./given-specs";
import { flawOf, normalized, wordsIn } from "./wording";

/** One text can be true of two things, such as a width and a height, but not of this many. */
const TOO_MANY_USES = 3;

function namesOf({ kind, className = "" }: Documented, { label, subject }: Part): string[] {
  if (label !== "summary") return [subject];
  return kind === "method" ? [subject, className] : [className];
}

/** What a part describes. x and y count as one thing, and so do getX and getY. */
function kindOf({ subject }: Part): string {
  return wordsIn(subject)
    .filter((word) => !/^[xy]$/.test(word))
    .join(" ");
}

function repeatsOf(part: Part, all: Map<string, Set<string>>): string | undefined {
  const words = wordsIn(part.text);
  // A text with a word of its subject's name is likely the original.
  const isOriginal = wordsIn(part.subject).some(
    (name) =>
      !/^(?:get|is|to)$/.test(name) &&
      words.some((word) => word === name || (name.length > 2 && word.startsWith(name))),
  );
  if (isOriginal || all.get(words.join(" "))!.size < TOO_MANY_USES) return undefined;
  return "also stands on other things, which it cannot all describe";
}

/** Whether this spec has to tell its class from the others: an overview, or the `ownSpec`. */
export function tellsBehavior({ member }: Documented, { assignment }: Starter): boolean {
  return member === "" || member === assignment.ownSpec;
}

function copyOf(spec: Documented, { label, text }: Part, starter: Starter): string | undefined {
  if (label !== "summary" || !tellsBehavior(spec, starter)) return undefined;
  const source = givenSummaries(starter).find(
    (given) => !given.isAbstract && normalized(given.text) === normalized(text),
  );
  return source && `is a copy of the given spec of ${source.name}`;
}

/** With the words of the inherited spec, these make a summary that would fit any subclass. */
const GENERIC =
  `a an the this that its it s his their of for in on to is be by with and when what how each
  every one once per during own given current game gui board action actions behavior behaviour method
  function make let have has perform do does run execute carry carries out handle implement
  implementation override define called tell cause should supposed thing abstract inherited from class see
  logic play according rules need`.split(/\s+/);

const stem = (word: string): string => word.replace(/(?:ing|es|s|e)$/, "");

/** Whether the summary of an `ownSpec` has only such words and the name of its class. */
export function isGeneric(spec: Documented, starter: Starter): boolean {
  const inherited = givenSummaries(starter).filter(({ isAbstract }) => isAbstract);
  const known = [`${spec.className} ${spec.member}`, ...inherited.map(({ text }) => text)];
  const stems = new Set([...GENERIC, ...known.flatMap(wordsIn)].map(stem));
  const summary = summaryOf(spec);
  return (
    spec.member === starter.assignment.ownSpec &&
    summary !== undefined &&
    wordsIn(summary).every((word) => stems.has(stem(word)))
  );
}

export function withFlaws(specs: Documented[], starter: Starter): Documented[] {
  const uses = new Map<string, Set<string>>();
  for (const part of specs.flatMap(partsOf)) {
    const key = normalized(part.text);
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
