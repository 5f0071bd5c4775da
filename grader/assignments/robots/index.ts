import type { Assignment } from "../../checks/check";
import { LAYOUTS } from "../layouts";
import { designChecks } from "../design-checks";
import { docChecks } from "../doc-checks";
import { explosionChecks } from "./checks/explosion";
import { hesitationChecks } from "./checks/hesitation";
import { playerChecks } from "./checks/player";
import { robotChecks, robotToStringCheck } from "./checks/robot";

export const robots: Assignment = {
  layout: LAYOUTS.robots,
  newClasses: 0,
  checks: [
    ...playerChecks,
    ...robotChecks,
    ...explosionChecks,
    ...hesitationChecks,
    robotToStringCheck,
    ...docChecks.robots,
    ...designChecks.robots,
  ],
  standIns: { player: playerChecks.map(({ id }) => id) },
};
