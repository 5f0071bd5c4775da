// Only whether a game can be played counts, and not whether its rules are right.
import { checkOf, edited, gradeBeforeAll } from "./support/cases";

const ACT = "act(gui: JManGUI): void {";
const STEP = "gui.move(this.getX(), this.getY(), x, y);";
const WAY = "gui.getNextJManDirection()";
const WALLS = "this.putNew(Piece.BLOCK, 0, 1); this.putNew(Piece.BLOCK, 1, 0);";

/** The game, one edit of its solution, and what the check says. It says nothing if it passes. */
const ROWS = {
  "up and down swapped": [
    "jman",
    "JMan.ts",
    WAY,
    `({ up: "down", down: "up" })[${WAY}] ?? ${WAY}`,
    /^$/,
  ],
  "no captures": ["jman", "JMan.ts", "this.canCapture(occupant)", "false", /^$/],
  "pillars that are slow, but end": [
    "jman",
    "Pillar.ts",
    /act\(.*\): void \{/,
    `${ACT} for (let i = 0; i < 9000; i++);`,
    /^$/,
  ],
  "J*Man walled in": ["jman", "JManGUI.ts", "this.putNew(Piece.JMAN, 0, 0);", `$& ${WALLS}`, /^$/],
  "a flag that stays set": [
    "jman",
    "Piece.ts",
    "this.acted = acted;",
    "this.acted = true;",
    /after round 1,/,
  ],
  "a move that the board never sees": [
    "jman",
    "JMan.ts",
    STEP,
    "this.setX(x); this.setY(y);",
    /never leaves/,
  ],
  "no J*Man": ["jman", "JManGUI.ts", "this.putNew(Piece.JMAN, 0, 0);", "", /has no J\*Man/],
  "a step off the board": [
    "jman",
    "JMan.ts",
    "gui.isEmpty(x, y)",
    "!occupant",
    /JMan.ts:\d+ .*off the board/,
  ],
  "a getter that throws": ["jman", "Piece.ts", "return this.type;", 'throw "oops";', /oops/],
  "a pillar that hangs": ["jman", "Pillar.ts", /act\(.*\): void \{/, `${ACT} for (;;);`, /stopped/],
  "north and south swapped": ["robots", "Player.ts", /y\+\+([^]*)y--/, "y--$1y++", /^$/],
  "two squares north": ["robots", "Player.ts", "y++", "y += 2", /^$/],
  "no way onto the top row": [
    "robots",
    "Player.ts",
    "y < this.height",
    "$& - 1",
    /cannot walk to the exit/,
  ],
  "a hit that throws": ["robots", "Player.ts", "this.hits++;", 'throw "oops";', /oops/],
} as const;

const results = gradeBeforeAll(
  Object.fromEntries(
    Object.entries(ROWS).map(([title, [name, file, from, to]]) => [
      title,
      edited(name, { [file]: [[from, to]] }),
    ]),
  ),
);

test.each(Object.keys(ROWS))("game.playable on a game with %s", (title) => {
  expect(checkOf(results[title], "game.playable").message).toMatch(ROWS[title][4]);
});

test("a frozen game is capped, though stand-ins let it pass nearly every other check", () => {
  expect(results["a flag that stays set"]).toMatchObject({ score: 70, cap: { points: -28 } });
});
