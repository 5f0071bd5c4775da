// Your own tests. `npm test` runs them after the steps. See "Your own tests" in the handout.
// Copy this test and change it. The imports are all that your first tests will need.
import { expectNumbers, expectOdds } from "../../kit/commands/steps/expectations";
import { Player } from "../src/Player";
import { Robot } from "../src/Robot";

test("on a board of one square, the player ends where it began", () => {
  const player = new Player(0, 0, 1, 1);

  player.move("east");
  // To look inside an object, print it: console.log(player.toString());

  expect(player.getX()).toBe(0);
});
