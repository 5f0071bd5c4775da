// What the classes that students write have in common.
import { kindCalled } from "../../../../starter/jman/view/kinds";
import type { TestBody } from "../../../judging/harness/session";
import { playing, unlessFailed } from "./support";

const rule = "The new classes";

/** The turns after which a piece's odds are measured again. */
export const PASTS = [
  [1, "busy", "After a turn in which it did something"],
  [1, "idle", "After an idle turn"],
  [8, "busy", "After 8 busy turns"],
  [5, "idle", "After 5 idle turns"],
] as const;

function made(kind: string): string[] {
  return [
    "const gui = emptyGame(20, 20);",
    `const ${kind} = newPiece(gui, Piece.${kind.toUpperCase()}, 13, 17);`,
  ];
}

export function knowsItsSquare(kind: string): TestBody {
  return playing({ rule, buildsOn: [`putNew.${kind}`] }, (game) => {
    expect(game.run(...made(kind), `${kind} instanceof Piece`)).toGive(true);
    expect(game.run(...made(kind), `${kind}.getX()`)).toGive(13);
    expect(game.run(...made(kind), `${kind}.getY()`)).toGive(17);
    if (!kindCalled(kind).isColored)
      expect(game.run(...made(kind), `${kind}.getColor()`)).toGive("white");
  });
}

export function describesItself(kind: string): TestBody {
  const text = `${kind}.toString()`;
  return playing(
    { rule, buildsOn: [`putNew.${kind}`, `${kind}.create`] },
    unlessFailed([`${kind}.create`], (game) => {
      expect(game.run(...made(kind), text)).toMention({ "its kind": kind, x: 13, y: 17 });
    }),
    (game) => {
      // Only a walker is moved. The others are set to their own square, in case the constructor
      // lost it.
      const [x, y] = kind === "walker" ? [14, 16] : [13, 17];
      const place = `${kind}.setX(${x}); ${kind}.setY(${y});`;
      expect(game.run(...made(kind), place, text)).toMention({ "its kind": kind, x, y });
    },
  );
}
