// The catalog's rule mistakes, made again in solutions of other styles.
import type { Restyled } from "../../../dev/audit/cases";
import { change } from "./edits";
import { beginner } from "./styles/beginner";
import { functional } from "./styles/functional";
import { hierarchy } from "./styles/hierarchy";
import { percentages } from "./styles/percentages";
import { switches } from "./styles/switches";
import { tables } from "./styles/tables";

export const restyled: Restyled[] = [
  {
    like: "getColorWord gives the raw value",
    base: percentages,
    edits: change("Piece", ".charAt(0).toUpperCase() + this.color.slice(1)", ""),
  },
  {
    like: "a pillar's toString gives x twice",
    base: percentages,
    edits: change("Pillar", '"y:", this.y', '"y:", this.x'),
  },
  {
    like: "a method named without () in toString",
    base: beginner,
    edits: change("Block", "this.getX()", "this.getX"),
  },
  {
    like: "the constructor swaps the codes for green and yellow",
    base: tables,
    edits: change(
      "tables",
      "Color.Red, Color.Green, Color.Yellow",
      "Color.Red, Color.Yellow, Color.Green",
    ),
  },
  {
    like: "putNew overwrites an occupied square",
    base: tables,
    edits: change("JManGUI", "!this.isEmpty(x, y)", "!this.isOnBoard(x, y)"),
  },
  {
    like: "putNew does not record J*Man",
    base: hierarchy,
    edits: change("JManGUI", "if (piece instanceof JMan) this.jman = piece;", ""),
  },
  {
    like: "a pillar acts half the time",
    base: beginner,
    edits: change("Pillar", "Piece.rand(1, 3) === 1", "Piece.rand(0, 1) === 1"),
  },
  {
    like: "a pillar acts always",
    base: functional,
    edits: {
      "Pillar.ts": [
        ["pick, sometimes", "pick"],
        ["sometimes(() => this.setColor(pick(palette)))", "this.setColor(pick(palette))"],
      ],
    },
  },
  {
    like: "a walker acts one time in four",
    base: switches,
    edits: change("WalkerPiece", "Piece.rand(-1, 1)", "Piece.rand(0, 3)"),
  },
  {
    like: "a walker draws 1..4 for the directions 0..3",
    base: switches,
    edits: change("WalkerPiece", "Piece.rand(0, 3)", "Piece.rand(1, 4)"),
  },
  {
    like: "a walker erases pieces",
    base: functional,
    edits: change("Walker", "gui.isEmpty", "gui.isOnBoard"),
  },
  {
    like: "a walker crashes at an edge",
    base: switches,
    edits: change("WalkerPiece", "game.isEmpty(column, row)", "game.pieceAt(column, row) === null"),
  },
  {
    like: "a walker assumes a 20 by 20 board",
    base: beginner,
    edits: change("Walker", /gui\.get(Width|Height)\(\)/g, "20"),
  },
  {
    like: "a walker moves diagonally",
    base: percentages,
    edits: change(
      "Walker",
      /let dx = 0;[^]*?while .*/,
      "const dx = Piece.rand(-1, 1);\nconst dy = Piece.rand(-1, 1);",
    ),
  },
  {
    like: "J*Man swaps up and down",
    base: tables,
    edits: change(
      "tables",
      "[0, -1], [Direction.Down]: [0, 1]",
      "[0, 1], [Direction.Down]: [0, -1]",
    ),
  },
  {
    like: "J*Man crashes at an edge",
    base: hierarchy,
    edits: change(
      "JMan",
      "piece ? this.canCapture(piece) : gui.isOnBoard(x, y)",
      "!piece || this.canCapture(piece)",
    ),
  },
  {
    like: "J*Man never enters an empty square",
    base: functional,
    edits: change("JMan", "gui.isEmpty(...target) || ", ""),
  },
  {
    like: "J*Man uses setX and setY to move",
    base: switches,
    edits: change(
      "JMan",
      /gui\.move\(this.*/,
      "this.setX(this.getX() + dx); this.setY(this.getY() + dy);",
    ),
  },
  {
    like: "the capture cycle is reversed",
    base: hierarchy,
    edits: change("JMan", "[Color.Green, Color.Red,", "[Color.Red, Color.Green,"),
  },
  {
    like: "the capture cycle is reversed",
    base: functional,
    edits: change("JMan", "palette.at(i - 1)", "palette.at((i + 1) % 3)"),
  },
  {
    like: "the capture test is negated",
    base: hierarchy,
    edits: change("JMan", "=== cycle[", "!== cycle["),
  },
  {
    like: "J*Man captures anything, blocks too",
    base: percentages,
    edits: change("JMan", /return \["green>red".*/, "return true;"),
  },
  {
    like: "J*Man captures blocks",
    base: switches,
    edits: change("JMan", "default: return false", "default: return true"),
  },
  {
    like: "J*Man captures walkers but no pillars",
    base: beginner,
    edits: change("JMan", "piece.getType() === Piece.BLOCK", "piece.getType() !== Piece.WALKER"),
  },
  {
    like: "J*Man keeps his color",
    base: tables,
    edits: change("JMan", "if (c) this.setColor(c);", ""),
  },
  {
    like: "J*Man takes the color of what he cannot capture",
    base: beginner,
    edits: change(
      "JMan",
      /else if \(this\.canCapture.*/,
      "$& else if (other.getType() !== Piece.BLOCK) { this.setColor(other.getColor()); }",
    ),
  },
];
