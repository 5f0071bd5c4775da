import type { Vocabulary } from "../../judging/comments/vocabulary";

export const vocabulary: Vocabulary = {
  roles: {
    block: {
      title: "a block",
      others: ["walker", "pillar", "jman"],
      topic:
        /nothing|\b(?:no|not|never|cannot)\b|n't|stay|still|remain|stationary|idle|\bsits?\b|skip|pass|empty|obstacle|wall|immo|inert|static|\brests?\b|wait/,
    },
    walker: {
      title: "a walker",
      others: ["block", "pillar", "jman"],
      deed: /\b(?:moves?|steps?|walks?|wanders?) (?:\w+ ){0,3}?(?:randomly|at random|random direction|one (?:square|step|space)|up,? down)|\b(?:tr(?:y|ies)|takes?) (?:one|a) (?:random )?step|\brandomly (?:moves|walks|steps)/,
      topic:
        /\bmov|step|walk(?!er)|wander|roam|direction|\bgo(?:es)?\b|neighbo|adjacent|\bhops?\b|shift|travel/,
    },
    pillar: {
      title: "a pillar",
      others: ["block", "walker", "jman"],
      deed: /\b(?:chang(?:es?|ing)|pick(?:s|ing)?|choos(?:es?|ing)|switch(?:es)?|selects?|turns?) (?:(?:its|the|an?|to|new|random|randomly|different|own|this|pillar's|piece's) )*(?:colors?\b|red, green)|\brecolors?\b/,
      topic: /color|\b(?:red|green|yellow|hue|shade)\b|paint/,
    },
    jman: {
      title: "J*Man",
      others: [],
      deed: /getnextjmandirection|\bcaptures (?:it|a|the|red|green|yellow)\b|^the piece that the player (?:steers|controls)/,
      topic: /captur/,
      signature: /getnextjmandirection/,
    },
  },
  // A new piece's name is the student's choice, so the type that it passes to `super` counts too.
  roleOf({ name, node, base }) {
    const type = /\bsuper\(\s*(?:\w+\.)?(BLOCK|WALKER|PILLAR)\b/.exec(node.getText())?.[1];
    const named = base ? /block|walker|pillar|^jman$/i.exec(name)?.[0] : undefined;
    // Where the two disagree, one is a bug, and no comment can be called false.
    if (type && named && type !== named.toUpperCase()) return undefined;
    return (type ?? named)?.toLowerCase();
  },
  respell: (text) => text.replace(/\bj[\\* -]*man\b/g, "jman"),
  idle: "block",
};
