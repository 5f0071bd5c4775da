// Piece, the constructors, toString and putNew.
import { constantOf, kindCalled, NEW_KINDS, type Kind } from "../../../../starter/jman/view/kinds";
import { gave, ran, type Symptom } from "../../../judging/harness/mistakes";
import { textOf } from "../../../judging/harness/matchers";
import { at, KINDS, type Square } from "../boards";
import type { Game } from "../game";
import type { Seen } from "../turn";
import type { Rows, Table } from "./table";

const SET = "Does the setter store its parameter in the field that the getter returns?";
const ACCESSOR: Rows = [
  { when: ran("piece.set"), hint: SET },
  { hint: "Does the constructor store this parameter in a field of this piece (`this.`)?" },
];
const PIECE = "const piece = new AnyPiece(Piece.WALKER, 3, 7, Color.Green);";
const ON_BOARD = "Does putNew ask whether the square is on the board, before it uses it?";

function squareOf({ scenario }: Seen): Square {
  return (scenario.steps[0] as { putNew: number[] }).putNew.slice(1) as Square;
}

function putNewMistakes(kind: Kind): Rows {
  const { name } = kind;
  const constant = `Piece.${constantOf(kind)}`;
  const callsItself = (game: Game): string =>
    textOf(
      game.run(
        "const gui = emptyGame(3, 3);",
        `gui.putNew(${constant}, 1, 1);`,
        "gui.pieceAt(1, 1).constructor.name + gui.pieceAt(1, 1)",
      ),
    ).toLowerCase();
  const made = (seen: Seen): string | undefined => at(seen.after, squareOf(seen))?.[0];
  return [
    {
      when: ran("getJMan"),
      isContained: true,
      hint: "The field `jman` has to refer to the very J*Man who is on the board, and to no other piece.",
    },
    {
      when: ({ before, after }) => before === after,
      isUnwritten: true,
      hint: `Has putNew a case for ${constant} that stores the piece?`,
    },
    {
      when: (seen) => at(seen.after, squareOf(seen)) === ".",
      hint: "The board is indexed by x first, then y.",
    },
    {
      when: (seen, game) =>
        KINDS[made(seen) ?? ""] && !callsItself(game).includes(name.toLowerCase()),
      isContained: true,
      hint: (seen) =>
        `Asked for ${constant}, it makes a ${KINDS[made(seen) ?? ""]}. Are the two cases swapped, or does one run on into the next?`,
    },
    { when: made, isContained: true, hint: "Which type does the new piece pass to super?" },
  ];
}

function ofEveryKind(listed: Kind): Table {
  const kind = listed.name;
  const otherKind = ({ gave = "" }: Symptom): string | undefined =>
    gave.toLowerCase().includes(kind)
      ? undefined
      : NEW_KINDS.find(({ name }) => gave.toLowerCase().includes(name))?.name;
  return {
    [`putNew.${kind}`]: putNewMistakes(listed),
    [`${kind}.create`]: [
      { when: ran("getColor"), isContained: true, hint: `Every ${kind} is white.` },
      {
        isContained: true,
        hint: "Follow x and y from putNew through the constructor to super(...).",
      },
    ],
    [`${kind}.toString`]: [
      { when: otherKind, hint: (seen) => `Was it copied from the ${otherKind(seen)}'s class?` },
      {
        when: ran("setX"),
        hint: "Does it show a copy of the position? Ask for its x and y each time.",
      },
    ],
  };
}

export const setUpMistakes: Table = {
  "piece.type": ACCESSOR,
  "piece.x": ACCESSOR,
  "piece.y": ACCESSOR,
  "piece.color": ACCESSOR,
  "piece.colorWord": [
    {
      when: ran("setColor"),
      hint: "Is the word worked out once, and then kept after the color has changed?",
    },
    {
      when: ({ gave }) => /^"(red|green|yellow|white)"$/.test(`${gave}`),
      hint: "That is the Color's own value. Look at the letter case in the spec.",
    },
    {
      when: ({ gave }) => /^"[A-Z]+"$/.test(`${gave}`),
      hint: "In the spec, only the first letter is a capital.",
    },
    { when: ran("White"), hint: "Blocks are white. Does white have a word too?" },
    { hint: "Is each color's word right?" },
  ],
  "piece.acted": [
    {
      when: ({ code }, game) =>
        !code?.includes("setActed") &&
        game.run(PIECE, "piece.setActed(false);", "piece.hasActed()").shown === "true",
      hint: "It is true even after setActed(false), so hasActed ignores setActed. Does it return the field that setActed stores?",
    },
    { when: ({ code }) => !code?.includes("setActed"), hint: "A new piece has not acted yet." },
    { when: ran("other.setActed"), hint: "Is the field static?" },
    {
      when: gave(true),
      hint: "A flag that is stuck on true freezes the game. Does setActed use its parameter?",
    },
    { hint: SET },
  ],
  "jman.create": [{ hint: "Look at the four values that the constructor passes to super(...)." }],
  "jman.colorCode": [
    { hint: "Compare your numbers with the spec's. `typeof` tells a number from a Color." },
  ],
  "putNew.jman": putNewMistakes(kindCalled("J*Man")),
  "putNew.occupied": [
    { hint: "Does putNew ask whether the square is empty, before it does anything else?" },
  ],
  "putNew.offBoard": [
    {
      when: ({ code }) => code === undefined,
      hint: "That square is on the board. Does x go from 0 to the width less 1, and y from 0 to the height less 1?",
    },
    { hint: ON_BOARD },
    { crash: true, hint: ON_BOARD },
  ],
  "putNew.colors": [
    {
      when: ({ odds = {} }) => Object.values(odds).includes(1),
      hint: "It always gets the same color. Is a color drawn, and does the constructor pass it on?",
    },
    { hint: "Is there one draw, with one value for each color, each as likely as the others?" },
  ],
  ...Object.assign({}, ...NEW_KINDS.map(ofEveryKind)),
  "block.act": [{ hint: "Was its act copied from another class?" }],
};
