// Whether a student's code follows the rule of another variant.
import type { Follows } from "../../judging/assignment";
import type { Runner } from "../../judging/harness/runner";
import { Game } from "./game";
import { idlesAs } from "./hesitation";
import type { Scenario, Square, State } from "./scene";

function endOf(runner: Runner, scenario: Scenario): State {
  return new Game(runner).play(scenario)[0].states[scenario.steps.length];
}

export default {
  chase(runner: Runner, chase: (distance: Square) => Square): boolean {
    const starts = [0, 3, 6].flatMap((x) => [0, 3, 6].map((y) => [x, y]));
    return starts.every(([x, y]) => {
      const [dx, dy] = chase([3 - x, 3 - y]);
      const { robotX, robotY } = endOf(runner, {
        size: [7, 7],
        player: [3, 3],
        robot: [x, y, 9],
        steps: ["robot"],
      });
      return `${robotX} ${robotY}` === `${x + dx} ${y + dy}`;
    });
  },

  fuel: (runner: Runner, burnsEachTurn: boolean): boolean =>
    idlesAs(new Game(runner), burnsEachTurn),

  edges(runner: Runner, wraps: boolean): boolean {
    const east = endOf(runner, { size: [5, 3], player: [4, 1], steps: ["east"] });
    const west = endOf(runner, { size: [5, 3], player: [0, 1], steps: ["west"] });
    return `${east.playerX} ${west.playerX}` === (wraps ? "0 4" : "4 0");
  },
} satisfies Follows;
