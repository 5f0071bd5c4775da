// The known mistakes of each check, and their hints. The first that fits is given.
import { jmanHints } from "./jman";
import { newPieceHints } from "./new-pieces";
import { setUpHints } from "./set-up";

export const HINTS = { ...setUpHints, ...newPieceHints, ...jmanHints };
