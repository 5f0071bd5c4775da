import type { Assignment } from "../../checks/check";
import { LAYOUTS } from "../layouts";
import { designChecks } from "../design-checks";
import { docChecks } from "../doc-checks";
import { explosionChecks } from "./checks/explosion";
import { playerGamesCheck, robotGamesCheck } from "./checks/games";
import { hesitationChecks } from "./checks/hesitation";
import { playerChecks } from "./checks/player";
import { robotChecks } from "./checks/robot";
import { playerToStringCheck, robotToStringCheck } from "./checks/to-string";

const allPlayerChecks = [...playerChecks, playerGamesCheck, playerToStringCheck];

export const robots: Assignment = {
  layout: LAYOUTS.robots,
  newClasses: 0,
  checks: [
    ...allPlayerChecks,
    ...robotChecks,
    ...explosionChecks,
    ...hesitationChecks,
    robotGamesCheck,
    robotToStringCheck,
    ...docChecks.robots,
    ...designChecks.robots,
  ],
  standIns: { player: allPlayerChecks.map(({ id }) => id) },
};
