// Mistakes in the rules of Robot Chase.
import type { Edits, Mistake } from "../cases";
import {
  BOUNDS,
  DRAW,
  MEETS,
  member,
  player,
  PLAYER_TEXT,
  robot,
  ROBOT_TEXT,
  STEP_X,
  STEP_Y,
} from "./rule-edits";

/** `fails` and `blocks` list check ids, with spaces between them. */
function mistake(
  name: string,
  fails: string,
  says: RegExp,
  edits: Edits,
  blocks?: string,
): Mistake {
  return {
    name: `rules: ${name}`,
    fails: fails.split(" "),
    blocks: blocks?.split(" "),
    says,
    edits,
  };
}

/** Makes one field of a class static. */
function shared(owner: "Player" | "Robot", field: string, start = ""): Edits {
  const edits: [RegExp, string][] = [
    [new RegExp(`private (readonly )?(${field}: \\w+)`), `private static $2${start}`],
  ];
  if (start) edits.push([new RegExp(`this\\.${field}${start};`), ""]);
  return {
    [`${owner}.ts`]: [...edits, [new RegExp(`this\\.${field}\\b`, "g"), `${owner}.${field}`]],
  };
}

const ofThePlayer = [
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
    /`break`/,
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
    "player.hit design.types",
    /name spelled right/,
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
    "player.games",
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
    "the player's toString lacks the hits",
    "player.toString",
    /lacks the hits/,
    player(["hits: ${this.hits}, ", ""]),
  ),
];

