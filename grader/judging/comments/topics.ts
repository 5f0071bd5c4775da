// What the members that most classes have are about.
import { never, perhaps, untrue } from "./facts";
import type { Fact, Topic } from "./vocabulary";

/** A method that only answers a question. */
export const changesNothing: Fact[] = [
  never(
    /^(?:this (?:method )?)?(?:sets?|changes?|updates?|moves?|resets?|increments?|increases?|decreases?|adds?|makes the \w+ explode)\b(?!.*\b(?:in)?to (?:\w+ ){0,2}(?:string|text|words?|sentence)\b)/,
    "says that it changes something",
  ),
  never(
    /\b(?:and|then|also) (?:then |after |afterwards )?(?:sets?|puts? the count\w*|resets?|clears?|increments?|increases?)\b/,
    "says that it changes something",
  ),
  perhaps(
    never(
      /^(?:picks?|chooses?|makes? (?:it|the)|removes?)\b|\b(?:and|then|also) (?:changes?|updates?|moves it|removes?)\b/,
      "says that it changes something",
    ),
  ),
];

export function constructorTopic(facts: Fact[]): Topic {
  return {
    evidence:
      /creat|const|\b(?:hands|passes|takes)\b|\bnew\b|initiali|\binit\b|instantiat|\bmak(?:e|es|ing)\b|build|\bsets?\b|\bplac|\bputs?\b|spawn|\bstart|\bstores?\b|\bsaves?\b|\bbegin|\bborn\b|produc|\byields?\b|\bfresh\b|\bgiven\b|\bpassed\b|\bspecif|\bsupplied|\bgives?\b|\bat \(?x/,
    facts: [
      perhaps(
        untrue(/^(?:returns?|gets?|moves?|removes?|deletes?|destroys?)\b/, "describes a method"),
      ),
      untrue(
        /\bx (?:is |as |for |= )(?:its |the )?row|\by (?:is |as |for |= )(?:its |the )?col|\brow x\b|\bcolumn y\b/,
        "swaps the axes",
      ),
      ...facts,
    ],
  };
}

export function toStringTopic(facts: Fact[]): Topic {
  return {
    evidence:
      /string|text|descri|represent|\bstate\b|\bstatus|\bsays?\b|\btells?\b|\bshows?\b|\bwords?\b|\bname|\blabel|sentence|readable|summary|\binfo|print|report|message|format|serializ|render|spell|identif|summar|\blike\b|\b(?:gives|returns|lists|includes|contains)\b|\bat \(/,
    facts: [
      ...changesNothing,
      perhaps(
        never(
          /^prints?\b|\b(?:to|on|in) the (?:console|screen)\b|\bdraws?\b/,
          "says that it prints, where it returns a text",
        ),
      ),
      perhaps(
        untrue(
          /\b(?:only|just) (?:the|its|a|an|returns)\b|\bname only|\b(?:first|original\w*|start\w*|initial\w*) (?:created|position|square|place|spawn|start|coord|stood|was)|\bnot (?:included|shown)|\balways (?:returns|the same)|\bempty string|\breturns? (?:an? |the )?(?:number|array|boolean|true|null|nothing)\b|\bsingle (?:char|letter)/,
          "leaves out what the text has to show",
        ),
      ),
      ({ text }) =>
        /\b(?:without|not|no|omit\w*|leaves? out) (?:\w+ ){0,3}(?:position|coord|location)/.test(
          text,
        )
          ? { why: "leaves out what the text has to show", isSure: false }
          : undefined,
      ...facts,
    ],
  };
}
