// Faults in Robot Chase's spec comments, and short true comments that must cost nothing.
import type { Case, Edits, Mistake } from "../../../dev/audit/cases";

const COMMENT = /\/\*\*[^]*?\*\//g;
const HIT = "Counts one more hit on the player.";
const player = (from: string | RegExp, to: string): Edits => ({ "Player.ts": [[from, to]] });
const robot = (from: string | RegExp, to: string): Edits => ({ "Robot.ts": [[from, to]] });
const everywhere = (to: string): Edits => ({ ...player(COMMENT, to), ...robot(COMMENT, to) });
const ALL = ["docs.classes", "docs.members", "docs.params", "docs.returns"];

/** A comment that is missing or says nothing earns nothing under `docs.truth` or the `blocks`. */
function mistake(
  name: string,
  edits: Edits,
  fails: string[],
  says: RegExp,
  blocks: string[] = [],
): Mistake {
  const isMissing = fails.includes("docs.members");
  return {
    name: `docs: ${name}`,
    edits,
    fails,
    says,
    blocks: isMissing ? [...blocks, "docs.truth"] : [],
  };
}
/** Puts a text in place of every summary and every tag's description. */
const saying = (text: string): Edits => {
  const edits: [RegExp, string][] = [
    [/(?<=\/\*\*)[^]*?(?=@param|@returns|\*\/)/g, ` ${text}\n`],
    [/(?<=@param \w+ |@returns )[^@]*?(?=@|\*\/)/g, `${text}\n`],
  ];
  return { "Player.ts": edits, "Robot.ts": edits };
};

export const docMistakes: Mistake[] = [
  mistake("none at all", everywhere(""), ALL.slice(0, 2), /has no doc comment/, ALL.slice(2)),
  mistake(
    "an editor's template only",
    everywhere("/** Description placeholder */"),
    ALL,
    /template text/,
  ),
  mistake("one letter everywhere", saying("z"), ALL, /0 of 2[^]*no real words/),
  mistake(
    "filler everywhere",
    saying("Lorem ipsum dolor sit amet."),
    ALL,
    /0 of 2[^]*template text/,
  ),
  mistake(
    "one text everywhere",
    saying("Very nice and useful."),
    ALL,
    /0 of 2[^]*also stands on other things/,
  ),
  mistake("the name as a sentence", player(HIT, "Hit."), ["docs.members"], /restates the name/),
  mistake(
    "the name as it is",
    player("Tells which column the player is in.", "getX"),
    ["docs.members"],
    /restates the name/,
  ),
  mistake(
    "a parameter's name twice",
    robot("x - the starting column", "x - x"),
    ["docs.params"],
    /restates the name/,
  ),
  mistake(
    "an empty @returns",
    robot(/@returns true.*/, "@returns"),
    ["docs.returns"],
    /empty @returns/,
  ),
  mistake(
    "getHits documented as getY",
    player("Tells how often the player has been hit.", "Tells which row the player is in."),
    ["docs.truth"],
    /getHits has the same summary as Player.getY/,
  ),
  mistake(
    "a robot's constructor describes the player's",
    robot("Creates a robot that has not exploded.", "Creates a player with no hits."),
    ["docs.truth"],
    /about another class \(player\)/,
  ),
];

export const docVariations: Case[] = [
  {
    name: "docs: short getters",
    edits: {
      ...player("Tells which column the player is in.", "Gets the player's x."),
      ...robot("Tells which column the robot is in.", "Returns the x coordinate."),
    },
  },
  {
    name: "docs: a constructor that lists its fields",
    edits: robot(
      "Creates a robot that has not exploded.",
      "Initializes the player, position and fuel fields.",
    ),
  },
  { name: "docs: getters with only an @returns", edits: player(/ +\* Tells .*\n/g, "") },
  {
    name: "docs: a robot that mentions the player",
    edits: robot(/Takes the robot's turn[^]*?explodes\./, "Moves toward the player's position."),
  },
];
