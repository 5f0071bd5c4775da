import type { Definition } from "../../judging/assignment";
import { vocabulary } from "./vocabulary";

const ROBOT_SHAPE = "M5 10h30v24H5zM12 4h3v6h-3zM25 4h3v6h-3z";

export default {
  vocabulary,
  checks: [
    "player",
    "robot",
    "explosion",
    "hesitation",
    "robot-as-a-whole",
    "game",
    "docs",
    "design",
  ],
  standIns: {
    player: ["x", "y", "move", "edge", "hit", "games", "toString"].map((name) => `player.${name}`),
    // Once the check of one of these values has failed, later checks ignore that value.
    playerX: ["player.x"],
    playerY: ["player.y"],
    robotX: ["robot.x"],
    robotY: ["robot.y"],
    hits: ["robot.hit"],
    exploded: ["robot.isExploded"],
  },
  lookOf: (code) => (code === "#" ? { shape: ROBOT_SHAPE } : {}),
} satisfies Definition;
