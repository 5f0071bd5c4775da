// The games of the check game.playable. The grader and your own commands both run this file.
import { seededRandom } from "../../kit/shell/random";
import type * as Student from "./student";

export type Classes = Pick<typeof Student, "RobotApp">;

const WAYS = ["north", "south", "east", "west"];
/** Enough to cross the board, and to walk into its edge. */
const PRESSES = 18;

/** Calls the getters that the page calls to draw the board. */
function look(app: Student.RobotApp): void {
  const player = app.getPlayer();
  player.getX();
  player.getY();
  player.getHits();
  for (const robot of app.getRobots()) {
    robot.getX();
    robot.getY();
    robot.isExploded();
  }
}

/**
 * Plays a few classic games, and says why they cannot be played. Any way to the exit counts.
 * Throws whatever the student's code throws.
 * @param drawFrom - makes `Math.random` take its numbers from the given source
 * @param beforeRound - lets the grader time each round apart
 */
export function whyUnplayable(
  { RobotApp }: Classes,
  drawFrom: (random: () => number) => void,
  beforeRound?: () => void,
): string | undefined {
  /** Plays a classic game: one press of `first`, and then only `rest`. */
  function reachesExit(first: string, rest: string): boolean {
    const app = new RobotApp(false);
    let presses = 0;
    for (look(app); presses < PRESSES && !app.isOver(); look(app)) {
      beforeRound?.();
      app.play(presses++ === 0 ? first : rest);
    }
    return presses > 0 && app.isOver();
  }

  drawFrom(seededRandom("1"));
  // All four are played, since any of them may throw.
  const straight = WAYS.map((way) => reachesExit(way, way));
  const isReached =
    straight.includes(true) || WAYS.some((first) => WAYS.some((rest) => reachesExit(first, rest)));
  return isReached
    ? undefined
    : "The player cannot walk to the exit, the top row, whichever button is pressed.";
}
