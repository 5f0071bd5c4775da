import { describesItself, knowsItsSquare } from "./new-classes";
import { playing, turnOf } from "./support";

describe("block", () => {
  test("block.create: A new block knows its square and is white", knowsItsSquare("block"));

  test("block.toString: A block's toString gives its kind and position", describesItself("block"));

  test(
    "block.act: A block does nothing",
    playing({ rule: "Blocks", buildsOn: ["putNew.block"] }, (game) => {
      for (const board of ["Jg . . / . B Wr / . . .", "B Jr / Py ."]) {
        expect(game.plays(turnOf("B", board))).toShow(board, {
          rule: "A block's turn should change nothing.",
        });
      }
    }),
  );
});
