// Mistakes in Player.
import type { Mistake } from "../../../dev/audit/cases";
import { BOUNDS, mistake, player, PLAYER_TEXT, robot, shared } from "./rule-edits";

const IS_AT = `/**
 * Tells whether the player is on a square.
 * @param x - the square's column
 * @param y - the square's row
 * @returns true if the player stands there
 */
isAt(x: number, y: number): boolean { return this.x === x && this.y === y; }`;

export const ofThePlayer: Mistake[] = [
  mistake(
    "east and west swapped",
    "player.move",
    /directions swapped/,
    player([/x\+\+([^]*?)x--/, "x--$1x++"]),
  ),
  mistake(
    "north is y - 1",
    "player.move",
    /North is y \+ 1/,
    player([/y\+\+([^]*?)y--/, "y--$1y++"]),
  ),
  mistake(
    "a break missing",
    "player.move",
    /each case end/,
    player([/(x\+\+;)\s*break;/, "$1\n// falls through"]),
  ),
  mistake(
    "a direction misspelled",
    "player.move",
    /spelled/,
    player(['case "west"', 'case "West"']),
  ),
  mistake(
    "bounds tested on the current square",
    "player.edge",
    /or the one it is on/,
    player([BOUNDS, BOUNDS.replace(/\b[xy]\b/g, "this.$&")]),
  ),
  mistake(
    "one column too many",
    "player.edge",
    /width - 1/,
    player(["x < this.width", "x <= this.width"]),
  ),
  mistake(
    "row 0 is out of reach",
    "player.edge",
    /at the edge are on the board/,
    player(["y >= 0", "y > 0"]),
  ),
  mistake(
    "width and height swapped",
    "player.edge",
    /width and height swapped/,
    player([/= width;([^]*?)= height;/, "= height;$1= width;"]),
  ),
  mistake(
    "the board is always 15 by 15",
    "player.edge",
    /size fixed/,
    player([/< this\.(width|height)/g, "< 15"]),
  ),
  mistake("hit does not count", "player.hit", /add one/, player(["this.hits++", "this.hits = 1"])),
  mistake(
    "Player has no hit",
    "player.hit design.types game.playable",
    /nothing has this name/,
    player([/\/\*\* Counts one[^]*?\}/, ""], ["{@link Player.hit}", "hit"]),
  ),
  mistake("hits shared between players", "player.hit", /static/, shared("Player", "hits", " = 0")),
  mistake(
    "the player's getY gives x",
    "player.y",
    /x and y mixed up/,
    player(["return this.y", "return this.x"]),
  ),
  mistake(
    "three hits stop the player",
    "player.games game.playable",
    /a limit that the spec does not have/,
    player([BOUNDS, "this.hits < 3 && $&"]),
  ),
  mistake(
    "the player's toString lacks the board",
    "player.toString",
    /lacks the width/,
    player([PLAYER_TEXT, "return `(${this.x}, ${this.y}), ${this.hits} hits`;"]),
  ),
  mistake(
    "the player's toString lacks the hits, and Robot calls a helper of Player",
    "player.toString",
    /lacks the hits/,
    {
      ...player(["hits: ${this.hits}, ", ""], [/\}\n$/, `\n${IS_AT}}`]),
      ...robot([/this.x === this.player.getX\(\) && .*\(\)/, "this.player.isAt(this.x, this.y)"]),
    },
  ),
  mistake(
    "the player's toString lacks the hits",
    "player.toString",
    /lacks the hits/,
    player(["hits: ${this.hits}, ", ""]),
  ),
];
