// Finds comments that were copied from another class or member, and are false where they stand.
import type { Assessment } from "../../model/feedback";
import { affirms, axisOf, isAbout, plain } from "./claims";
import { MEMBER_TOPICS, type Vocabulary } from "./vocabulary";
import type { Documented } from "./documented";
import { quote, saysSomething, summaryOf, tally, type Item } from "./tally";

/** The summary or one tag of a comment. */
interface Passage {
  spec: Documented;
  vocabulary: Vocabulary;
  part: string;
  /** The member or parameter that it describes; "" for a class. */
  subject: string;
  written: string;
  text: string;
}

/** What a passage describes in place of its subject. */
interface Suspicion {
  describes: string;
  isSure: boolean;
}

const AXES = new Map([
  ["x", "x"],
  ["getX", "x"],
  ["y", "y"],
  ["getY", "y"],
]);
const ACTIONS = ["act", "move"];
const STATES = [...AXES.keys(), "color", "toString"];

function passagesOf(spec: Documented, vocabulary: Vocabulary): Passage[] {
  // A helper's parameters may be about any piece.
  const parameters = spec.kind === "constructor" ? spec.parameters : [];
  return [
    { part: "a summary", subject: spec.member, written: summaryOf(spec) },
    { part: "an @returns", subject: spec.member, written: spec.comment?.returns },
    ...parameters.map(({ name, text }) => ({
      part: `an @param ${name}`,
      subject: name,
      written: text,
    })),
  ].flatMap(({ written, ...rest }) =>
    written ? [{ ...rest, spec, vocabulary, written, text: plain(written, vocabulary) }] : [],
  );
}

function namesOtherClass({
  spec: { role },
  vocabulary: { roles },
  subject,
  text,
}: Passage): Suspicion | undefined {
  const isKnown = subject === "" || MEMBER_TOPICS.has(subject) || STATES.includes(subject);
  if (!role || !isKnown) return undefined;
  const part = STATES.includes(subject)
    ? "state"
    : ACTIONS.includes(subject)
      ? "action"
      : subject
        ? "member"
        : "class";
  const other = roles[role].others.find((each) =>
    isAbout(text, each, roles[each].isReferredTo, part),
  );
  if (!other) return undefined;
  const fits = part === "class" && roles[role].deed?.test(text);
  const namesItself = new RegExp(`\\b(?:${role}|this (?:class|one))\\b`).test(text);
  return { describes: roles[other].title, isSure: !fits && !namesItself };
}

function tellsOtherDeed({
  spec,
  vocabulary: { roles, idle },
  subject,
  text,
}: Passage): Suspicion | undefined {
  const { role } = spec;
  if (!role || (subject !== "" && !ACTIONS.includes(subject))) return undefined;
  const { others, topic, deed } = roles[role];
  const isIdle =
    /^(?:(?:an?|the|this) \w+ )?do(?:es)? nothing(?:\.?$|[:,;.] (?:an? |the )?blocks?\b)/.test(
      text,
    );
  if (subject === "act" && idle && deed && isIdle && !spec.isEmpty)
    return { describes: roles[idle].title, isSure: true };
  const other = others.find((each) => {
    const foreign = roles[each].deed;
    return foreign && affirms(text, foreign, each);
  });
  if (!other) return undefined;
  // A deed that is denied is no sign of it.
  const told = deed ? text.replace(/(?:never|not|n't|keeps its|same) \w+/g, "") : text;
  const isSigned = roles[other].signature?.test(text);
  return { describes: roles[other].title, isSure: isSigned || !topic.test(told) };
}

function tellsOtherAxis({ subject, text }: Passage, siblings: Passage[]): Suspicion | undefined {
  const claim = axisOf(text);
  if (!claim || !AXES.has(subject) || AXES.get(subject) === claim.axis) return undefined;
  // Someone who calls x the row and y the column throughout has copied nothing.
  const isCopy = siblings.some(
    (other) => AXES.get(other.subject) === claim.axis && axisOf(other.text)?.axis === claim.axis,
  );
  return { describes: `the ${claim.axis} coordinate`, isSure: claim.byLetter || isCopy };
}

function repeatsOtherMember(
  { subject, part, text }: Passage,
  siblings: Passage[],
): Suspicion | undefined {
  if (MEMBER_TOPICS.get(subject)?.test(text) !== false) return undefined;
  const source = siblings.find(
    (other) =>
      other.part === part && other.text === text && MEMBER_TOPICS.get(other.subject)?.test(text),
  );
  return source && { describes: `the member ${source.subject}`, isSure: part === "a summary" };
}

function itemOf(spec: Documented, passages: Passage[]): Item {
  const siblings = passages.filter((other) => other.spec.className === spec.className);
  const suspicions = siblings
    .filter((passage) => passage.spec === spec)
    .flatMap((passage) =>
      [namesOtherClass, tellsOtherDeed, tellsOtherAxis, repeatsOtherMember].flatMap((test) => {
        const suspicion = test(passage, siblings);
        return suspicion ? [{ ...suspicion, ...passage }] : [];
      }),
    );
  const worst = suspicions.find(({ isSure }) => isSure) ?? suspicions.at(0);
  if (!worst) return { spec, done: true };
  const { part, describes, written, isSure } = worst;
  const text = `has ${part} that ${isSure ? "describes" : "may describe"} ${describes}: ${quote(written)}`;
  return isSure ? { spec, done: false, finding: text } : { spec, done: true, doubt: text };
}

/** The share of the comments that are not false copies. A missing comment is charged elsewhere. */
export function judgeTruth(specs: Documented[], vocabulary: Vocabulary): Assessment {
  const passages = specs.flatMap((spec) => passagesOf(spec, vocabulary));
  return tally(
    specs,
    [
      ...specs.filter(saysSomething).map((spec) => itemOf(spec, passages)),
      ...specs.filter(({ place }) => !place).map((spec) => ({ spec, done: false })),
    ],
    "Comments that fit what they stand above",
    "This looks like a comment that was copied from another class or member. Rewrite it so that it is true here.",
  );
}
