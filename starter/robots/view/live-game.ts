import type { Arrow, Frame, Notice, RunningGame } from "../../kit/shell/game";
import { frameOf } from "./frame";
import { readGame, type Code, type Snapshot } from "./snapshot";
import { unfinishedStep } from "./steps";
import type { RobotApp } from "./student";

const COMPASS: Record<Arrow, string> = { up: "north", down: "south", left: "west", right: "east" };

/** One game, played on the student's code. */
export class LiveGame implements RunningGame {
  readonly game: RobotApp;
  private readonly step: Notice | undefined;
  private before: Snapshot | undefined;
  private moves = 0;

  constructor(
    private readonly code: Code,
    hesitant: boolean,
  ) {
    this.game = new code.RobotApp(hesitant);
    this.step = unfinishedStep(readGame(code, this.game));
  }

  press(arrow: Arrow): void {
    this.before = readGame(this.code, this.game);
    this.game.play(COMPASS[arrow]);
    this.moves++;
  }

  frame(): Frame {
    const { before, moves, step } = this;
    return frameOf({ board: readGame(this.code, this.game), before, moves, step });
  }
}
