import type { Assignment } from "../../checks/check";
import { LAYOUTS } from "../layouts";
import { categoryOf } from "../../model/result";
import { designChecks } from "../design-checks";
import { docChecks } from "../doc-checks";
import { blockChecks } from "./checks/block";
import { gameChecks } from "./checks/games";
import { jmanChecks, jmanConstructorChecks } from "./checks/jman";
import { pieceChecks } from "./checks/piece";
import { pillarChecks } from "./checks/pillar";
import { putNewChecks } from "./checks/put-new";
import { walkerChecks } from "./checks/walker";

/** Besides the rules: repeated direction code, edited given code, and a missing or false spec. */
const VERDICT_CHECKS = [
  "design.directions",
  "design.given-code",
  "docs.classes",
  "docs.members",
  "docs.act",
  "docs.truth",
];

export const jman: Assignment = {
  layout: LAYOUTS.jman,
  newClasses: 3,
  checks: [
    ...pieceChecks,
    ...jmanConstructorChecks,
    ...putNewChecks,
    ...blockChecks,
    ...pillarChecks,
    ...walkerChecks,
    ...jmanChecks,
    ...gameChecks,
    ...docChecks.jman,
    ...designChecks.jman,
  ],
  decidesVerdict: (id) => categoryOf(id) === "rules" || VERDICT_CHECKS.includes(id),
  standIns: {
    getType: ["piece.type"],
    getX: ["piece.x"],
    getY: ["piece.y"],
    getColor: ["piece.color"],
    getColorWord: ["piece.colorWord"],
    hasActed: ["piece.acted"],
  },
};
