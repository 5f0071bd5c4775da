// A stand-in that differs from the solution would charge the student for the grader's fault.
import fc from "fast-check";
import ts from "typescript";
import { Player } from "../../solution/robots/src/Player";
import { Color } from "../../starter/jman/src/Color";
import { idlePiece } from "../../starter/jman/view/staging";
import { withStandIns } from "../assignments/jman/driver/stand-ins";
import { StandInPlayer } from "../assignments/robots/driver/stand-in-player";
import { kitSources } from "../files/kit";

function pieceOf(side: "starter" | "solution") {
  const exports = {} as { Piece };
  const code = ts.transpile(kitSources(side, "jman").get("Piece.ts")!, {
    module: ts.ModuleKind.CommonJS,
  });
  new Function("exports", "require", code)(exports, () => ({ Color }));
  return exports.Piece;
}

test("the stand-in player does what the solution's does", () => {
  const size = fc.integer({ min: 1, max: 5 });
  const steps = fc.array(fc.constantFrom("north", "south", "east", "west", "hit"));
  fc.assert(
    fc.property(size, size, steps, (width, height, steps) => {
      const [ours, theirs] = [StandInPlayer, Player].map((Class) => {
        const player = new Class(width - 1, 0, width, height);
        for (const step of steps) {
          if (step === "hit") player.hit();
          else player.move(step);
        }
        return [
          player.getX(),
          player.getY(),
          player.getHits(),
          String(player).match(/\d+/g)!.sort(),
        ];
      });
      expect(ours).toEqual(theirs);
    }),
  );
});

test("the starter's Piece with every stand-in, and the grader's subclass, do what the solution's does", () => {
  const getters = ["getType", "getX", "getY", "getColor", "getColorWord", "hasActed"];
  const [Mended, Piece] = [withStandIns(pieceOf("starter"), getters), pieceOf("solution")];
  const anyColor = fc.constantFrom(...Object.values(Color));
  const calls = fc.array(
    fc.oneof(
      fc.tuple(fc.constantFrom("setX", "setY"), fc.nat(30)),
      fc.tuple(fc.constant("setColor"), anyColor),
      fc.tuple(fc.constant("setActed"), fc.boolean()),
    ),
  );
  fc.assert(
    fc.property(fc.constantFrom(0, 1, 2, 3), anyColor, calls, (type, color, calls) => {
      const idle = idlePiece({ Piece } as never, { type, x: 3, y: 7, color });
      const [theirs, ...ours] = [
        new Piece(type, 3, 7, color),
        new Mended(type, 3, 7, color),
        idle,
      ].map((piece) => {
        for (const [setter, value] of calls) piece[setter](value);
        return getters.map((getter) => piece[getter]());
      });
      expect(ours).toEqual([theirs, theirs]);
    }),
  );
});