const ofTheChase = [
  mistake(
    "jitters when level",
    "robot.chase",
    /already level/,
    robot([STEP_X, "this.x += this.player.getX() > this.x ? 1 : -1;"]),
  ),
  mistake(
    "one axis at a time",
    "robot.chase",
    /each change in the same turn/,
    robot([
      `${STEP_X}\n      ${STEP_Y}`,
      `if (this.x !== this.player.getX()) { ${STEP_X} } else { ${STEP_Y} }`,
    ]),
  ),
  mistake(
    "y heads for the player's x",
    "robot.chase",
    /wrong coordinate/,
    robot(["this.player.getY() - this.y", "this.player.getX() - this.y"]),
  ),
  mistake(
    "the player's position copied once",
    "robot.track",
    /copied once/,
    robot(
      [/this\.player\.get([XY])\(\)/g, "this.target$1"],
      member("targetX: number;\nprivate targetY: number;"),
      ["this.player = player;", "$&\nthis.targetX = player.getX();\nthis.targetY = player.getY();"],
    ),
  ),
  mistake(
    "fuel goes negative, and it moves on",
    "robot.fuel",
    /moves without fuel/,
    robot(["this.fuel > 0 && ", ""]),
  ),
  mistake(
    "fuel goes negative as it stands",
    "robot.fuel",
    /never go below 0/,
    robot([/(this\.fuel--;)\s*\}/, "}\n$1"]),
  ),
  mistake(
    "one move too many",
    "robot.fuel",
    /fuel of 0 stop it/,
    robot(["this.fuel > 0", "this.fuel >= 0"]),
  ),
  mistake(
    "a diagonal burns two units",
    "robot.fuel",
    /even on a diagonal/,
    robot(
      ["this.fuel--;", ""],
      [
        STEP_X,
        "this.fuel -= Number(this.x !== this.player.getX()) + Number(this.y !== this.player.getY());\n$&",
      ],
    ),
  ),
  mistake(
    "gives up on a distant player",
    "robot.games",
    /a limit that the spec does not have/,
    robot([DRAW, "Math.abs(this.player.getY() - this.y) < 6 && $&"]),
  ),
  mistake(
    "never calls hit",
    "robot.hit",
    /call the player's hit/,
    robot(["this.player.hit();", ""]),
  ),
  mistake(
    "hits from the same row or column",
    "robot.hit",
    /Both x and y/,
    robot([MEETS, MEETS.replace("&&", "||")]),
  ),
  mistake("hits twice", "robot.hit", /one place only/, robot(["this.player.hit();", "$&\n$&"])),
  mistake(
    "never explodes",
    "robot.isExploded",
    /explosion recorded/,
    robot(["this.exploded = true;", ""]),
    "robot.spent",
  ),
  mistake(
    "a hit on every later turn",
    "robot.spent",
    /whether the robot has exploded/,
    robot([/if \(this\.exploded\) \{[^]*?\}/, ""]),
  ),
  mistake(
    "no hit when stalled",
    "robot.stalled",
    /skipped when the robot does not move/,
    robot(["if (this.exploded)", "if (this.exploded || this.fuel === 0)"]),
  ),
  mistake("x shared between robots", "robot.x", /static/, shared("Robot", "x")),
  mistake("fuel shared between robots", "robot.fuel", /fuel static/, shared("Robot", "fuel")),
  mistake(
    "the player shared between robots",
    "robot.track",
    /player static/,
    shared("Robot", "player"),
  ),
  mistake(
    "explosion shared between robots",
    "robot.isExploded",
    /static/,
    shared("Robot", "exploded", " = false"),
  ),
  mistake(
    "Robot has no toString",
    "robot.toString",
    /class has none yet/,
    robot([/\/\*\*\s*\* Describes[^]*`;\s*\}/, ""]),
  ),
  mistake(
    "the robot's toString lacks the fuel",
    "robot.toString",
    /lacks the fuel/,
    robot([" fuel: ${this.fuel},", ""]),
  ),
  mistake(
    "the robot's toString lacks the explosion",
    "robot.toString",
    /one has exploded/,
    robot([", exploded: ${this.exploded}", ""]),
  ),
];

const ofTheProbability = [
  mistake(
    "probability ignored",
    "robot.probability",
    /does move\(\) use it/,
    robot([` && ${DRAW}`, ""]),
    "robot.hesitate",
  ),
  mistake(
    "probability reversed",
    "robot.probability",
    /wrong way around/,
    robot(["Math.random() <", "Math.random() >"]),
  ),
  mistake(
    "probability is 0 by default",
    "robot.probability",
    /default of the parameter/,
    robot(["moveProbability = 1", "moveProbability = 0"]),
  ),
  mistake(
    "probability drawn once",
    "robot.probability",
    /drawn once/,
    robot([DRAW, "this.draw < this.moveProbability"], member("draw = Math.random();")),
  ),
  mistake(
    "probability || 1",
    "robot.probability",
    /0 treated as a missing/,
    robot(["= moveProbability;", "= moveProbability || 1;"]),
  ),
  mistake(
    "the draw is rounded",
    "robot.probability",
    /unrounded/,
    robot([DRAW, "Math.round(Math.random()) <= this.moveProbability"]),
  ),
  mistake(
    "probability shared between robots",
    "robot.probability",
    /probability static/,
    shared("Robot", "moveProbability"),
  ),
  mistake(
    "probability drawn per axis",
    "robot.hesitate",
    /a draw for x and another for y/,
    robot(
      [` && ${DRAW}`, ""],
      [STEP_X, `const before = [this.x, this.y].join();\nif (${DRAW}) { $& }`],
      [STEP_Y, `if (${DRAW}) { $& }`],
      ["this.fuel--;", "if (before !== [this.x, this.y].join()) { $& }"],
    ),
  ),
  mistake(
    "fuel burned while hesitating",
    "robot.hesitate",
    /No move, no fuel/,
    robot([` && ${DRAW}`, ""], [STEP_X, `if (${DRAW}) { $&`], [STEP_Y, "$& }"]),
  ),
  mistake(
    "no hit while hesitating",
    "robot.hesitate",
    /return early/,
    robot(
      [` && ${DRAW}`, ""],
      ["if (this.exploded)", "if (this.exploded || Math.random() >= this.moveProbability)"],
    ),
  ),
];

const ofTypeScript = [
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
    "player.hit design.types",
    /`this\.` missing/,
    player(["this.hits++", "hits++"]),
  ),
  mistake(
    "this. forgotten in a getter",
    "robot.y design.types",
    /`this\.` missing/,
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
    "robot.isExploded design.types",
    /same name as the method/,
    robot([/(this\.|private )exploded/g, "$1isExploded"]),
  ),
];

export const ruleMistakes: Mistake[] = [
  ...ofThePlayer,
  ...ofTheChase,
  ...ofTheProbability,
  ...ofTypeScript,
];
