import type { Bench } from "../../../dev/bench/submissions";
import { DRAW, robot, STEP_X, STEP_Y } from "./rule-edits";

export default {
  runaways: [
    { name: "an endless loop", edits: robot([STEP_X, "while (this.fuel > 0) {}"]) },
    {
      name: "runaway memory",
      edits: robot([STEP_X, "for (const all = []; ; ) all.push(Array(1e5).fill(1));"]),
    },
  ],
  redrawing: [
    { name: "a draw for each axis", edits: robot([STEP_Y, `if (${DRAW}) ${STEP_Y}`]) },
    {
      name: "a draw in whole percents",
      edits: robot([DRAW, "Math.floor(Math.random() * 100) < this.moveProbability * 100"]),
    },
  ],
  baselineTest: `import { RobotApp } from "./src/RobotApp";
    test("a game starts", () => expect(new RobotApp().isOver()).toBe(false));`,
} satisfies Bench;
