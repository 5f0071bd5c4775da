// Step 2: Robot with four arguments
import { expectNumbers } from "../../kit/commands/steps/expectations";
import { Player } from "../src/Player";
import { Robot } from "../src/Robot";

function squareOf(robot: Robot): string {
  return `(${robot.getX()}, ${robot.getY()})`;
}

// Checks: robot.x, robot.y, robot.isExploded
test("a new robot knows its position, and has not exploded", () => {
  const robot = new Robot(2, 8, 3, new Player(5, 5, 12, 12));
  expect(robot.getX()).toBe(2);
  expect(robot.getY()).toBe(8);
  expect(robot.isExploded()).toBe(false);
});

// Checks: robot.chase
test.each([
  // #variant chase
  ["(2, 8)", "(3, 7)", 2, 8],
  ["(9, 1)", "(8, 2)", 9, 1],
  // #when x-first
  // ["(2, 8)", "(3, 8)", 2, 8],
  // ["(9, 1)", "(8, 1)", 9, 1],
  // #when y-first
  // ["(2, 8)", "(2, 7)", 2, 8],
  // ["(9, 1)", "(9, 2)", 9, 1],
  // #end
  ["(5, 9)", "(5, 8)", 5, 9],
  ["(1, 5)", "(2, 5)", 1, 5],
])("with the player on (5, 5), a robot moves from %s to %s", (_from, to, x, y) => {
  const robot = new Robot(x, y, 3, new Player(5, 5, 12, 12));
  robot.move();
  expect(squareOf(robot)).toBe(to);
});

// Checks: robot.track
test("a robot heads for where the player is now", () => {
  const player = new Player(5, 5, 12, 12);
  // #variant chase
  const robot = new Robot(5, 9, 3, player);
  player.move("east");
  robot.move();
  expect(squareOf(robot)).toBe("(6, 8)");
  // #when x-first
  // const robot = new Robot(5, 7, 3, player);
  // player.move("east");
  // robot.move();
  // expect(squareOf(robot)).toBe("(6, 7)");
  // #when y-first
  // const robot = new Robot(9, 5, 3, player);
  // player.move("north");
  // robot.move();
  // expect(squareOf(robot)).toBe("(9, 6)");
  // #end
});

// Checks: robot.fuel
test("a robot with 2 units of fuel makes only 2 moves", () => {
  const robot = new Robot(0, 5, 2, new Player(9, 5, 12, 12));
  for (let i = 0; i < 4; i++) robot.move();
  expect(squareOf(robot)).toBe("(2, 5)");
});

// Checks: robot.hit, robot.isExploded, robot.spent
test("a robot that reaches the player explodes, and hits only once", () => {
  const player = new Player(5, 5, 12, 12);
  // #variant chase
  const robot = new Robot(4, 4, 3, player);
  // #when any
  // const robot = new Robot(4, 5, 3, player);
  // #end
  robot.move();
  expect(robot.isExploded()).toBe(true);
  expect(player.getHits()).toBe(1);
  robot.move();
  expect(player.getHits()).toBe(1);
});

// Checks: robot.stalled, robot.hit, robot.isExploded
test("a robot without fuel explodes when the player has walked into it", () => {
  const player = new Player(5, 5, 12, 12);
  const robot = new Robot(5, 6, 0, player);
  player.move("north");
  robot.move();
  expect(robot.isExploded()).toBe(true);
  expect(player.getHits()).toBe(1);
});

// Checks: robot.toString
test("toString shows the position and the fuel", () => {
  const robot = new Robot(2, 8, 3, new Player(5, 5, 12, 12));
  expectNumbers(robot.toString(), [2, 8, 3]);
});

// Checks: robot.toString, robot.stalled
test("toString changes when the robot explodes", () => {
  const player = new Player(5, 5, 12, 12);
  const robot = new Robot(5, 6, 0, player);
  const before = robot.toString();
  player.move("north");
  robot.move();
  expect(robot.toString()).not.toBe(before);
});
