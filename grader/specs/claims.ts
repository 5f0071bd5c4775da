// What an English text claims, for as far as patterns can tell. Each takes the result of `plain`.
import type { Role } from "./spec";

/** Far longer than any honest comment. It bounds the time that a pattern can take. */
const LONGEST = 2000;

/** In lower case, without markup, and with one spelling of "J*Man" and of "color". */
export function plain(text: string): string {
  return text
    .slice(0, LONGEST)
    .toLowerCase()
    .replace(/\bj[\\* -]*man\b/g, "jman")
    .replace(/colour/g, "color")
    .replace(/’/g, "'")
    .replace(/[`*]/g, "");
}

const DETAIL =
  "(?:(?:an?|the|this|new|one|single|white|red|green|yellow|colored|current|starting|initial|(?:instance|object) of) )*";
const INTRO =
  "(?:creates?|makes?|constructs?|builds?|initiali[sz]es?|constructor(?::| for| of)|describes?|represents?|an instance is|class for|(?:returns? )?an? (?:string |text )?(?:representation|description) of)";
/** What follows a noun that is the head of its phrase: not as in "a J*Man obstacle". */
const HEAD = "(?=$|[.,:;]| (?:at|in|on|with|that|which|who|whom|object|as|is an?)\\b)";
const STATE =
  "(?:x|y|column|row|position|location|color|state)(?:[ -](?:coordinate|position|value))?";

/** Whether the text presents `role` as the thing that it describes, and does not just mention it. */
export function isAbout(
  text: string,
  role: Role,
  part: "class" | "member" | "state" | "action",
): boolean {
  const noun = role === "jman" ? role : `${role}(?: piece)?`;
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
  return [...patterns, `\\bthis ${role}\\b(?! game| board|-)`].some((source) =>
    new RegExp(source).test(text),
  );
}

const NEGATION =
  /\b(?:not|no|never|nor|neither|nothing|cannot|without|unlike|instead|rather)\b|n't/;
const SOMEONE_ELSE =
  /\b(?:jman|player|he|you|others?|pieces|walkers|pillars|blocks|(?:any|every|some)(?:thing|one)|whoever|while|when)\b/;

/** Whether the text says, without denying it or putting it on someone else, what `deed` matches. */
export function affirms(text: string, deed: RegExp, others: Role[]): boolean {
  return text.split(/[.;:]|, (?:and|but)\b|\b(?:but|otherwise|else)\b/).some((clause) => {
    const match = deed.exec(clause);
    if (!match) return false;
    const lead = clause.slice(0, match.index + match[0].length);
    // In "the pillar picks a color", a copied comment names the piece that it came from.
    const subject = clause
      .slice(0, match.index)
      .replace(/^\s*the \w+ /, (start) => (/jman|player/.test(start) ? start : ""));
    return (
      !NEGATION.test(lead) &&
      !SOMEONE_ELSE.test(subject) &&
      !others.some((role) => subject.includes(role))
    );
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
