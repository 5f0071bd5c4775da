// Ways to state a fact of the rules, for an assignment's vocabulary.
import type { Mention } from "./reading";
import type { Fact, Objection } from "./vocabulary";

/** Words by which a sentence holds only some of the time, or only in part. */
export const HEDGE =
  /\b(?:if|when|unless|otherwise|else|or|sometimes?|usually|mostly|most|often|may|might|maybe|can|could|chances?|odds|probab\w+|times?|random\w*|occasional\w*|rarely|once|after|until|except|then|while|rest|other|percent|possibl\w+|perhaps|whether|every|not always|necessarily)\b|%|\d\/\d/;

const isClaim = ({ stance, subject }: Mention): boolean =>
  stance !== "denies" && subject !== "other";

function strongest(
  mentions: Mention[],
  why: string,
  isSure: (mention: Mention) => boolean,
): Objection | undefined {
  return mentions.length > 0 ? { why, isSure: mentions.some(isSure) } : undefined;
}

/** A deed that this class never does. */
export function never(deed: RegExp, why: string): Fact {
  return (reading) =>
    strongest(
      reading.mentions(deed).filter(isClaim),
      why,
      ({ stance, subject, isCondition }) =>
        stance === "affirms" && subject === "own" && !isCondition,
    );
}

/** Words that are false here, whoever they are said of, unless they are denied. */
export function untrue(words: RegExp, why: string): Fact {
  return (reading) =>
    strongest(
      reading.mentions(words).filter(({ stance }) => stance !== "denies"),
      why,
      ({ stance }) => stance === "affirms",
    );
}

/** A whole statement that is false here, with any negation that it has. */
export function wrong(statement: RegExp, why: string): Fact {
  return ({ text }) => (statement.test(text) ? { why, isSure: true } : undefined);
}

/** A deed that this class does, so that it is false to deny it outright. */
export function does(deed: RegExp, why: string): Fact {
  return (reading) => {
    const mentions = reading.mentions(deed).filter(({ subject }) => subject !== "other");
    const denials = mentions.filter(
      ({ stance, sentence, after }) =>
        stance === "denies" &&
        !HEDGE.test(sentence.replace(/\b(?:can|or)\b/g, "")) &&
        /^\w*(?: (?:at all|ever|anywhere|it|them|by \w+))*(?: ?$| ?[,:(-]| (?:and|or|but|so|because|like)\b)/.test(
          after,
        ),
    );
    return strongest(
      denials,
      why,
      ({ subject }) => subject === "own" && denials.length === mentions.length,
    );
  };
}

/** The same fact, where a true comment may well have its words. It only goes to staff. */
export function perhaps(fact: Fact): Fact {
  return (reading) => {
    const objection = fact(reading);
    return objection && { ...objection, isSure: false };
  };
}

/** The same fact, but only for a text that lacks these words. */
export function unless(excuse: RegExp, fact: Fact): Fact {
  return (reading) => (excuse.test(reading.text) ? undefined : fact(reading));
}

/** A text that has only the words of the other coordinate. */
export function onAxis(axis: "x" | "y"): Fact {
  const words = { x: /\b(?:x|col|columns?|horizontal\w*)\b/, y: /\b(?:y|rows?|vertical\w*)\b/ };
  const other = axis === "x" ? "y" : "x";
  return ({ text }) => {
    if (!words[other].test(text)) return undefined;
    const why = `describes the ${other} coordinate`;
    const hasLetter = new RegExp(`\\b${other}\\b`).test(text);
    // These measure one coordinate by way of the other.
    if (
      /\baxis\b|\b(?:in|within|along|up|down|across|from) (?:\w+ ){1,2}(?:column|row)\b|\b(?:not|unlike|see)\b/.test(
        text,
      )
    )
      return undefined;
    if (words[axis].test(text)) return hasLetter ? undefined : { why, isSure: false };
    return { why, isSure: hasLetter || !/\b(?:how|many|far|number of)\b/.test(text) };
  };
}
