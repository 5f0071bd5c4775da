import { playing } from "./support";

describe("game", () => {
  test(
    "game.playable: The game starts, and J*Man can move in round after round",
    playing({ rule: ["A playable game", "JManGUI.putNew", "JMan.act"], alone: true }, (game) =>
      game.runner.expectPlayable(),
    ),
  );
});
