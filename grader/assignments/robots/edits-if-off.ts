import type { FileEdits } from "../../model/variant";

export const editsIfOff: Record<string, FileEdits> = {
  "robot.probability": {
    "starter/robots/HANDOUT.md": [["`Robot`, without `moveProbability`.", "`Robot`."]],
    "starter/robots/src/Robot.ts": [
      ["step 2; moveProbability can wait until step 3", "step 2"],
      ["steps 2 and 3", "step 2"],
    ],
  },
};
