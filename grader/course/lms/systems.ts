import { blackboard } from "./blackboard";
import { canvas } from "./canvas";
import { cms } from "./cms";
import { moodle } from "./moodle";

/** Those with the most telling names come first. Anything else is a plain folder. */
export const SYSTEMS = [moodle, blackboard, canvas, cms];
