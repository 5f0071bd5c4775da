import { playing } from "./support";

describe("game", () => {
  test(
    "game.playable: The player can reach the exit",
    playing({ rule: ["A playable game", "Player.move"], alone: true }, (game) =>
      game.runner.expectPlayable(),
    ),
  );
});
