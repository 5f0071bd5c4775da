// Finds the ways in which a turn of the student's hesitant robot can go.
import { Failure } from "../../judging/harness/failure";
import type { Game, Play } from "./game";
import { ROBOT, workingLane } from "./lanes";

function hasMoved({ states: [first, second] }: Play): boolean {
  return ROBOT.some((axis) => first[axis] !== second[axis]);
}

/** The draws of a turn in which a robot with probability 0.5 moves, and of one in which it stays. */
export function bothTurns(game: Game): { moving: number[]; staying: number[] } {
  const scenario = workingLane(game)(3, [9, 0.5], 1);
  const plays = [...game.plays(scenario), ...game.everyEnding(scenario)];
  const [moving, staying] = [plays.find(hasMoved), plays.findLast((play) => !hasMoved(play))];
  if (!moving || !staying) throw new Failure({ problem: "The robot never hesitates." });
  return { moving: moving.draws[1], staying: staying.draws[1] };
}

/** Whether a robot that starts with this fuel can move after four turns without a move. */
export function movesLate(game: Game, fuel: number): boolean {
  const { moving, staying } = bothTurns(game);
  return game.canMoveLate(workingLane(game)(4, [fuel, 0.5], 5), [
    staying,
    staying,
    staying,
    staying,
    moving,
  ]);
}

/** Whether turns without a move use one unit of fuel each or, if not `burns`, none. */
export function idlesAs(game: Game, burns: boolean): boolean {
  return burns ? movesLate(game, 5) && !movesLate(game, 4) : movesLate(game, 1);
}
