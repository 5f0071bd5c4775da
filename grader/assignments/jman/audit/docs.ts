// Faults in J*Man's spec comments, and short true comments that must cost nothing.
import type { Case, Edits, Mistake } from "../../../dev/audit/cases";

const COMMENT = String.raw`/\*\*(?:(?!\*/)[^])*\*/\s*`;
const GUI = "\n * @param gui - the game\n */\n";
const NO_COMMENT = ["docs.members", "docs.params"];

/** Puts `text` in place of the comment above the code that starts with `code`. */
function above(piece: string, code: string, text: string): Edits {
  return { [`${piece}.ts`]: [[new RegExp(`${COMMENT}(?=${code})`), text]] };
}
const act = (piece: string, summary: string): Edits =>
  above(piece, "act\\(", `/**\n * ${summary}${GUI}`);
const overview = (piece: string, text: string): Edits => above(piece, "export", `/** ${text} */\n`);
const block = (from: string | RegExp, to: string): Edits => ({ "Block.ts": [[from, to]] });

function mistake(name: string, edits: Edits, fails: string[], says: RegExp): Mistake {
  return { name: `docs: ${name}`, edits, fails, says };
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
    ["docs.classes", ...NO_COMMENT, "docs.returns", "docs.act", "docs.truth"],
    /has no doc comment/,
  ),
  mistake("act left to inherit", above("Walker", "act\\(", ""), NO_COMMENT, /only the inherited/),
  mistake(
    "@inheritDoc",
    above("Walker", "act\\(", "/** @inheritDoc */\n"),
    NO_COMMENT,
    /only an inherited/,
  ),
  mistake(
    "a line comment",
    above("Block", "act\\(", "// Does nothing.\n"),
    NO_COMMENT,
    /starts with \/\/,/,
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
  mistake("a placeholder", act("Pillar", "TODO: write this"), ["docs.members"], /placeholder/),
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
    /fit any piece/,
  ),
  mistake(
    "a walker's act names a pillar",
    act("Walker", "Gives this pillar a random color."),
    ["docs.truth"],
    /describes a pillar/,
  ),
  mistake(
    "a walker's act describes a pillar",
    act("Walker", "One time in three, picks a random color."),
    ["docs.truth"],
    /describes a pillar/,
  ),
  mistake(
    "a pillar's act describes a block",
    act("Pillar", "Does nothing."),
    ["docs.truth"],
    /describes a block/,
  ),
  mistake(
    "a block's constructor describes J*Man",
    block("Creates a white block.", "Creates J*Man in the given color."),
    ["docs.truth"],
    /describes J\*Man/,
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
  { name: "docs: a TODO left in a real comment", edits: act("Block", "Does nothing. TODO: check") },
];
