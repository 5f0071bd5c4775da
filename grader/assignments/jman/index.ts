import type { Assignment } from "../../checks/check";
import { LAYOUTS } from "../layouts";
import { designChecks } from "../design-checks";
import { docChecks } from "../doc-checks";
import { blockChecks } from "./checks/block";
import { jmanChecks, jmanConstructorChecks } from "./checks/jman";
import { pieceChecks } from "./checks/piece";
import { pillarChecks } from "./checks/pillar";
import { putNewChecks } from "./checks/put-new";
import { walkerChecks } from "./checks/walker";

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
    ...docChecks.jman,
    ...designChecks.jman,
  ],
  standIns: {
    getType: ["piece.type"],
    getX: ["piece.x"],
    getY: ["piece.y"],
    getColor: ["piece.color"],
    getColorWord: ["piece.colorWord"],
    hasActed: ["piece.acted"],
  },
};
