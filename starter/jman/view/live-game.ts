import type { Arrow, Notice, Square } from "../../kit/shell/game";
import type { Setup } from "./setup";
import { findJMan, readBoard, targets, type Code, type Snapshot } from "./snapshot";
import { JMAN_STAYED, unfinishedStep } from "./steps";
import type { JManGUI } from "./student";

/** One moment of a game. */
export interface State {
  board: Snapshot;
  /** The board before the latest move. */
  before?: Snapshot;
  moves: number;
  won: boolean;
  step?: Notice;
}

const OFFSETS: Record<Arrow, Square> = {
  up: { x: 0, y: -1 },
  down: { x: 0, y: 1 },
  left: { x: -1, y: 0 },
  right: { x: 1, y: 0 },
};

/** One game, played on the student's code. */
export class LiveGame {
  readonly gui: JManGUI;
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
    this.gui = new code.JManGUI(width, height, ...Object.values(counts));
    this.first = readBoard(code, this.gui);
    this.step = unfinishedStep(code, setup, this.first);
  }

  press(arrow: Arrow): void {
    const { Up, Down, Left, Right } = this.code.Direction;
    this.before = readBoard(this.code, this.gui);
    const jman = findJMan(this.before.figures);
    const { x, y } = OFFSETS[arrow];
    // #variant edges
    this.wayWasFree = jman !== undefined && this.gui.isEmpty(jman.x + x, jman.y + y);
    // #when wrap
    // const { width, height } = this.before;
    // this.wayWasFree =
    //   jman !== undefined &&
    //   this.gui.isEmpty((jman.x + x + width) % width, (jman.y + y + height) % height);
    // #end
    this.gui.actionPerformed({ up: Up, down: Down, left: Left, right: Right }[arrow]);
    this.moves++;
  }

  state(): State {
    const { before, moves } = this;
    const board = readBoard(this.code, this.gui);
    const stayed = this.wayWasFree && before !== undefined && !hasJManMoved(before, board);
    // A board that never had a walker or a pillar is unfinished work, not a win.
    const won = targets(this.first.figures).length > 0 && targets(board.figures).length === 0;
    return { board, before, moves, won, step: this.step ?? (stayed ? JMAN_STAYED : undefined) };
  }
}

export function hasJManMoved(before: Snapshot, after: Snapshot): boolean {
  const [from, to] = [findJMan(before.figures), findJMan(after.figures)];
  return from?.x !== to?.x || from?.y !== to?.y;
}
