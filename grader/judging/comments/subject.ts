// Whether a comment presents another class as the thing that it describes.
import type { Reading } from "./reading";
import type { Objection, Vocabulary } from "./vocabulary";

const DETAIL =
  "(?:(?:an?|the|this|that|new|1|single|\\w+able|stationary|solid|moving|white|red|green|yellow|colored|current|starting|initial|fresh|given|(?:instance|object) of) )*";
const MAKES =
  "(?:creat|mak|construct|build|initiali[sz]|init|instantiat|spawn|plac|put|giv|set)(?:e|es|s|ing)?(?: up)?";
const TELLS =
  "(?:describes?|represents?|models?|defines?|an instance is|class (?:for|of)|(?:representation|description|string|text|info\\w*|version|form) (?:of|for|about|describing|representing))";
/** What follows a noun that is the head of its phrase. */
const HEAD =
  "(?: piece| object| class)?(?=$|[.,:;]| (?:at|in|on|with|that|which|who|whom|as|its|is an?|from|using|and)\\b)";
/** A list of what a constructor stores may open with another class. */
const FIELDS = /\bfields?\b|\bvariables?\b|\breference\b/;
const STATE =
  "(?:x|y|column|row|position|location|color|state)(?:[ -](?:coord\\w*|position|value))?";

function patternsFor(member: string, noun: string): string[] {
  const thing = `${DETAIL}${noun}${HEAD}`;
  if (member === "") return [`^(?:(?:this class |this )?(?:${TELLS}|is) )?${thing}`];
  if (member === "constructor")
    return [
      `(?:^|: |^constructor |^this (?:constructor )?)(?:${MAKES}|constructor(?::| for| of)?) ${thing}`,
      `^${DETAIL}${noun} constructor`,
    ];
  const state = [
    `^(?:\\w+ ){0,2}${DETAIL}${noun}'s ${DETAIL}${STATE}(?:$|[.,]| and| on)`,
    `${STATE} of ${DETAIL}${noun}(?:\\.?$| on)`,
  ];
  if (member === "toString") return [`${TELLS} ${thing}`, `^${TELLS} ${DETAIL}${noun}'s`, ...state];
  if (member.startsWith("get")) return [...state, `(?:column|row) (?:that )?the ${noun} is`];
  return [`^moves? ${DETAIL}${noun}(?:$|[.,]| (?:1|by|in|to|towards?|north|up)\\b)`];
}

export function otherSubject(
  { text, role }: Reading,
  member: string,
  { roles }: Vocabulary,
): Objection | undefined {
  const presents = (noun: string): boolean =>
    patternsFor(member, noun).some((source) => new RegExp(source).test(text));
  const namesItself = new RegExp(`\\b(?:${role}|this (?:class|1))s?\\b`).test(text);
  const others = Object.keys(roles).filter((other) => other !== role);
  // In "A, B and C never enter it", none of them is what is described.
  const isList = new RegExp(`^(?:\\w+ )?\\w+(?:,| and) (?:\\w+ )?(?:${others.join("|")})`).test(
    text,
  );
  const other = isList && member === "" ? undefined : others.find(presents);
  if (other && !(FIELDS.test(text) && member === "constructor")) {
    // "A block that changes color" is a fair way to describe something else.
    const isLikeness = member === "" && roles[role].signature?.test(text);
    if (isLikeness || presents(role)) return undefined;
    return { why: `describes ${roles[other].title}`, isSure: !namesItself };
  }
  const pointedAt = others.find((noun) =>
    new RegExp(`\\bthis ${noun}\\b(?! game| board|-)`).test(text),
  );
  if (!pointedAt || roles[pointedAt].isHeld) return undefined;
  return {
    why: `describes ${roles[pointedAt].title}`,
    isSure: !new RegExp(`\\b${role}`).test(text),
  };
}
