// Builds a scenario's board out of the student's pieces, and performs its steps.
import type { Call, Stage, View } from "../../kit/shell/game";
import { textOf } from "../../kit/shell/problem";
import { StagingError } from "../../kit/shell/replay/run";
import { sceneOf } from "./drawing";
import { problemOf } from "./frame";
import { KINDS, putNewCall, type Placement, type Scenario } from "./scenario";
import { readBoard, type Code } from "./snapshot";
import type { Color, Direction, JManGUI, Piece } from "./student";

type PieceType = ReturnType<Piece["getType"]>;

/** Runs `action` while a method of JManGUI does nothing. */
function without<T>({ JManGUI }: Code, method: "putNew" | "act", action: () => T): T {
  const original = JManGUI.prototype[method];
  JManGUI.prototype[method] = (): void => {};
  try {
    return action();
  } finally {
    Object.assign(JManGUI.prototype, { [method]: original });
  }
}

/** A fault in making a piece has its own feedback, so the stage works around it and says so. */
export class JManStage implements Stage {
  readonly game: JManGUI;
  readonly notes: string[] = [];
  private readonly placed = new Map<Placement, Piece>();

  constructor(
    private readonly code: Code,
    private readonly scenario: Scenario,
  ) {
    const { width, height, pieces } = scenario;
    this.game = without(code, "putNew", () => new code.JManGUI(width, height, 0, 0, 0));
    for (const wanted of pieces) {
      const piece = this.create(wanted);
      this.game["board"][wanted.x][wanted.y] = piece;
      if (wanted.type === code.Piece.JMAN) Object.assign(this.game, { jman: piece });
      this.placed.set(wanted, piece);
      this.adjust(piece, wanted);
    }
    const jman = this.game.getJMan();
    if (scenario.idleJMan && jman) {
      jman.act = (): void => {};
      this.notes.push("J*Man sits this case out, as he did when it was graded.");
    }
  }

  perform(index: number, call: Call): void {
    const { game } = this;
    const step = this.scenario.steps[index];
    if ("press" in step) {
      call(game.actionPerformed.bind(game, step.press as Direction));
    } else if ("putNew" in step) {
      const { type, x, y } = step.putNew;
      call(game.putNew.bind(game, type as PieceType, x, y));
    } else if ("back" in step) {
      const { x, y } = step.back;
      const actor = this.placed.get(step.back) as Piece;
      if (game.pieceAt(x, y) !== actor)
        call(game.move.bind(game, actor.getX(), actor.getY(), x, y));
    } else {
      const actor = this.placed.get(step.turn) as Piece;
      const direction = step.direction as Direction | undefined;
      if (direction) without(this.code, "act", () => game.actionPerformed(direction));
      call(actor.act.bind(actor, game));
      actor.setActed(true);
      actor.setActed(false);
    }
  }

  view(): View {
    const { width, height } = this.scenario;
    const board = readBoard(this.code, this.game, width, height);
    return { scene: sceneOf(width, height, board.figures), stats: {}, problem: problemOf(board) };
  }

  private create(wanted: Placement): Piece {
    const { x, y, type, hue } = wanted;
    const isActor = wanted === this.scenario.actor;
    const isJMan = type === this.code.Piece.JMAN;
    let failure = `made no ${KINDS[type]}`;
    try {
      this.game.putNew(type as PieceType, x, y);
      const piece = this.game.pieceAt(x, y) ?? this.takeStray();
      if (piece) return piece;
    } catch (thrown) {
      if (isActor && !isJMan) throw thrown;
      failure = `threw ${textOf(thrown)}`;
    }
    const fault = `Your ${putNewCall(wanted)} ${failure}`;
    if (isActor && !isJMan) throw new StagingError(`${fault}, and this case needs one.`);
    this.notes.push(`${fault}, so ${isActor ? "new JMan makes him" : "an idle piece stands in"}.`);
    if (isActor) return new this.code.JMan(x, y, hue as Color);
    class StandIn extends this.code.Piece {
      act(): void {}
    }
    return new StandIn(type as PieceType, x, y, hue as Color);
  }

  /** Takes a new piece off the wrong square. */
  private takeStray(): Piece | null {
    const known = new Set(this.placed.values());
    for (const column of this.game["board"]) {
      const row = column.findIndex((piece) => piece && !known.has(piece));
      if (row >= 0) return column.splice(row, 1, null)[0];
    }
    return null;
  }

  private adjust(piece: Piece, wanted: Placement): void {
    const { x, y, type } = wanted;
    const color = wanted.hue as Color;
    if (piece.getType() !== type) {
      this.notes.push(
        `Your ${putNewCall(wanted)} made a piece of another type. It is corrected here.`,
      );
      piece.getType = (): PieceType => type as PieceType;
    }
    if (piece.getX() !== x) piece.setX(x);
    if (piece.getY() !== y) piece.setY(y);
    if (piece.getColor() !== color) piece.setColor(color);
    // A class may guard its color by overriding the setter.
    if (piece.getColor() !== color) this.code.Piece.prototype.setColor.call(piece, color);
    if (piece.getColor() !== color) {
      this.notes.push(`The piece on (${x}, ${y}) should be ${color}. Check setColor and getColor.`);
    }
  }
}
