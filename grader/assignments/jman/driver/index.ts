import { defineDriver } from "../../../judging/sandbox/guest/boot";
import { beginStep } from "../../../judging/sandbox/guest/chance";
import { load, loadClass } from "../../../judging/sandbox/guest/modules";
import { evaluate } from "../../../judging/sandbox/guest/snippet";
import { describe } from "../../../judging/sandbox/guest/thrown";
import type { SceneOrBoard, Scenario } from "../scene";
import {
  doNothing,
  emptyGame,
  inertPiece,
  planOf,
  read,
  setUp,
  type Gui,
  type Piece,
} from "./stage";
import { watchRand, withStandIns, type PieceClass } from "./stand-ins";
import { playRounds } from "./whole-game";

let standIns: string[] = [];

/** One piece's share of a round, with no other piece acting. */
function takeTurn(gui: Gui, actor: Piece, direction: string | undefined): void {
  if (direction !== undefined) {
    gui.act = doNothing;
    gui.actionPerformed(direction);
    delete gui.act;
  }
  actor.act(gui);
  actor.setActed(true);
  actor.setActed(false);
}

function moveBack(gui: Gui, actor: Piece, x: number, y: number): void {
  if (gui.pieceAt(x, y) !== actor) gui.move(actor.getX(), actor.getY(), x, y);
}

function play({ board, actor: square, steps }: Scenario): SceneOrBoard {
  const plan = planOf(board);
  try {
    const gui = setUp(plan, square);
    const actor = (square && gui.pieceAt(square[0], square[1])) as Piece;
    let earlier: string | undefined;
    for (let index = 0; index < steps.length; index++) {
      const step = steps[index];
      beginStep();
      if ("turn" in step) takeTurn(gui, actor, step.direction);
      else if ("press" in step) gui.actionPerformed(step.press);
      else if ("putNew" in step) gui.putNew(...step.putNew);
      else {
        if (index === steps.length - 2) earlier = read(gui, plan);
        if (square) moveBack(gui, actor, square[0], square[1]);
      }
    }
    return earlier === undefined ? read(gui, plan) : { board: read(gui, plan), earlier };
  } catch (caught) {
    return { board, thrown: describe(caught) };
  }
}

/** The names that a check's lines of code can use. */
const scope = {
  Color: () => ({ Red: "red", Green: "green", Yellow: "yellow", White: "white" }),
  Piece: () => loadClass("Piece"),
  JMan: () => loadClass("JMan"),
  JManGUI: () => loadClass("JManGUI"),
  AnyPiece: () => inertPiece,
  emptyGame: () => emptyGame,
};

export default defineDriver({
  start(names) {
    standIns = names;
    load("JManGUI.ts");
  },
  afterLoad(file, exports) {
    if (file !== "Piece.ts" || typeof exports.Piece !== "function") return;
    watchRand(exports.Piece as PieceClass);
    exports.Piece = withStandIns(exports.Piece as PieceClass, standIns);
  },
  actions: { play, playRounds, evaluate: (lines: string[]) => evaluate(lines, scope) },
});
