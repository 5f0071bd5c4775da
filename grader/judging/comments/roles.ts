// The words in which people describe the classes and members of the two games.
import type { Role } from "./spec";

interface Traits {
  title: string;
  /** The classes whose comments may be copied to this one. */
  others: Role[];
  /** What this class alone does. It is narrow, since a match elsewhere costs points. */
  deed?: RegExp;
  /** Any sign that a text is about what this class does. It is wide, since a match acquits. */
  topic: RegExp;
}

export const ROLES: Record<Role, Traits> = {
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
  },
  player: {
    title: "the player",
    others: ["robot"],
    deed: /\bmoves? (?:\w+ ){0,3}in the (?:given|specified|requested) direction/,
    topic: /direction|north|\bhits\b|flee|escap|\bruns?\b/,
  },
  robot: {
    title: "a robot",
    others: ["player"],
    deed: /\b(?:towards?|closer to|chases) (?:the|a) player\b(?!'s)|\b(?:burns|uses) (?:\w+ ){0,3}fuel/,
    topic: /chas|toward|closer|fuel|explod|pursu|hunt|follow/,
  },
};

/** Any sign that a summary is about the member of this name. */
export const MEMBER_TOPICS = new Map([
  ["constructor", /creat|construct|\bnew\b|initiali|\bmakes? an?\b|build/],
  ["toString", /string|text|descri|represent|state/],
  ["act", /\bact|turn\b|round|nothing|\bmov|step|chang|pick|stay|random/],
  ["getX", /\bx\b|column|horizontal|coordinate|position|locat/],
  ["getY", /\by\b|\brow|vertical|coordinate|position|locat/],
  ["getHits", /(?:number|count|often|many|total|get|return).*hit/],
  ["hit", /\bhit\b|(?:add|incre|more|record|regist).*hit|damage/],
  ["isExploded", /explo|blew|blown|dead|alive|destroy|whether/],
  ["move", /\bmov|step|\bturn\b|chas|walk/],
]);
