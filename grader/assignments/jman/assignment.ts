import type { Definition } from "../../judging/assignment";
import { stepTests } from "./step-tests";
import { vocabulary } from "./vocabulary";
import { lookOf } from "./drawing";

export default {
  vocabulary,
  stepTests,
  checks: [
    "piece",
    "jman-constructor",
    "put-new",
    "block",
    "pillar",
    "walker",
    "jman",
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
    // Whole games that judge a later kind leave these out.
    block: ["block.act"],
    pillar: ["pillar.act", "pillar.games"],
    walker: ["walker.step", "walker.edge", "walker.occupied", "walker.games"],
  },
  lookOf,
} satisfies Definition;
