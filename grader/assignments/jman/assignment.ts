import { NEW_KINDS } from "../../../starter/jman/view/kinds";
import type { Definition } from "../../judging/assignment";
import { vocabulary } from "./vocabulary";
import { lookOf } from "./drawing";

export default {
  vocabulary,
  checks: [
    "piece",
    "jman-constructor",
    "put-new",
    ...NEW_KINDS.map(({ name }) => name),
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
  },
  lookOf,
} satisfies Definition;
