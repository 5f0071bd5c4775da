// Which of the assignment's nouns a class stands for, and whether a summary is about another one.
import type { ClassOutline } from "../compile/classes";
import type { Starter } from "../compile/starter";
import type { Documented } from "./documented";

/** A student may choose a subclass's name, so the constant that it passes to `super` counts too. */
export function roleIn({ assignment }: Starter, outline: ClassOutline): string | undefined {
  const { roles = [] } = assignment;
  const name = outline.name.toLowerCase();
  const constant = /\bsuper\(\s*(?:\w+\.)?([A-Z]+)\b/.exec(outline.node.getText())?.[1];
  const passed = roles.find((role) => role === constant?.toLowerCase());
  const named = roles.find((role) => (outline.base ? name.includes(role) : name === role));
  // If the two disagree, one of them is a bug, and the role is unknown.
  return passed && named && passed !== named ? undefined : (passed ?? named);
}

/** In lower case, and without the marks of Markdown, which may stand inside a name. */
const plain = (text: string): string => text.toLowerCase().replace(/[*`\\]/g, "");

/** Whether the text has the noun or the name of the class that it stands in. */
export function namesOwnClass({ role, className }: Documented, text: string): boolean {
  return [role, className].some((name) => name && plain(text).includes(plain(name)));
}

/** With one of these words, a text may compare its own class with the one that it names. */
const COMPARES = /\b(?:like|unlike|but|except|similar|same|kind|sort|that|which|who|whose)\b/;
/** With one of these, it may go on to its own class, or tell what the other class does to that. */
const POINTS_BACK =
  /\b(?:and|while|whereas|so|instead|only|if|when|i|me|we|it|him|this|here|piece|way|around|onto|into|through|over|past|by)\b/;

/** What may stand before a noun. */
const A = "(?:(?:an?|the|this|new|white|red|green|yellow|instance of) )*";
/** What follows a noun that is the head of its phrase: "a mouse at", but not "a mouse trap". */
const ENDS = "(?: piece| object)?(?:$|\\.| (?:at|in|on|and its) )";

/** The few forms in which a summary is surely about `noun`. */
function formsOf({ member }: Documented, noun: string, { assignment }: Starter): string[] {
  if (member === "") return [`^(?:this class )?(?:represents?|describes?) ${A}${noun}${ENDS}`];
  if (member === "constructor")
    return [
      `^(?:(?:create|construct|build|make)s?|constructor (?:for|of)) ${A}${noun}(?:${ENDS}| with )`,
    ];
  if (member === "toString")
    return [`^(?:describes?|(?:\\w+ ){0,3}(?:representation|description) of) ${A}${noun}${ENDS}`];
  if (member !== assignment.ownSpec) return [];
  return [
    `^(?:move|give|make|let|change)s? this ${noun} `,
    `^(?:a|the|this) ${noun} (?:(?:does not|doesn't|never|sometimes|just|may) )?(?:does nothing|(?:stay|move|change|pick)s?\\b)[^,;:.]*\\.?$`,
  ];
}

/** The noun of another class, if that class is surely the summary's only subject. */
export function otherSubject(
  spec: Documented,
  summary: string,
  starter: Starter,
): string | undefined {
  const text = plain(summary);
  if (!spec.role || spec.isHelper || namesOwnClass(spec, text) || COMPARES.test(text))
    return undefined;
  return starter.assignment.roles?.find((noun) => {
    if (spec.member === starter.assignment.ownSpec) {
      // The given classes deal with all others, so a true spec may well tell what one of them does.
      const isGiven = starter.classes.some(({ name }) => plain(name) === noun);
      if (isGiven || POINTS_BACK.test(text.replace(`this ${noun}`, ""))) return false;
    }
    return formsOf(spec, noun, starter).some((form) => new RegExp(form).test(text));
  });
}
