// Points a student whose game is unfinished to the step that comes next.
import type { Notice, Square } from "../../kit/shell/game";
import type { Snapshot } from "./snapshot";

/** The stubs put everything on (0, 0), where nothing starts. */
function isStub({ x, y }: Square): boolean {
  return x === 0 && y === 0;
}

/** The step that a game's first board shows to be unfinished, if any. */
export function unfinishedStep({ player, robots }: Snapshot): Notice | undefined {
  if (isStub(player)) {
    const text =
      "Complete Player in robots/src/Player.ts, and P will start at (7, 1). " +
      "This page reloads whenever you save.";
    return { kind: "step", title: "Start with step 1", text };
  }
  if (robots.some(isStub)) {
    const text = "Once P moves, complete Robot in Robot.ts. The robots will start near the top.";
    return { kind: "step", title: "Next: step 2", text };
  }
  return undefined;
}
