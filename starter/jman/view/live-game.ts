import type { Arrow, Frame, Notice, RunningGame, Square } from "../../kit/shell/game";
import { frameOf } from "./frame";
import type { Setup } from "./setup";
import { findJMan, hasJManMoved, readBoard, targets, type Code, type Snapshot } from "./snapshot";
import { JMAN_STAYED, unfinishedStep } from "./steps";
import type { JManGUI } from "./student";

const OFFSETS: Record<Arrow, Square> = {
  up: { x: 0, y: -1 },
  down: { x: 0, y: 1 },
  left: { x: -1, y: 0 },
  right: { x: 1, y: 0 },
};

/** One game, played on the student's code. */
export class LiveGame implements RunningGame {
  readonly game: JManGUI;
  private readonly first: Snapshot;
  private readonly step: Notice | undefined;
  private before: Snapshot | undefined;
  private moves = 0;
  private wayWasFree = false;

  constructor(
    private readonly code: Code,
    setup: Setup,
  ) {
    const { width, height, counts } = setup;
    this.game = new code.JManGUI(width, height, ...Object.values(counts));
    this.first = readBoard(code, this.game);
    this.step = unfinishedStep(code, setup, this.first);
  }

  press(arrow: Arrow): void {
    const { Up, Down, Left, Right } = this.code.Direction;
    this.before = readBoard(this.code, this.game);
    const jman = findJMan(this.before.figures);
    const { x, y } = OFFSETS[arrow];
    // #variant edges
    this.wayWasFree = jman !== undefined && this.game.isEmpty(jman.x + x, jman.y + y);
    // #when wrap
    // const { width, height } = this.before;
    // this.wayWasFree =
    //   jman !== undefined &&
    //   this.game.isEmpty((jman.x + x + width) % width, (jman.y + y + height) % height);
    // #end
    this.game.actionPerformed({ up: Up, down: Down, left: Left, right: Right }[arrow]);
    this.moves++;
  }

  frame(): Frame {
    const { before, moves } = this;
    const board = readBoard(this.code, this.game);
    const stayed = this.wayWasFree && before !== undefined && !hasJManMoved(before, board);
    // A board that never had a walker or a pillar is unfinished work, not a win.
    const won = targets(this.first.figures).length > 0 && targets(board.figures).length === 0;
    const step = this.step ?? (stayed ? JMAN_STAYED : undefined);
    return frameOf({ board, before, moves, won, step });
  }
}
