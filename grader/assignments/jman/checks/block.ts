import { check, expect, turnOf } from "../game";
import { createCheck, toStringCheck } from "./new-classes";

export const blockChecks = [
  createCheck("block"),
  toStringCheck("block"),

  check(
    "block.act",
    "A block does nothing",
    { rule: "Blocks", needs: ["putNew.block"] },
    (game) => {
      const board = "Jg . . / . B Wr / . . .";
      expect(game.plays(turnOf("B", board))).toShow(board, {
        rule: "A block's turn should change nothing.",
        hint: "Was its act copied from another class?",
      });
    },
  ),
];
