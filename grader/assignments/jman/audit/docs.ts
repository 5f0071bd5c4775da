// Faults in J*Man's spec comments, and short true comments that must cost nothing.
import type { Case, Edits, Mistake } from "../../../dev/audit/cases";

const COMMENT = String.raw`/\*\*(?:(?!\*/)[^])*\*/\s*`;
const GUI = "\n * @param gui - the game\n */\n";
const ACT_TAGS = ["docs.params", "docs.act"];
const NO_COMMENT = ["docs.members"];

/** Puts `text` in place of the comment above the code that starts with `code`. */
function above(piece: string, code: string, text: string): Edits {
  return { [`${piece}.ts`]: [[new RegExp(`${COMMENT}(?=${code})`), text]] };
}
const act = (piece: string, summary: string): Edits =>
  above(piece, "act\\(", `/**\n * ${summary}${GUI}`);
const overview = (piece: string, text: string): Edits => above(piece, "export", `/** ${text} */\n`);
const block = (from: string | RegExp, to: string): Edits => ({ "Block.ts": [[from, to]] });

/** A comment that is missing or says nothing earns nothing under `docs.truth` or the `blocks`. */
function mistake(
  name: string,
  edits: Edits,
  fails: string[],
  says: RegExp,
  blocks: string[] = [],
): Mistake {
  const isMissing = fails.includes("docs.members") || fails.includes("docs.classes");
  return {
    name: `docs: ${name}`,
    edits,
    fails,
    says,
    blocks: isMissing ? [...blocks, "docs.truth"] : [],
  };
}

export const docMistakes: Mistake[] = [
  mistake(
    "none at all",
    Object.fromEntries(
      ["Block.ts", "Walker.ts", "Pillar.ts"].map((file) => [
        file,
        [[new RegExp(COMMENT, "g"), ""]],
      ]),
    ),
    ["docs.classes", ...NO_COMMENT],
    /has no doc comment/,
    [...ACT_TAGS, "docs.returns"],
  ),
  mistake(
    "act left to inherit",
    above("Walker", "act\\(", ""),
    NO_COMMENT,
    /only the inherited/,
    ACT_TAGS,
  ),
  mistake(
    "@inheritDoc",
    above("Walker", "act\\(", "/** @inheritDoc */\n"),
    [...NO_COMMENT, "docs.params"],
    /only an inherited/,
    ["docs.act"],
  ),
  mistake(
    "a line comment",
    above("Block", "act\\(", "// Does nothing.\n"),
    NO_COMMENT,
    /starts with \/\/,/,
    ACT_TAGS,
  ),
  mistake(
    "a plain block comment",
    block("/** A white", "/* A white"),
    ["docs.classes"],
    /starts with \/\*,/,
  ),
  mistake(
    "inside the body",
    block(new RegExp(`(${COMMENT})(constructor.*)`), "$2\n$1"),
    NO_COMMENT,
    /inside its body/,
    ["docs.params"],
  ),
  mistake(
    "above the imports",
    block(/^([^]*?)(\/\*\* A white.*\n)/, "$2$1"),
    ["docs.classes"],
    /above the imports/,
  ),
  mistake(
    "an author line only",
    overview("Block", "@author Kim"),
    ["docs.classes"],
    /names the author/,
  ),
  mistake("a placeholder", act("Pillar", "TODO: write this"), ["docs.members"], /placeholder/, [
    "docs.act",
  ]),
  mistake(
    "the name restated",
    overview("Walker", "The Walker class."),
    ["docs.classes"],
    /restates the name/,
  ),
  mistake("an empty tag", block("x - its column", "x"), ["docs.params"], /empty @param x/),
  mistake(
    "a misnamed tag",
    block("@param x", "@param col"),
    ["docs.params"],
    /col names no parameter/,
  ),
  mistake("no @param", block(/ +\* @param y.*\n/, ""), ["docs.params"], /no @param y/),
  mistake("no @returns", block(/ +\* @returns.*\n/, ""), ["docs.returns"], /no @returns/),
  mistake(
    "an act that fits any piece",
    act("Walker", "Takes this piece's turn in a round."),
    ["docs.act"],
    /fit any subclass/,
  ),
  mistake(
    "a walker's act names a pillar",
    act("Walker", "Gives this pillar a random color."),
    ["docs.act", "docs.truth"],
    /about another class \(pillar\)/,
  ),
  mistake(
    "one act spec on two pieces",
    { ...act("Block", "Does nothing."), ...act("Pillar", "Does nothing.") },
    ["docs.act", "docs.truth"],
    /Pillar.act has the same summary as Block.act/,
  ),
  mistake(
    "a block's constructor describes J*Man",
    block("Creates a white block.", "Creates J*Man in the given color."),
    ["docs.truth"],
    /about another class \(jman\)/,
  ),
  mistake(
    "a byline",
    overview("Walker", "Created by student on 3/2/26."),
    ["docs.classes"],
    /names the author/,
  ),
  mistake("keyboard noise", overview("Walker", "sdfgh jkl"), ["docs.classes"], /no real words/),
  mistake(
    "the given overview",
    overview(
      "Walker",
      "The piece that the player steers. He is red, green or yellow, and a game has one of him.",
    ),
    ["docs.classes"],
    /copy of the given spec of JMan/,
  ),
  mistake(
    "a block's overview",
    overview("Walker", "A white obstacle that never moves and can never be captured."),
    ["docs.truth"],
    /The class Walker has the same summary as Block/,
  ),
  mistake(
    "a false second signature",
    {
      "Walker.ts": [
        [
          /constructor\((.*)\) \{/,
          "constructor($1);\n/** Creates a pillar.\n@param x - its column\n@param y - its row\n@param color - its color */\nconstructor($1);\n$&",
        ],
      ],
    },
    ["docs.truth"],
    /about another class \(pillar\)/,
  ),
];

export const docVariations: Case[] = [
  {
    name: "docs: short act specs",
    edits: {
      ...act("Block", "Does nothing."),
      ...act("Walker", "Sometimes takes a step."),
      ...act("Pillar", "May change color."),
    },
  },
  {
    name: "docs: true mentions of other pieces",
    edits: {
      ...overview("Block", "J*Man cannot capture it."),
      ...act("Walker", "May step, but not onto a block or a pillar."),
      ...act("Pillar", "Unlike a walker, never moves. May change color."),
    },
  },
  {
    name: "docs: other pieces as the subject",
    edits: overview("Block", "J*Man, walkers and pillars can never enter its square."),
  },
  { name: "docs: a TODO left in a real comment", edits: act("Block", "Does nothing. TODO: check") },
];
