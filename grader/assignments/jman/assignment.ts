import type { Definition } from "../../judging/assignment";
import { vocabulary } from "./vocabulary";
import { lookOf } from "./drawing";

export default {
  vocabulary,
  checks: [
    "piece",
    "jman-constructor",
    "put-new",
    "block",
    "pillar",
    "walker",
    "jman",
    "game",
    "docs",
    "design",
  ],
  standIns: {
    getType: ["piece.type"],
    getX: ["piece.x"],
    getY: ["piece.y"],
    getColor: ["piece.color"],
    getColorWord: ["piece.colorWord"],
    hasActed: ["piece.acted"],
    // A faulty kind of piece is left out of the whole games that judge the later kinds.
    block: ["block.act"],
    pillar: ["pillar.act", "pillar.games"],
    walker: ["walker.step", "walker.edge", "walker.occupied", "walker.games"],
  },
  lookOf,
} satisfies Definition;
