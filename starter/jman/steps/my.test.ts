// Your own tests. `npm test` runs them and reports them apart from the steps. They are not graded.
// A test sets something up, does one thing, and says what it expects. Copy this one and change it.
// What could you test next? The steps try only two of the nine pairs of colors in a capture.
import { Direction } from "../src/Direction";
import { emptyGame } from "./games";

test("the game remembers the latest button press", () => {
  const gui = emptyGame(3, 3);

  gui.actionPerformed(Direction.Down);
  // To look inside an object, print it: console.log(gui.getJMan()?.toString());

  expect(gui.getNextJManDirection()).toBe(Direction.Down);
});
