import type { Definition } from "../../judging/assignment";
import { designChecks } from "../../judging/design-checks";
import { docChecks } from "../../judging/doc-checks";
import { explosionChecks } from "./checks/explosion";
import { playerGamesCheck, robotGamesCheck } from "./checks/games";
import { hesitationChecks } from "./checks/hesitation";
import { playerChecks } from "./checks/player";
import { robotChecks } from "./checks/robot";
import { playerToStringCheck, robotToStringCheck } from "./checks/to-string";
import { vocabulary } from "./vocabulary";

const allPlayerChecks = [...playerChecks, playerGamesCheck, playerToStringCheck];

const ROBOT_SHAPE = "M5 10h30v24H5zM12 4h3v6h-3zM25 4h3v6h-3z";

export default {
  title: "Robot Chase",
  toComplete: ["Player.ts", "Robot.ts"],
  given: ["RobotApp.ts"],
  vocabulary,
  checks: [
    ...allPlayerChecks,
    ...robotChecks,
    ...explosionChecks,
    ...hesitationChecks,
    robotGamesCheck,
    robotToStringCheck,
    ...docChecks(vocabulary),
    ...designChecks(),
  ],
  standIns: { player: allPlayerChecks.map(({ id }) => id) },
  lookOf: (code) => (code === "#" ? { shape: ROBOT_SHAPE } : {}),
} satisfies Definition;
