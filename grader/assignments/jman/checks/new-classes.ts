// What blocks, pillars and walkers have in common.
import type { Check } from "../../../judging/harness/check";
import { Failure } from "../../../judging/harness/failure";
import { textOf } from "../../../judging/harness/matchers";
import { check, expect } from "../game";

const KINDS = ["block", "pillar", "walker"] as const;
type Kind = (typeof KINDS)[number];

function made(kind: Kind): string[] {
  return [
    "const gui = emptyGame(20, 20);",
    `gui.putNew(Piece.${kind.toUpperCase()}, 13, 17);`,
    `const ${kind} = gui.pieceAt(13, 17);`,
  ];
}

export function createCheck(kind: Kind): Check {
  const title = `A new ${kind} knows its square${kind === "block" ? " and is white" : ""}`;
  const about = { rule: "The new classes", needs: [`putNew.${kind}`] };
  return check(`${kind}.create`, title, about, (game) => {
    const hint = "Follow x and y from putNew through the constructor to super(...).";
    expect(game.run(...made(kind), `${kind} instanceof Piece`)).toGive(true);
    expect(game.run(...made(kind), `${kind}.getX()`)).toGive(13, hint);
    expect(game.run(...made(kind), `${kind}.getY()`)).toGive(17, hint);
    if (kind !== "block") return;
    expect(game.run(...made(kind), "block.getColor()")).toGive("white", "Every block is white.");
  });
}

export function toStringCheck(kind: Kind): Check {
  const title = `A ${kind}'s toString gives its kind and position`;
  const about = { rule: "The new classes", needs: [`putNew.${kind}`, `${kind}.create`] };
  return check(`${kind}.toString`, title, about, (game) => {
    // A constructor that loses the position has its own check.
    const place = game.runner.failed(`${kind}.create`)
      ? [`${kind}.setX(13); ${kind}.setY(17);`]
      : [];
    const text = game.run(...made(kind), ...place, `${kind}.toString()`);
    const named = KINDS.filter((one) => textOf(text).toLowerCase().includes(one));
    if (named.length > 0 && !named.includes(kind)) {
      throw new Failure({
        problem: `A ${kind}'s toString calls it a ${named[0]}.`,
        code: text.lines,
        hint: `Was it copied from the ${named[0]}'s class?`,
      });
    }
    expect(text).toMention({ "its kind": kind, x: 13, y: 17 });
    if (kind !== "walker") return;
    const afterMove = game.run(...made(kind), "gui.move(13, 17, 14, 16);", "walker.toString()");
    expect(afterMove).toMention({ "its new x": 14, "its new y": 16 });
  });
}
