import type { Arrow, Notice } from "../../kit/shell/game";
import { readGame, type Code, type Snapshot } from "./snapshot";
import { unfinishedStep } from "./steps";
import type { RobotApp } from "./student";

/** One moment of a game. */
export interface State {
  board: Snapshot;
  /** The board before the latest move. */
  before?: Snapshot;
  moves: number;
  step?: Notice;
}

const COMPASS: Record<Arrow, string> = { up: "north", down: "south", left: "west", right: "east" };

/** One game, played on the student's code. */
export class LiveGame {
  readonly app: RobotApp;
  private readonly step: Notice | undefined;
  private before: Snapshot | undefined;
  private moves = 0;

  constructor(
    private readonly code: Code,
    hesitant: boolean,
  ) {
    this.app = new code.RobotApp(hesitant);
    this.step = unfinishedStep(readGame(code, this.app));
  }

  press(arrow: Arrow): void {
    this.before = readGame(this.code, this.app);
    this.app.play(COMPASS[arrow]);
    this.moves++;
  }

  state(): State {
    const { before, moves, step } = this;
    return { board: readGame(this.code, this.app), before, moves, step };
  }
}
