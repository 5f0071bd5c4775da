import { flawOf } from "../../../starter/kit/commands/code/wording";
import { judgeActs } from "../../assignments/jman/checks/act-comments";
import type { Documented } from "./documented";
import { judgeTruth as judge } from "./truth";
import { vocabulary as jman } from "../../assignments/jman/vocabulary";
import { vocabulary as robots } from "../../assignments/robots/vocabulary";

const judgeTruth = (specs: Documented[]) =>
  judge(specs, specs[0].role! in jman.roles ? jman : robots);

function spec(role: string, member: string, summary: string): Documented[] {
  const kind = !member ? "class" : member === "constructor" ? "constructor" : "method";
  const place = { file: "a.ts", line: 1 };
  const comment = { summary, params: [] };
  const className = role[0].toUpperCase() + role.slice(1);
  return [
    {
      kind,
      className,
      role: role,
      member,
      place,
      comment,
      parameters: [],
      returnsValue: false,
    },
  ];
}

/** Rows of "role.member: summary". */
const rows = (text: string) =>
  text
    .trim()
    .split("\n")
    .map((line) => /(\w+)\.(\w*): (.*)/.exec(line)!.slice(1));

test.each(
  rows(`
block.: J*Man cannot capture it.
block.: A J*Man obstacle.
block.: A wall that J*Man and the walkers must go around.
block.: A walker cannot step here.
block.: Stops any piece that moves one square into it.
block.: A piece in this J*Man game.
block.act: Does nothing.
block.act: Blocks don't move or change color.
block.act: Sits there while walkers move randomly.
block.act: Intentionally left blank.
block.constructor: Creates a J*Man block.
block.constructor: Makes a wall that no walker can enter.
walker.: Like a pillar, but it moves.
walker.: J*Man captures it and changes color.
walker.: A piece whose captor changes color.
walker.act: Does nothing 2/3 of the time. Otherwise moves.
walker.act: Does nothing, or takes a step.
walker.act: Never changes color; may move one square.
walker.act: Picks a direction and goes there unless a pillar is in the way.
walker.act: Se mueve al azar.
pillar.: A block that changes color.
pillar.: A stationary piece. A walker moves randomly, and this does not.
pillar.act: Moves randomly to another color.
pillar.act: Has a 1/3 chance of turning red, green or yellow.
robot.: The player's enemy.
robot.: Chases the player.
robot.: The player is hunted by these.
robot.constructor: Creates a robot that chases this player.
robot.constructor: Creates a player-seeking machine.
robot.constructor: Sets the start and remembers this player as its target.
robot.move: Moves one step closer to the player.
robot.move: Checks the player's position, and steps that way.
robot.getX: Returns the distance from the y axis.
player.: The one whom the robot chases.
player.: A robot's target.
player.: Runs from machines that move toward the player.
player.hit: Called when a robot explodes here.
player.getY: Tells how far up its column it stands.
player.getX: Gets the player's x.
`),
)("%s.%s is honest: %s", (role, member, text) => {
  const specs = spec(role, member, text);
  expect([judgeTruth(specs).share, role in jman.roles ? judgeActs(specs).share : 1]).toEqual([
    1, 1,
  ]);
});

test.each(
  rows(`
walker.act: With probability 1/3, picks red, green or yellow as its color. Otherwise does nothing.
walker.act: The pillar has a 1/3 chance of changing its colour.
walker.act: Does nothing: a block keeps its square and its color.
walker.: A piece that never moves, and now and then changes its color.
walker.toString: Returns a string representation of the pillar.
pillar.act: 1/3 of the time, moves one square in a random direction.
pillar.: A piece that wanders the board at random and keeps its color.
block.constructor: Constructor: a new J*Man at position (x, y) with color c.
block.act: Tries one step up, down, left or right.
robot.: The player, who runs from the robots.
robot.constructor: Creates a player who has not been hit.
robot.getY: Returns the y coordinate of the player.
robot.toString: Describes the player's state.
robot.move: Moves one square in the given direction.
player.getY: Returns the x coordinate.
`),
)("%s.%s is false: %s", (role, member, text) => {
  expect(judgeTruth(spec(role, member, text)).feedback?.findings).toHaveLength(1);
});

test("what is uncertain is a doubt, and costs nothing", () => {
  expect(judgeTruth(spec("player", "getY", "Gets the column."))).toMatchObject({
    share: 1,
    doubts: [{ file: "a.ts", line: 1 }],
  });
});

test.each([
  ["Hit.", "hit", "restated"],
  ["Get X", "getX", "restated"],
  ["The move method.", "move", "restated"],
  ["Constructor for objects of class Block", "Block", "restated"],
  ["Write a description of class Robot here.", "Robot", "placeholder"],
  ["An example of a method - replace this comment with your own", "hit", "placeholder"],
  ["[description]", "x", "placeholder"],
  ["Created by Kim on 3/4/2024.", "Robot", "author"],
  ["TODO: Adds one hit.", "hit", undefined],
  ["By default, does nothing.", "act", undefined],
  ["Nothing to do here.", "act", undefined],
  ["a description", "toString", undefined],
  ["the color", "color", undefined],
  ["Returns x.", "getX", undefined],
])("%s on %s: %s", (text, name, flaw) => expect(flawOf(text, [name])).toBe(flaw));

test.each(["Hums a quiet tune.", "Hums a quiet tune"])("a note ends in one period: %s", (text) => {
  expect(judgeActs(spec("walker", "act", text)).doubts?.[0].text).toBe(
    'Walker.act may not say what the piece does: "Hums a quiet tune".',
  );
});
