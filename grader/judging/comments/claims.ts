// What an English text claims, for as far as patterns can tell. Each takes the result of `plain`.
import type { Vocabulary } from "./vocabulary";

/** Far longer than any honest comment. It bounds the time that a pattern can take. */
const LONGEST = 2000;

/** In lower case, without markup, and with one spelling of each word. */
export function plain(text: string, { respell = String }: Vocabulary): string {
  return respell(text.slice(0, LONGEST).toLowerCase())
    .replace(/colour/g, "color")
    .replace(/’/g, "'")
    .replace(/[`*]/g, "");
}

const DETAIL =
  "(?:(?:an?|the|this|new|one|single|white|red|green|yellow|colored|current|starting|initial|(?:instance|object) of) )*";
const INTRO =
  "(?:creates?|makes?|constructs?|builds?|initiali[sz]es?|constructor(?::| for| of)|describes?|represents?|an instance is|class for|(?:returns? )?an? (?:string |text )?(?:representation|description) of)";
/** What follows a noun that is the head of its phrase. */
const HEAD = "(?=$|[.,:;]| (?:at|in|on|with|that|which|who|whom|object|as|is an?)\\b)";
const STATE =
  "(?:x|y|column|row|position|location|color|state)(?:[ -](?:coordinate|position|value))?";

/** Whether the text presents `role` as the thing that it describes, and does not just mention it. */
export function isAbout(
  text: string,
  role: string,
  isReferredTo: boolean | undefined,
  part: "class" | "member" | "state" | "action",
): boolean {
  const noun = `${role}(?: piece)?`;
  const patterns = {
    class: [`^(?:${INTRO} )?${DETAIL}${noun}${HEAD}`],
    member: [`^${INTRO} ${DETAIL}${noun}${HEAD}`],
    state: [
      `^(?:\\w+ )?${DETAIL}${role}'s ${DETAIL}${STATE}(?:$|[.,]| and)`,
      `^(?:\\w+ )?${DETAIL}${STATE} of ${DETAIL}${noun}\\.?$`,
      `^(?:\\w+ )?(?:which|the) (?:column|row) the ${role} is in`,
      `^${INTRO} ${DETAIL}${noun}${HEAD}`,
    ],
    action: [`^moves? ${DETAIL}${role}(?:$|[.,]| (?:one|by|in|to|towards?|north|up)\\b)`],
  }[part];
  if (!isReferredTo) patterns.push(`\\bthis ${role}\\b(?! game| board|-)`);
  return patterns.some((source) => new RegExp(source).test(text));
}

const NEGATION = /\b(?:not|no|never|nothing)\b/;
/** The words that may come before a deed of the thing described: its name, the odds and the like. */
const LEAD = new Set(
  `a an the this it its that which and then now will may can has have is there with of in on at out to
  each every per one two three third thirds time times turn round chance probability percent sometimes
  occasionally randomly also either piece represents colored red green yellow or`.split(/\s+/),
);

/** Whether the text says that its own subject does what `deed` matches. It may call that `name`. */
export function affirms(text: string, deed: RegExp, name: string): boolean {
  return text.split(/[.;:]|, (?:and|but)\b|\b(?:but|otherwise|else)\b/).some((clause, index) => {
    const match = deed.exec(clause);
    if (!match || NEGATION.test(match[0])) return false;
    // A copy may open with the name of its source. Later on, that name is a true mention.
    const opening =
      index === 0
        ? clause.slice(0, match.index).replace(`the ${name} `, "")
        : clause.slice(0, match.index);
    return (opening.match(/\p{L}+/gu) ?? []).every((word) => LEAD.has(word));
  });
}

/** Which coordinate a text is about, if it is about just one. */
export function axisOf(text: string): { axis: "x" | "y"; byLetter: boolean } | undefined {
  // These measure one coordinate by way of the other.
  if (/\baxis\b|\b(?:in|within|along|up|down|of|from) (?:\w+ ){1,2}(?:column|row)\b/.test(text))
    return undefined;
  const x = /\b(?:x|columns?|horizontal)\b/.test(text);
  const y = /\b(?:y|rows?|vertical)\b/.test(text);
  return x === y ? undefined : { axis: x ? "x" : "y", byLetter: /\b[xy]\b/.test(text) };
}
