// The catalog's rule mistakes, made again in solutions of other styles.
import type { Restyled } from "../../../dev/audit/cases";
import { player, robot } from "./rule-edits";
import { beginner } from "./styles/beginner";
import { functional } from "./styles/functional";
import { percentages } from "./styles/percentages";
import { switches } from "./styles/switches";
import { tables } from "./styles/tables";
import { valueObject } from "./styles/valueObject";

export const restyled: Restyled[] = [
  {
    like: "rules: north is y - 1",
    base: tables,
    edits: player(["north: [1, 1], south: [1, -1]", "north: [1, -1], south: [1, 1]"]),
  },
  {
    like: "rules: one column too many",
    base: switches,
    edits: player(["this.width - 1", "this.width"]),
  },
  {
    like: "rules: width and height swapped",
    base: valueObject,
    edits: player(["new Position(width, height)", "new Position(height, width)"]),
  },
  {
    like: "rules: hit does not count",
    base: functional,
    edits: player(["this.getHits() + 1", "1"]),
  },
  {
    like: "rules: jitters when level",
    base: beginner,
    edits: robot(["else if (this.xPos > this.thePlayer.getX())", "else"]),
  },
  {
    like: "rules: one axis at a time",
    base: percentages,
    edits: robot(["if (dy !== 0)", "else if (dy !== 0)"]),
  },
  {
    like: "rules: one move too many",
    base: valueObject,
    edits: robot(["this.used < this.fuel", "this.used <= this.fuel"]),
  },
  {
    like: "rules: never calls hit",
    base: tables,
    edits: robot(["if (this.dead) this.p.hit();", ""]),
  },
  {
    like: "rules: hits from the same row or column",
    base: switches,
    edits: robot(["getX() || this.y", "getX() && this.y"]),
  },
  {
    like: "rules: a hit on every later turn",
    base: functional,
    edits: robot(["if (this.isExploded()) return;", ""]),
  },
  {
    like: "rules: the robot's toString lacks the fuel",
    base: percentages,
    edits: robot([" FUEL-${this.tank}", ""]),
  },
  {
    like: "rules: probability reversed",
    base: functional,
    edits: robot(["moveProbability > Math.random()", "moveProbability < Math.random()"]),
  },
  {
    like: "rules: fuel burned while hesitating",
    base: tables,
    edits: robot(
      ["Math.random() < this.q && ", ""],
      ["this.at = this.at.map", "if (Math.random() < this.q) $&"],
    ),
  },
  {
    like: "rules: this. forgotten in a getter",
    base: beginner,
    edits: robot(["return this.yPos", "return yPos"]),
  },
];
