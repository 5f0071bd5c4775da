import type { Thrown } from "../../../../starter/kit/code/run/thrown";
import { Failure } from "../../../judging/harness/failure";
import { playing } from "./support";

describe("game", () => {
  test(
    "game.playable: The player can reach the exit",
    playing({ rule: ["A playable game", "Player.move"], alone: true }, ({ runner }) => {
      const { value } = runner.once<{ why?: string; thrown?: Thrown }>(
        runner.trial("playable", null),
      );
      if (value.thrown) throw runner.failureOf(value.thrown);
      if (value.why) throw new Failure({ problem: value.why });
    }),
  );
});
