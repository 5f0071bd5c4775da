import type { Thrown } from "../../../../starter/kit/code/run/thrown";
import { Failure } from "../../../judging/harness/failure";
import { playing } from "./support";

describe("game", () => {
  test(
    "game.playable: The game starts, and J*Man can move in round after round",
    playing(
      { rule: ["A playable game", "JManGUI.putNew", "JMan.act"], alone: true },
      ({ runner }) => {
        const { value } = runner.once<{ why?: string; thrown?: Thrown }>(
          runner.trial("playable", null),
        );
        if (value.thrown) throw runner.failureOf(value.thrown);
        if (value.why) throw new Failure({ problem: value.why });
      },
    ),
  );
});
