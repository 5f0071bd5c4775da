// These come last, and leave out whatever an earlier check has found faulty.
import { check, expect, motionCheck } from "../game";
import { codeOf, NEEDS_A_CHASE, NEEDS_GETTERS, workingLane } from "./lanes";
import { GETTERS, TWO_PLAYERS } from "./player";

export const playerToStringCheck = check(
  "player.toString",
  "A player's toString shows its position, hits and board size",
  { rule: "Player.toString", needs: [...GETTERS, "player.edge"] },
  (game) => {
    const [make] = TWO_PLAYERS;
    const size = { "the width": 41, "the height": 59 };
    const start = {
      ...(!game.runner.failed("player.x") && { x: 13 }),
      ...(!game.runner.failed("player.y") && { y: 27 }),
    };
    expect(game.run(make, "player.toString()")).toMention({ ...start, ...size });
    if (!game.runner.failed(...GETTERS, "player.edge")) {
      expect(game.run(...TWO_PLAYERS, "player.toString()")).toMention(size);
    }
    if (!game.runner.failed("player.hit", "player.games")) {
      const hits = "for (let i = 0; i < 7; i++) player.hit();";
      expect(game.run(make, hits, "player.toString()")).toMention({ "the hits": 7 });
    }
    if (!game.runner.failed(...GETTERS, "player.move", "player.edge", "player.games")) {
      const moves = 'player.move("east"); player.move("north");';
      expect(game.run(make, moves, "player.toString()")).toMention({
        "its new x": 14,
        "its new y": 28,
      });
    }
  },
);

export const robotToStringCheck = motionCheck(
  "robot.toString",
  "A robot's toString shows its position, fuel and whether it has exploded",
  { rule: "Robot.toString", needs: NEEDS_GETTERS },
  (game) => {
    const make = [
      "const player = new Player(70, 80, 99, 99);",
      `const robot = ${game.newRobot(13, 27, 46)};`,
    ];
    const start = {
      ...(!game.runner.failed("robot.x") && { x: 13 }),
      ...(!game.runner.failed("robot.y") && { y: 27 }),
    };
    expect(game.run(...make, "robot.toString()")).toMention({ ...start, "the fuel": 46 });
    if (!game.runner.failed(...NEEDS_A_CHASE, "robot.fuel", "robot.games")) {
      const text = game.run(...make, "robot.move();", "robot.toString()");
      expect(text).toMention({ "its new x": 14, "its new y": 28, "the fuel left": 45 });
    }
    if (game.runner.failed(...NEEDS_GETTERS, "robot.hit", "robot.isExploded", "robot.fuel")) return;
    const lines = codeOf(game, workingLane(game)(1, [5], 1));
    const twin = `const twin = ${game.newRobot("robot.getX()", "robot.getY()", 4)};`;
    expect(game.run(...lines, twin, "robot.toString() !== twin.toString()")).toGive(
      true,
      "These two differ only in that one has exploded. Does the text show that?",
    );
  },
);
