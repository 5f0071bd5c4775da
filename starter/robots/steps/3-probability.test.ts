// Step 3: moveProbability
// #variant fuel
import { expectOdds, TRIES } from "../../kit/commands/steps/expectations";
// #when per-turn
// import { expectNumbers, expectOdds, TRIES } from "../../kit/commands/steps/expectations";
// #end
import { Player } from "../src/Player";
import { Robot } from "../src/Robot";

/** Gives each of many new robots one turn, and counts those that move. */
function countMoves(moveProbability: number): number {
  const player = new Player(9, 5, 12, 12);
  let moves = 0;
  for (let i = 0; i < TRIES; i++) {
    const robot = new Robot(0, 5, 3, player, moveProbability);
    robot.move();
    if (robot.getX() !== 0) moves++;
  }
  return moves;
}

// Checks: robot.probability
test("a robot never moves with probability 0, and always with probability 1", () => {
  expect(countMoves(0)).toBe(0);
  expect(countMoves(1)).toBe(TRIES);
});

// Checks: robot.probability
test("with probability 0.7, a robot moves 7 times in 10", () => {
  expectOdds("The robot moves", countMoves(0.7), TRIES, 0.7);
});

// Checks: robot.hesitate, robot.probability
// #variant fuel
test("a turn without a move uses no fuel", () => {
  const robot = new Robot(0, 5, 8, new Player(11, 5, 12, 12), 0.3);
  for (let i = 0; i < 500; i++) robot.move();
  expect(robot.getX()).toBe(8);
});
// #when per-turn
// test("a turn without a move uses one unit of fuel too", () => {
//   const robot = new Robot(0, 5, 49, new Player(11, 5, 12, 12), 0);
//   robot.move();
//   robot.move();
//   expectNumbers(robot.toString(), [47]);
// });
// #end
