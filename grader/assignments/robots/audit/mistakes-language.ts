// Mistakes that come from TypeScript itself.
import type { Mistake } from "../../../dev/audit/cases";
import { mistake, player, robot, ROBOT_TEXT } from "./rule-edits";

export const ofTypeScript: Mistake[] = [
  mistake(
    "Player is not exported",
    "player.x design.types",
    /`export`/,
    player(["export class", "class"]),
  ),
  mistake(
    "Robot is the default export",
    "robot.x design.types",
    /without `default`/,
    robot(["export class", "export default class"]),
  ),
  mistake(
    "this. forgotten in hit",
    "player.hit design.types game.playable",
    /needs `this\.` before it/,
    player(["this.hits++", "hits++"]),
  ),
  mistake(
    "this. forgotten in a getter",
    "robot.y design.types game.playable",
    /needs `this\.` before it/,
    robot(["return this.y", "return y"]),
  ),
  mistake(
    "getY named without ()",
    "robot.chase design.types",
    /without its \(\)/,
    robot(["this.player.getY() - this.y", "this.player.getY - this.y"]),
    "robot.hit robot.isExploded robot.spent robot.stalled",
  ),
  mistake(
    "a getter named without () in toString",
    "robot.toString",
    /without the \(\)/,
    robot([ROBOT_TEXT, "`Robot at (${this.getX}, ${this.getY}), ${this.fuel}, ${this.exploded}`"]),
  ),
  mistake(
    "a field named isExploded",
    "robot.isExploded design.types game.playable",
    /same name as the method/,
    robot([/(this\.|private )exploded/g, "$1isExploded"]),
  ),
];
