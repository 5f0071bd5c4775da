import type { Definition } from "../../judging/assignment";
import { categoryOf } from "../../model/result";
import { designChecks } from "../../judging/design-checks";
import { docCheck, docChecks } from "../../judging/doc-checks";
import { blockChecks } from "./checks/block";
import { ownDesignChecks } from "./checks/design";
import { gameChecks } from "./checks/games";
import { jmanChecks, jmanConstructorChecks } from "./checks/jman";
import { pieceChecks } from "./checks/piece";
import { pillarChecks } from "./checks/pillar";
import { putNewChecks } from "./checks/put-new";
import { walkerChecks } from "./checks/walker";
import { judgeActs } from "./checks/act-comments";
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
    ...pieceChecks,
    ...jmanConstructorChecks,
    ...putNewChecks,
    ...blockChecks,
    ...pillarChecks,
    ...walkerChecks,
    ...jmanChecks,
    ...gameChecks,
    ...docChecks(vocabulary, [
      docCheck("act", "Each act spec says what the piece does", judgeActs),
    ]),
    ...designChecks(ownDesignChecks),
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
  lookOf,
} satisfies Definition;
