import { blackboard } from "./blackboard";
import { brightspace } from "./brightspace";
import { canvas } from "./canvas";
import { cms } from "./cms";
import { plainFolder } from "./folder";
import { gradescope } from "./gradescope";
import type { System } from "./system";
import { moodle } from "./moodle";

/**
 * Tried in this order, with the most distinctive file names first. Anything else is a plain folder.
 */
export const SYSTEMS = [gradescope, brightspace, moodle, blackboard, canvas, cms];

export function systemWithId(id: string): System {
  return SYSTEMS.find((system) => system.id === id) ?? plainFolder;
}
