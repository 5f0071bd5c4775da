// Step 1: Player
import { expectNumbers } from "../../kit/commands/steps/expectations";
import { Player } from "../src/Player";

// Checks: player.x, player.y, player.hit
test("a new player knows its position, and has no hits", () => {
  const player = new Player(4, 2, 9, 6);
  expect(player.getX()).toBe(4);
  expect(player.getY()).toBe(2);
  expect(player.getHits()).toBe(0);
});

// Checks: player.move
test.each([
  ["north", 4, 3],
  ["south", 4, 1],
  ["east", 5, 2],
  ["west", 3, 2],
])("moving %s from (4, 2) leads to (%i, %i)", (direction, x, y) => {
  const player = new Player(4, 2, 9, 6);
  player.move(direction);
  expect(player.getX()).toBe(x);
  expect(player.getY()).toBe(y);
});

// Checks: player.edge
test.each([
  ["north", 4, 5],
  ["south", 4, 0],
  // #variant edges
  ["east", 8, 2],
  ["west", 0, 2],
  // #when wrap
  // #end
])("on a board 9 wide and 6 high, moving %s from (%i, %i) does nothing", (direction, x, y) => {
  const player = new Player(x, y, 9, 6);
  player.move(direction);
  expect(player.getX()).toBe(x);
  expect(player.getY()).toBe(y);
});

// #variant edges
// #when wrap
// // Checks: player.edge
// test.each([
//   ["east", 8, 0],
//   ["west", 0, 8],
// ])("on a board 9 wide, moving %s from column %i wraps to column %i", (direction, from, to) => {
//   const player = new Player(from, 2, 9, 6);
//   player.move(direction);
//   expect(player.getX()).toBe(to);
//   expect(player.getY()).toBe(2);
// });
// #end

// Checks: player.hit
test("each call of hit counts one hit", () => {
  const player = new Player(4, 2, 9, 6);
  player.hit();
  player.hit();
  expect(player.getHits()).toBe(2);
});

// Checks: player.toString
test("toString shows the position, the hits and the board's size", () => {
  const player = new Player(4, 2, 9, 6);
  player.hit();
  expectNumbers(player.toString(), [4, 2, 1, 9, 6]);
});
