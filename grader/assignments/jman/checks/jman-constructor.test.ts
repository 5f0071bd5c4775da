import { playing, unlessFailed } from "./support";

const make = (color: string | number): string => `const jman = new JMan(3, 7, ${color});`;

describe("J*Man's constructor", () => {
  test(
    "jman.create: J*Man's constructor takes a Color",
    playing({ rule: "JMan.constructor" }, (game) => {
      expect(game.run(make("Color.Red"), "jman.getType() === Piece.JMAN")).toGive(true);
      expect(game.run(make("Color.Red"), "jman.getX()")).toGive(3);
      expect(game.run(make("Color.Red"), "jman.getY()")).toGive(7);
      for (const word of ["Red", "Green", "Yellow"]) {
        expect(game.run(make(`Color.${word}`), "jman.getColor()")).toGive(word.toLowerCase());
      }
    }),
  );

  test(
    "jman.colorCode: J*Man's constructor takes 0, 1 or 2 for a color",
    playing(
      { rule: "JMan.constructor", needs: ["jman.create"] },
      (game) => {
        for (const [code, color] of ["red", "green", "yellow"].entries()) {
          expect(game.run(make(code), "jman.getColor()")).toGive(color);
        }
      },
      unlessFailed(["jman.create"], (game) => {
        const isPlaced = "jman.getType() === Piece.JMAN && jman.getX() === 3 && jman.getY() === 7";
        expect(game.run(make(1), isPlaced)).toGive(true);
      }),
    ),
  );
});
