// A replay's scenario on the student's pieces, with a note for each fault that is worked around.
import { isLoadError } from "../../kit/code/run/thrown";
import type { Call, Observed, Stage, View } from "../../kit/shell/game";
import { textOf } from "../../kit/shell/problem";
import { StagingError } from "../../kit/shell/replay/verdict";
import { sceneOf } from "./drawing";
import { problemOf } from "./frame";
import { KINDS, putNewCall } from "./kinds";
import type { Scenario } from "./scenario";
import { readBoard, type Code } from "./snapshot";
import { doNothing, standIn } from "./stand-ins";
import { boardText, JMAN, perform, prepare, setUp, type Placement, type Report } from "./staging";
import type { JManGUI, Piece } from "./student";

export class JManStage implements Stage {
  readonly game: JManGUI;
  readonly notes: string[] = [];
  private readonly actor: Piece | null | undefined;

  constructor(
    private readonly code: Code,
    private readonly scenario: Scenario,
  ) {
    const { actor, idleJMan } = scenario;
    prepare(code);
    this.game = setUp(code, scenario, actor, (...fault) => this.notes.push(this.noteOn(...fault)));
    this.actor = actor && this.game.pieceAt(actor.x, actor.y);
    if (scenario.standIns?.length) {
      this.notes.push(
        `As in grading, working code stands in for your ${scenario.standIns.join(", ")}.`,
      );
    }
    const jman = this.game.getJMan();
    if (idleJMan && jman) {
      jman.act = doNothing;
      this.notes.push("J*Man sits this case out, as he did when it was graded.");
    }
  }

  perform(index: number, call: Call): void {
    const { actor, steps, standIns = [] } = this.scenario;
    const step = steps[index];
    const [type, x, y] = "putNew" in step ? step.putNew : [0, -1, -1];
    const before = this.game.pieceAt(x, y);
    perform(this.game, this.actor as Piece, actor as Placement, step, call);
    const made = this.game.pieceAt(x, y);
    // The color that putNew picked is known only to the piece.
    const known = standIns.filter((name) => name !== "getColor");
    if (made && made !== before) standIn(made, known, [type, x, y]);
  }

  outcome(): Observed {
    return { board: boardText(this.game, this.scenario) };
  }

  view(): View {
    const { width, height } = this.scenario;
    const board = readBoard(this.code, this.game, width, height);
    return { scene: sceneOf(width, height, board.figures), stats: {}, problem: problemOf(board) };
  }

  private noteOn(...[{ x, y, type, color }, fault, thrown]: Parameters<Report>): string {
    // With a stand-in for a file that does not load, a failure would only seem to be gone.
    if (isLoadError(thrown)) throw thrown;
    const call = `Your ${putNewCall(type, x, y)}`;
    if (fault === "type") return `${call} made a piece of another type. It is corrected here.`;
    if (fault === "color")
      return `The piece on (${x}, ${y}) should be ${color}. Check setColor and getColor.`;
    const failure = `${call} ${fault === "threw" ? `threw ${textOf(thrown)}` : `made no ${KINDS[type].name}`}`;
    const { actor } = this.scenario;
    if (actor?.x !== x || actor.y !== y) return `${failure}, so an idle piece stands in.`;
    if (type === JMAN) return `${failure}, so new JMan makes him.`;
    throw new StagingError(`${failure}, and this case needs one.`);
  }
}
