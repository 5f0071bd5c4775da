import type { Linter } from "eslint";
import { maybeMoveOnce, moveOnce } from "./move-once";
import { pieceConstants } from "./piece-constants";
import { pieceRand } from "./piece-rand";

export { inheritance as design } from "./inheritance";

const rules = {
  "maybe-move-once": maybeMoveOnce,
  "move-once": moveOnce,
  "piece-constants": pieceConstants,
  "piece-rand": pieceRand,
};

/** J*Man's own design rules. A warning costs no points. */
export default {
  name: "J*Man's design",
  plugins: { jman: { rules } },
  rules: {
    "jman/maybe-move-once": "warn",
    "jman/move-once": "error",
    "jman/piece-constants": "error",
    "jman/piece-rand": "error",
  },
} satisfies Linter.Config;
