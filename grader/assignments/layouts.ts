import type { Layout } from "../model/submission";

/** Kept apart from the checks, so that a command that grades nothing need not load them. */
export const LAYOUTS: Record<string, Layout> = {
  jman: {
    name: "jman",
    title: "J*Man",
    toComplete: ["Piece.ts", "JMan.ts", "JManGUI.ts"],
    given: ["Color.ts", "Direction.ts"],
  },
  robots: {
    name: "robots",
    title: "Robot Chase",
    toComplete: ["Player.ts", "Robot.ts"],
    given: ["RobotApp.ts"],
  },
};
