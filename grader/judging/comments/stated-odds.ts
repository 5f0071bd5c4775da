// Holds the odds that a comment states to those of the rules.
import { HEDGE } from "./facts";
import type { Fact } from "./vocabulary";

const SLACK = 0.02;
/** "About 30%" is close enough to one in three. */
const ROUGH_SLACK = 0.04;
const PARTS: Record<string, number> = {
  half: 2,
  other: 2,
  second: 2,
  third: 3,
  quarter: 4,
  fourth: 4,
  fifth: 5,
  sixth: 6,
  ninth: 9,
  tenth: 10,
  twelfth: 12,
};
const TURNS = "(?:times?|turns?|rounds?|calls?|cases?|chances?|presses)";

const FORMS: [RegExp, (first: string, second: string) => number][] = [
  [/(\d+(?:\.\d+)?) ?(?:%|per ?cent)/g, (percent) => +percent / 100],
  [/(\d+) ?\/ ?(\d+)/g, (a, b) => +a / +b],
  [
    new RegExp(
      `(\\d+|once|twice)(?: ${TURNS})?[ -](?:in|out of|of|from|on|per|every)[ -](?:every )?(\\d+)(?! (?:\\w+ )?(?:dir|color|way|neighbo|adj|squ|side|poss|opt|cell))`,
      "g",
    ),
    (a, b) => (({ once: 1, twice: 2 })[a] ?? +a) / +b,
  ],
  [
    /\b(\d|a)[ -](third|quarter|fourth|fifth|sixth|ninth|tenth|twelfth)s?\b/g,
    (a, part) => (+a || 1) / PARTS[part],
  ],
  [
    new RegExp(`\\bevery (other|second|third|fourth|fifth|\\d+)(?:nd|rd|th)? ${TURNS}`, "g"),
    (part) => 1 / (PARTS[part] ?? +part),
  ],
  [/\b(?:half|50[-/ ]50|fifty[- ]fifty|coin)\b/g, () => 0.5],
  [/(?<![\d.])(0?\.\d+)(?! ?%)/g, (share) => +share],
];

function oddsIn(clause: string): number[] {
  const text = clause.replace(/50\/50/g, "half");
  return FORMS.flatMap(([form, value]) => [...text.matchAll(form)].map(([, a, b]) => value(a, b)));
}

const SELDOM =
  /\b(?:rarely|seldom)\b|\b(?:usually|mostly|most (?:of the time|turns|rounds),?(?: it)?) (?:does nothing|stays|rests)/;
const RESTS =
  /\b(?:nothing|stays?|stands?|rests?|resting|waits?|idles?|still|skips?|keeps?|remains?|sits?|not|no|same(?! (?:chance|odds|prob))|unchanged|sleeps?|pass\w*)\b/;

/**
 * @param acts - how often the class does its `deed`
 * @param choices - among how many equally likely ways it then picks, which `choice` names
 * @param seen - how often the deed changes anything, if that is less often
 */
export function odds(
  acts: number,
  deed: RegExp,
  choices: number,
  choice: RegExp,
  seen = acts,
): Fact {
  return (reading) => {
    const isRough = /\b(?:about|around|roughly|approx\w*|or so|nearly|almost)\b|~/.test(
      reading.text,
    );
    const isNear = (value: number, ...others: number[]): boolean =>
      others.some((other) => Math.abs(value - other) < (isRough ? ROUGH_SLACK : SLACK));
    const clauses = reading.sentences.flatMap((sentence) =>
      sentence.split(/[,:()]|\b(?:and|but|otherwise|else|while|so|or else)\b/),
    );
    const objections = clauses.flatMap((clause, index) =>
      oddsIn(clause).flatMap((value) => {
        // "One time in three, it ..." has its deed in the next clause.
        const told =
          [clause, clauses[index + 1] ?? "", clauses[index - 1] ?? ""].find(
            (one) => deed.test(one) || RESTS.test(one),
          ) ?? "";
        const isResting = RESTS.test(told);
        // Two shares that add up to one explain each other, whichever clause each is in.
        const isPaired =
          isNear(value, acts, 1 - acts) &&
          told !== clause &&
          oddsIn(reading.text).some((other) => isNear(other, 1 - value));
        if (isPaired) return [];
        const isOfOneChoice =
          choice.test(clause.replace(/\beach (?:turn|round|time|call)/, "")) &&
          isNear(value, 1 / choices, acts / choices);
        if (
          isOfOneChoice ||
          isNear(value, ...[acts, seen].map((some) => (isResting ? 1 - some : some)))
        )
          return [];
        // A deed without its odds may have been cut off from them.
        const mayFit = isNear(value, acts, 1 - acts, seen, 1 - seen, 1 / choices, acts / choices);
        if (mayFit && told === "") return [];
        const isClear = told === clause ? !(isResting && deed.test(told)) : !mayFit;
        const isOwn = reading.mentions(deed).every(({ subject }) => subject === "own");
        return {
          why: "gives other odds than the rules do",
          isSure: isOwn && (isClear || !mayFit) && Math.abs(value - acts) > ROUGH_SLACK,
        };
      }),
    );
    if (objections.length > 0) return objections.find(({ isSure }) => isSure) ?? objections[0];

    const claim = (words: RegExp): boolean =>
      reading
        .mentions(words)
        .some(
          ({ stance, subject, sentence }) =>
            stance === "affirms" && subject === "own" && deed.test(sentence),
        );
    const telling = reading.text.replace(
      /\b(?:random\w*|(?:every|each)(?: single)?(?: time)?|or|other|if|then|can|rest|when|unless)\b/g,
      "",
    );
    const isHedged =
      oddsIn(reading.text).length > 0 || HEDGE.test(telling) || /nothing/.test(telling);
    if (
      /\bexactly every|\bevery (?:third|3rd|3)\b[^.]*\b(?:in between|exactly|count)|\bcounts? (?:the |its )?(?:turns|rounds)/.test(
        reading.text,
      )
    ) {
      return { why: "has it act by a count, and not by chance", isSure: false };
    }
    const why = "says that it acts on every turn";
    if (
      !isHedged &&
      claim(
        new RegExp(
          `\\b(?:always|constantly) (?:${deed.source})|\\bevery single\\b|\\bwithout (?:fail|exception)`,
        ),
      )
    )
      return { why, isSure: true };
    if (
      !isHedged &&
      claim(/\b(?:every|each) (?:turn|round|time|call|press)|\ball the time\b|\balways\b/)
    )
      return { why, isSure: false };
    if (acts >= 0.5 && SELDOM.test(reading.text))
      return { why: "says that it rests most of the time", isSure: false };
    const often =
      acts < 0.5 &&
      claim(
        new RegExp(
          `\\b(?:usually|mostly|almost always|most (?:of the time|turns|rounds),?(?: it)?) (?:${deed.source})|(?:${deed.source})\\w* (?:on )?most `,
        ),
      );
    return often ? { why: "says that it acts most of the time", isSure: false } : undefined;
  };
}
