// Points a student whose game is unfinished to the step that comes next.
import type { Notice } from "../../kit/shell/game";
import { NEW_KINDS } from "./kinds";
import type { Setup } from "./setup";
import { findJMan, type Code, type Snapshot } from "./snapshot";

function step(title: string, text: string): Notice {
  return { kind: "step", title, text };
}

function canMakeJMan({ JMan, Piece, Color }: Code): boolean {
  return [new JMan(3, 2, Color.Green), new JMan(3, 2, 1)].every(
    (jman) =>
      jman.getType() === Piece.JMAN &&
      jman.getColor() === Color.Green &&
      jman.getX() === 3 &&
      jman.getY() === 2,
  );
}

/** The step that a game's first board shows to be unfinished, if any. */
export function unfinishedStep(code: Code, setup: Setup, board: Snapshot): Notice | undefined {
  if (!findJMan(board.figures)) {
    return canMakeJMan(code)
      ? step("Next: step 2", "Make putNew in JManGUI.ts create J*Man. He will appear at (0, 0).")
      : step(
          "Start with step 1",
          "Complete Piece in jman/src/Piece.ts, then the constructors in JMan.ts. " +
            "This page reloads whenever you save.",
        );
  }
  if (board.figures.length === board.width * board.height) return undefined;
  const missing = NEW_KINDS.map(({ name }) => name).find(
    (kind) => setup.counts[kind] > 0 && !board.figures.some((figure) => figure.kind === kind),
  );
  const task = `There is no ${missing} yet. Write its class, then add its case to putNew.`;
  return missing ? step("Next: step 3", task) : undefined;
}

/** For a J*Man who stayed where he was, though the square ahead was empty. */
export const JMAN_STAYED = step(
  "Next: step 4",
  "J*Man did not step onto an empty square. Write each piece's act method, and his last.",
);
