// Ends each comment in one of three states: it fits, it is surely at fault, or staff should read it.
import type { Starter } from "../../../starter/kit/code/compile/starter";
import {
  nameOf,
  partsOf,
  summaryOf,
  type Documented,
  type Part,
} from "../../../starter/kit/code/specs/documented";
import { twinsOf } from "../../../starter/kit/code/specs/copies";
import { isGeneric } from "../../../starter/kit/code/specs/own-spec";
import { quote, tally, type Item } from "../../../starter/kit/code/specs/tally";
import { wordsIn } from "../../../starter/kit/code/specs/wording";
import type { Assessment } from "../../model/feedback";
import { CHARGED, type JudgedComment } from "../../model/outcome";
import { plain, Reading } from "./reading";
import { otherSubject } from "./subject";
import type { Objection, Topic, Vocabulary } from "./vocabulary";

/** How likely an unsure comment is to be false. */
const SUSPICION = { objection: 3, offTopic: 2, otherLanguage: 1 };
const ENGLISH = /\b(?:the|it|its|is|this|that|and|of|to|with|for|by|when|returns?)\b/;
const FOREIGN =
  /\b(?:le|la|les|une?|de|du|des|dans|el|los|una|que|con|del|der|das|und|ein|eine|il|di|um|uma|na|sem|em)\b/g;

function read(text: string, { role = "" }: Documented, vocabulary: Vocabulary): Reading {
  const respelled = vocabulary.respell?.(plain(text)) ?? plain(text);
  return new Reading(respelled, role, Object.keys(vocabulary.roles));
}

function topicOf({ role, member }: Documented, { roles }: Vocabulary): Topic | undefined {
  const topics = role ? roles[role].topics : {};
  return Object.hasOwn(topics, member) ? topics[member] : undefined;
}

function objectionsTo(part: Part, spec: Documented, vocabulary: Vocabulary): Objection[] {
  const topic = topicOf(spec, vocabulary);
  if (!topic) return [];
  const reading = read(part.text, spec, vocabulary);
  if (part.label.startsWith("@param")) {
    const isKnown =
      spec.kind === "constructor" && Object.hasOwn(vocabulary.parameters, part.subject);
    return (isKnown ? vocabulary.parameters[part.subject] : []).flatMap(
      (fact) => fact(reading) ?? [],
    );
  }
  const subject = otherSubject(reading, spec.member, vocabulary);
  return [subject, ...topic.facts.map((fact) => fact(reading))].filter((one) => one !== undefined);
}

/** Whether the comment has a sign of being about what it stands above. */
function hasEvidence(spec: Documented, vocabulary: Vocabulary): boolean {
  const texts = [
    summaryOf(spec),
    spec.returnsValue && spec.parameters.length === 0 && spec.comment?.returns,
  ];
  const { text } = read(texts.filter(Boolean).join(". "), spec, vocabulary);
  const topic = topicOf(spec, vocabulary);
  // A word of another language may look like one of the vocabulary.
  if ((text.match(FOREIGN) ?? []).length >= 2) return false;
  if (topic)
    return (
      topic.evidence.test(text) || (spec.kind === "constructor" && text.includes(`a ${spec.role}`))
    );
  // No rule says what a helper does, so staff could not tell much more.
  const names = [nameOf(spec), ...spec.parameters.map(({ name }) => name)].flatMap(wordsIn);
  return (
    vocabulary.words.test(text) ||
    ENGLISH.test(text) ||
    names.some((name) => name.length > 2 && text.includes(name))
  );
}

function itemOf(
  spec: Documented,
  all: Documented[],
  starter: Starter,
  vocabulary: Vocabulary,
): Item {
  const summary = summaryOf(spec);
  if (!summary) return { spec, done: false };
  const fault = (label: string, why: string, text: string): Item => ({
    spec,
    done: false,
    finding: `has ${label === "summary" ? "a" : "an"} ${label} that ${why}: ${quote(text)}`,
  });
  const unsure = (why: string, comment: string, suspicion: number): Item => ({
    spec,
    done: true,
    doubt: { why, comment, suspicion },
  });

  const objectionsOf = (one: Documented): (Part & Objection)[] =>
    partsOf(one)
      .filter(({ label }) => !one.flaws?.[label])
      .flatMap((part) =>
        objectionsTo(part, one, vocabulary).map((objection) => ({ ...part, ...objection })),
      );
  const objections = objectionsOf(spec);
  const sure = objections.find(({ isSure }) => isSure);
  if (sure) return fault(sure.label, sure.why, sure.text);
  // The check of that method's own spec has charged it.
  if (isGeneric(spec, starter)) return { spec, done: true };

  const fits = (one: Documented): boolean =>
    hasEvidence(one, vocabulary) && objectionsOf(one).length === 0;
  const twins = twinsOf(spec, all, starter);
  // Of two equal texts, the one that alone fits is the original.
  const source = twins.find(({ twin, isEqual }) =>
    fits(spec) ? isEqual && fits(twin) : isEqual || fits(twin),
  );
  if (source)
    return fault(
      "summary",
      `also stands on ${nameOf(source.twin)}, which does something else`,
      summary,
    );

  const [doubt] = objections;
  if (doubt)
    return unsure(`may be false, as it perhaps ${doubt.why}`, doubt.text, SUSPICION.objection);
  if (fits(spec)) return { spec, done: true };
  return ENGLISH.test(summary.toLowerCase())
    ? unsure("has no sign of being about what it stands above", summary, SUSPICION.offTopic)
    : unsure("is in words that the grader does not know", summary, SUSPICION.otherLanguage);
}

function judgedOf({ spec, done, doubt, finding }: Item, share: number): JudgedComment[] {
  const text = doubt?.comment ?? summaryOf(spec);
  if (!spec.place || text === undefined) return [];
  const suspicion = done ? (doubt?.suspicion ?? 0) : CHARGED;
  const why = doubt?.why ?? finding?.replace(/: ".*/s, "");
  // A new class's name is the student's choice, so its role names it.
  const owner = spec.role?.replace(/^./, (first) => first.toUpperCase()) ?? spec.className;
  return [
    {
      ...spec.place,
      member: nameOf({ ...spec, className: owner }),
      subject: spec.role,
      text,
      suspicion,
      why,
      share,
    },
  ];
}

/** The share of the comments that are there and not surely false, and the state of each. */
export function judgeTruth(
  specs: Documented[],
  starter: Starter,
  vocabulary: Vocabulary,
): Assessment & { comments: JudgedComment[] } {
  const items = specs.map((spec) => itemOf(spec, specs, starter, vocabulary));
  const hint =
    "Hold each of these to the handout. Was it copied from another class or member? Rewrite it so that it is true here.";
  return {
    ...tally(items, "Comments that are true where they stand", hint),
    comments: items.flatMap((item) => judgedOf(item, 1 / items.length)),
  };
}
