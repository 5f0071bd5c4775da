import type { StepTest } from "../../judging/assignment";
import type { FileEdits } from "../../model/variant";

export const stepTests: StepTest[] = [
  [/a new player knows/, "player.x", "player.y", "player.hit"],
  [/moving %s from \(4, 2\)/, "player.move"],
  [/on a board 9 wide/, "player.edge"],
  [/each call of hit/, "player.hit"],
  [/the hits and the board's size/, "player.toString"],
  [/a new robot knows/, "robot.x", "robot.y", "robot.isExploded"],
  [/a robot moves from/, "robot.chase"],
  [/where the player is now/, "robot.track"],
  [/2 units of fuel/, "robot.fuel"],
  [/hits only once/, "robot.hit", "robot.isExploded", "robot.spent"],
  [/has walked into it/, "robot.stalled", "robot.hit", "robot.isExploded"],
  [/the position and the fuel/, "robot.toString"],
  [/changes when the robot explodes/, "robot.toString", "robot.stalled"],
  [/with probability/, "robot.probability"],
  [/a turn without a move/, "robot.hesitate", "robot.probability"],
  [/has a spec/, "docs."],
];

export const editsIfOff: Record<string, FileEdits> = {
  "robot.probability": {
    "starter/robots/HANDOUT.md": [["`Robot`, without `moveProbability`.", "`Robot`."]],
    "starter/robots/src/Robot.ts": [
      ["step 2; moveProbability can wait until step 3", "step 2"],
      ["steps 2 and 3", "step 2"],
    ],
  },
};
