import {
  emptyGame,
  boardText,
  idlePiece,
  newPiece,
  perform,
  prepare,
  setUp,
  type Placement,
  type Plan,
} from "../../../../starter/jman/view/staging";
import type { JManGUI, Piece } from "../../../../starter/jman/view/student";
import { whyUnplayable, type Classes } from "../../../../starter/jman/view/playable";
import { defineDriver, refuel } from "../../../judging/sandbox/guest/boot";
import { beginStep, drawFrom } from "../../../judging/sandbox/guest/chance";
import { load, loadClass, unexported, unload } from "../../../judging/sandbox/guest/modules";
import { evaluate } from "../../../judging/sandbox/guest/snippet";
import { describe, type Thrown } from "../../../../starter/kit/code/run/thrown";
import type { SceneOrBoard, Scenario } from "../scene";
import { code, planFor } from "./stage";
import { watchRand, withStandIns, type PieceClass } from "./stand-ins";
import { playRounds } from "./whole-game";

let standIns: string[] = [];

const call = (method: () => void): void => method();

function startOf({ pieces }: Plan, square: Scenario["actor"]): Placement | undefined {
  return square && pieces.find(({ x, y }) => x === square[0] && y === square[1]);
}

function play({ board, actor: square, steps }: Scenario): SceneOrBoard {
  const plan = planFor(board);
  const start = startOf(plan, square);
  try {
    const gui = setUp(code, plan, start);
    const actor = (start && gui.pieceAt(start.x, start.y)) as Piece;
    let earlier: string | undefined;
    for (let index = 0; index < steps.length; index++) {
      beginStep();
      if (index > 0 && index === steps.length - 1) earlier = boardText(gui, plan);
      perform(gui, actor, start as Placement, steps[index], call);
    }
    return earlier === undefined ? boardText(gui, plan) : { board: boardText(gui, plan), earlier };
  } catch (caught) {
    return { board, thrown: describe(caught) };
  }
}

let resting: { scenario: Scenario; gui: JManGUI; actor: Piece; start: Placement } | undefined;

/** Like `play`, for one turn. A piece that did nothing in the last run takes this turn too. */
function playOn(scenario: Scenario): SceneOrBoard {
  const { board, actor: square, steps } = scenario;
  try {
    if (resting?.scenario !== scenario) {
      const start = startOf(planFor(board), square) as Placement;
      const gui = setUp(code, planFor(board), start);
      resting = { scenario, gui, actor: gui.pieceAt(start.x, start.y) as Piece, start };
    }
    const { gui, actor, start } = resting;
    beginStep();
    perform(gui, actor, start, steps[0], call);
    const isThere = actor.getX() === start.x && actor.getY() === start.y;
    if (isThere && actor.getColor() === start.color) return board;
    resting = undefined;
    return boardText(gui, planFor(board));
  } catch (caught) {
    resting = undefined;
    return { board, thrown: describe(caught) };
  }
}

/** The names that a check's lines of code can use. */
const scope = {
  Color: () => ({ Red: "red", Green: "green", Yellow: "yellow", White: "white" }),
  Piece: () => code.Piece,
  JMan: () => code.JMan,
  JManGUI: () => code.JManGUI,
  AnyPiece: () =>
    function (...[type, x, y, color]: never[]) {
      return idlePiece(code, { type, x, y, color });
    },
  newPiece: () => newPiece.bind(undefined, code),
  emptyGame: () => emptyGame.bind(undefined, code),
};

function playable(): { why?: string; thrown?: Thrown } {
  unload();
  try {
    return {
      why: whyUnplayable(
        { JManGUI: code.JManGUI, Direction: load("Direction.ts").Direction } as Classes,
        drawFrom,
        refuel,
      ),
    };
  } catch (caught) {
    return { thrown: describe(caught) };
  }
}

export default defineDriver({
  start(names) {
    standIns = names;
    loadClass("JManGUI");
    // A class that is not exported is charged to the first check that uses it.
    const known = unexported.length;
    prepare(code);
    unexported.length = known;
  },
  afterLoad(file, exports) {
    if (file !== "Piece.ts" || typeof exports.Piece !== "function") return;
    watchRand(exports.Piece as PieceClass);
    exports.Piece = withStandIns(exports.Piece as PieceClass, standIns);
  },
  actions: {
    play,
    playOn,
    playRounds,
    playable,
    evaluate: (lines: string[]) => evaluate(lines, scope),
  },
});
