// The game as plain data, read from the student's objects.
import type { Square } from "../../kit/shell/game";
import type * as Student from "./student";

export type Code = typeof Student;

export interface Figure extends Square {
  describe?(): string;
}

export interface Snapshot {
  width: number;
  height: number;
  player: Figure;
  robots: (Figure & { exploded: boolean })[];
  hits: number;
  over: boolean;
}

function readFigure(figure: Student.Player | Student.Robot): Figure {
  return { x: figure.getX(), y: figure.getY(), describe: () => figure.toString() };
}

/** Throws whatever the student's getters throw. */
export function readGame({ RobotApp }: Code, app: Student.RobotApp): Snapshot {
  return {
    width: RobotApp.WIDTH,
    height: RobotApp.HEIGHT,
    player: readFigure(app.getPlayer()),
    robots: app
      .getRobots()
      .map((robot) => ({ ...readFigure(robot), exploded: robot.isExploded() })),
    hits: app.getPlayer().getHits(),
    over: app.isOver(),
  };
}

export function isOnBoard({ width, height }: Snapshot, { x, y }: Square): boolean {
  return Number.isInteger(x) && Number.isInteger(y) && x >= 0 && x < width && y >= 0 && y < height;
}
