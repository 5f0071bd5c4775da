// The words that put a comment on Player or Robot high on the desk's list.
import { anyOf, type Topic, type Vocabulary } from "../../judging/comments/vocabulary";
import { FIRST_AXIS, RULES } from "./rules";

const X = /x\b|column|horizontal/;
const Y = /y\b|row|vertical/;
const MOVES = /mov|step|walk|go(?:es)?\b|square|direction/;
const CHASES = /chas|toward|closer|nearer|follow|pursu|hunt|approach/;
const WRAPS = /wrap|opposite|other side/;
/** What neither class does. */
const FOREIGN_DEEDS =
  /(?:two|three|[2-9]) (?:square|step|space|cell|tile|unit|fuel|hit)|jump|teleport|bounc|shoot|lives|dies|game (?:is )?over|ends the game|top left/;

function getters(otherClass: RegExp): Record<string, Topic> {
  const weak = /sets?\b|width|height|fuel|hits|start|distance|top/;
  return {
    getX: { strong: anyOf(Y, otherClass), weak, evidence: anyOf(X, /west|east|left/) },
    getY: { strong: anyOf(X, otherClass), weak, evidence: anyOf(Y, /north|south|bottom/) },
  };
}

const playerFaults = anyOf(
  FOREIGN_DEEDS,
  /fuel|explod|random|probab|diagonal|throw|error|exception/,
  /north\W+(?:\w+ ){0,2}(?:y ?-|decre|subtract|lower|down|x\b)|(?:east|right)\W+(?:\w+ ){0,2}(?:x ?-|decre|subtract|lower|y\b)/,
  RULES.wraps ? /stops? at/ : WRAPS,
);
const player: Record<string, Topic> = {
  ...getters(/robot/),
  "": { strong: playerFaults, weak: /captur|attack|chases|bottom row/ },
  constructor: { strong: anyOf(playerFaults, /robot/), weak: /always|cent(?:er|re)|middle/ },
  getHits: { strong: /left|remain|reset|fuel/, weak: anyOf(X, Y), evidence: /hit|time|count/ },
  hit: {
    strong: anyOf(FOREIGN_DEEDS, /decre|subtract|reset|return|attack/),
    weak: /mov|start|back/,
    evidence: /hit|count/,
  },
  move: {
    strong: anyOf(playerFaults, CHASES),
    weak: /robot|hit|until|return|always|even/,
    evidence: MOVES,
  },
  toString: { strong: /fuel|explod|robot\b/, weak: /only|print/ },
};

const robotFaults = anyOf(
  FOREIGN_DEEDS,
  WRAPS,
  /away|flee|wander|random (?:direction|square)|(?:given|specified) direction|button|refuel|gains (?!on)/,
  /next to|adjacent|neighbo|harmless|safe|twice|again\b|explod\w* (?:\w+ ){1,4}(?:out of fuel|fuel (?:is|runs|reaches))/,
  FIRST_AXIS
    ? /diagonal/
    : /(?:never|not|no) (?:\w+ )?diagonal|one axis|(?:x|y|horizontally) first/,
);
const robot: Record<string, Topic> = {
  ...getters(/player/),
  "": { strong: robotFaults, evidence: anyOf(CHASES, /fuel|explo|enem/) },
  constructor: { strong: anyOf(robotFaults, /width|height|hits/), weak: /percent|random|always/ },
  isExploded: {
    strong: /fuel/,
    weak: /still|alive/,
    evidence: /explo|blow|blew|destroy|hit|dead|out of/,
  },
  move: {
    strong: anyOf(robotFaults, /moves? the player/),
    weak: anyOf(
      /north|only|always|other robot|edge|board|skips|start|half|third|in three|\d ?[%/]/,
      RULES.burnsEachTurn ? /no move/ : /(?:every|each) turn|whether|regardless|even (?:if|when)/,
    ),
    evidence: anyOf(CHASES, /player|target/),
  },
  toString: { strong: /hits|width|height|size|colou?r/, weak: /only|print|player/ },
};

export const vocabulary: Vocabulary = {
  roles: { player: { topics: player }, robot: { topics: robot } },
};
