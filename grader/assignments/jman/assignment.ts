import type { Definition } from "../../judging/assignment";
import { categoryOf } from "../../model/result";
import { vocabulary } from "./vocabulary";
import { lookOf } from "./drawing";

/** Besides the rules: repeated direction code, edited given code, and a missing or false spec. */
const VERDICT_CHECKS = [
  "design.directions",
  "design.given-code",
  "docs.classes",
  "docs.members",
  "docs.act",
  "docs.truth",
];

export default {
  title: "J*Man",
  toComplete: ["Piece.ts", "JMan.ts", "JManGUI.ts"],
  given: ["Color.ts", "Direction.ts"],
  givenParts: { allBut: { "JManGUI.ts": "putNew" }, outlines: ["Piece", "JMan"] },
  vocabulary,
  newClasses: 3,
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
  decidesVerdict: (id) => categoryOf(id) === "rules" || VERDICT_CHECKS.includes(id),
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
