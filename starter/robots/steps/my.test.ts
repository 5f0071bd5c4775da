// Your own tests. `npm test` runs them and reports them apart from the steps. They are not graded.
// A test sets something up, does one thing, and says what it expects. Copy this one and change it.
// What could you test next? The steps never try two robots that reach the player in one round.
import { Player } from "../src/Player";

test("on a board of one square, the player ends where it began", () => {
  const player = new Player(0, 0, 1, 1);

  player.move("east");
  // To look inside an object, print it: console.log(player.toString());

  expect(player.getX()).toBe(0);
});
