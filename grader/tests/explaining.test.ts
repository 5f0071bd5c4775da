// How the model and its known mistakes name a fault, and charge it once.
import { MISTAKES as jmanMistakes } from "../assignments/jman/mistakes";
import { MISTAKES as robotMistakes } from "../assignments/robots/mistakes";
import { checkOf, edited, gradeBeforeAll, lostBy, lostRules, placeOf } from "./support/cases";

const ENTERS = "gui.isEmpty(x, y) || (occupant !== null && this.canCapture(occupant))";
const WAY = "Piece.rand(0, DIRECTIONS.length - 1)";
const RAND = "return lo + Math.floor(Math.random() * (hi - lo + 1));";
const THREE_IN_TEN: [string, string] = ["Piece.rand(1, 3) !== 1", "Piece.rand(1, 10) > 3"];

const cases = {
  frozen: edited("jman", { "Piece.ts": [["return this.acted;", "return true;"]] }),
  hangs: edited("jman", {
    "JMan.ts": [["const occupant", "while (gui.isEmpty(x, y)) this.setActed(true);\n$&"]],
  }),
  noStep: edited("jman", {
    "JMan.ts": [
      [ENTERS, "occupant && occupant.getType() !== Piece.BLOCK && !this.canCapture(occupant)"],
    ],
  }),
  threeBugs: edited("robots", {
    "Robot.ts": [
      [" && Math.random() < this.moveProbability", ""],
      [/Math.sign\((.*) - (.*)\);/g, "$1 > $2 ? 1 : -1;"],
      [/if \(this.x === [^}]*\}/, ""],
    ],
  }),
  byWords: edited("jman", {
    "JMan.ts": [
      [/(this|piece).getColor\(\);/g, "$1.getColorWord();"],
      [/Color\.(Red|Green|Yellow)(?=[ )])/g, '"$1".toUpperCase()'],
    ],
  }),
  rounds: edited("jman", {
    "Walker.ts": [[WAY, "Math.round(Math.random() * 3)"]],
    "colors.ts": [["Piece.rand(0, PLAY_COLORS.length - 1)", "Math.round(Math.random() * 2)"]],
  }),
  sameBranch: edited("jman", {
    "Pillar.ts": [
      ["import type { Color }", "import { Color }"],
      [
        "this.setColor(randomColor());",
        `const n = Piece.rand(1, 3);
        if (n === 2) this.setColor(Color.Red);
        else if (n === 2) this.setColor(Color.Green);
        else if (n === 3) this.setColor(Color.Yellow);`,
      ],
    ],
  }),
  loop: edited("jman", {
    "JMan.ts": [
      [
        "this.setColor(captured",
        "for (let row = 0; y < gui.getHeight(); row++) gui.isEmpty(x, row);\n$&",
      ],
    ],
  }),
  rowZero: edited("jman", { "Walker.ts": [["gui.isEmpty(x, y)", "y > 0 && $&"]] }),
  assignsAct: edited("jman", {
    "Piece.ts": [["this.acted = false;", "$&\nthis.act = this.act.bind(this);"]],
  }),
  otherRand: edited("jman", {
    "Piece.ts": [
      [RAND, "const count = hi - lo + 1;\nreturn hi - Math.floor(count * Math.random());"],
    ],
    "Walker.ts": [THREE_IN_TEN],
  }),
  roundingRand: edited("jman", {
    "Piece.ts": [[RAND, "return lo + Math.round(Math.random() * (hi - lo));"]],
  }),
  countsDown: edited("jman", {
    "Walker.ts": [
      ["extends Piece {", "$&\nprivate rests = -1;"],
      [
        "if (Piece.rand(1, 3) !== 1)",
        "if (this.rests < 0) for (this.rests = 0; Piece.rand(1, 3) !== 1; ) this.rests++;\nif (this.rests-- > 0)",
      ],
    ],
  }),
  shuffles: edited("jman", {
    "Walker.ts": [
      [
        /const direction = .*/,
        `for (let last = 3; last > 0; last--) DIRECTIONS.push(...DIRECTIONS.splice(Piece.rand(0, last), 1));
        const direction = DIRECTIONS[0];`,
      ],
    ],
  }),
  halfDone: edited("jman", {
    "Walker.ts": null,
    "JManGUI.ts": [
      [/import \{ Walker.*/, ""],
      [/this.board\[x\]\[y\] = new Walker.*/, ""],
    ],
  }),
};
const MOVE = "gui.move(this.getX(), this.getY(), x, y);";
const RESTS = "Piece.rand(1, 3) !== 1";
const inJMan = (...edit: [string, string]) => edited("jman", { "JMan.ts": [edit] });
const inWalker = (...edits: [string | RegExp, string][]) => edited("jman", { "Walker.ts": edits });
const inRobot = (...edit: [string | RegExp, string]) => edited("robots", { "Robot.ts": [edit] });

/** Mistakes that show on the boards of many checks, or only in the odds, and the one that pays. */
// prettier-ignore
const ONCE: Record<string, [id: string, hint: RegExp, code: ReturnType<typeof edited>]> = {
  "a target with x and y swapped": ["jman.step", /x grows/, inJMan(MOVE, MOVE.replace("x, y", "y, x"))],
  "a move from the target": ["jman.step", /right order/, inJMan(MOVE, "gui.move(x, y, this.getX(), this.getY());")],
  "a J*Man who leaves the board": ["jman.step", /./, inJMan(MOVE, 'gui["board"][this.getX()][this.getY()] = null;')],
  "a capture without its move": ["jman.capture", /never its square/, inJMan("captured.getColor());", "$& return;")],
  "a walker that leaves the board": ["walker.step", /./, inWalker([MOVE, 'gui["board"][this.getX()][this.getY()] = null;'])],
  "a walker that makes another": ["walker.step", /./, inWalker([MOVE, "gui.putNew(Piece.WALKER, x, y);"])],
  "a step from the corner": ["walker.step", /./, inWalker(["neighbor(this.getX(), this.getY()", "neighbor(0, 0"])],
  "a step of any kind": ["walker.step", /exactly one/, inWalker([/const \{ x, y \}.*/, "const [x, y] = [this.getX() + Piece.rand(-1, 1), this.getY() + Piece.rand(-1, 1)];"])],
  "a slow red walker": ["walker.odds", /red walker/, inWalker([RESTS, 'Math.random() > (this.getColor() === "red" ? 0.25 : 1 / 3)'])],
  "a walker that tires": ["walker.rounds", /remember/, inWalker(["extends Piece {", "$& private went = false;"], [RESTS, "!(this.went = Piece.rand(1, 100) <= (this.went ? 10 : 33))"])],
  "a number for a color": ["pillar.act", /name a color/, edited("jman", { "Pillar.ts": [["randomColor()", "Piece.rand(0, 2) as never"]] })],
  "a robot that loops": ["robot.chase", /one closer/, inRobot("if (this.fuel > 0", "while (this.fuel > 0")],
  "a robot that always explodes": ["robot.isExploded", /first turn/, inRobot(/(this.exploded = true;)\s*\}/, "} $1")],
};
const results = gradeBeforeAll(cases);
const once = gradeBeforeAll(
  Object.fromEntries(Object.entries(ONCE).map(([key, [, , code]]) => [key, code])),
);
const failed = (key: keyof typeof cases) => lostRules(results[key], "failed");
const messageOf = (key: keyof typeof cases, id: string) => checkOf(results[key], id).message;

test("a game in which nothing moves, or that hangs, is capped", () => {
  expect(lostBy(results.frozen)).toEqual(["piece.acted", "game.playable"]);
  expect([results.frozen.score, results.hangs.score]).toEqual([70, 70]);
});

test("a hang on an empty square does not hide whether he captures", () => {
  expect(lostRules(results.hangs, "blocked")).toEqual(["jman.edge", "jman.games"]);
});

test("a J*Man who never steps is still judged on what he does do", () => {
  expect(lostRules(results.noStep)).toEqual(["jman.step", "jman.capture"]);
  expect(messageOf("noStep", "jman.capture")).toContain("negated");
});

test("three mistakes in a robot's move are each named", () => {
  expect(failed("threeBugs")).toEqual(["robot.chase", "robot.hit", "robot.probability"]);
  expect(checkOf(results.threeBugs, "robot.spent").blockedBy).toBe("robot.hit");
});

test("what cannot be observed is blocked by the mistake that hides it, whose hint says why", () => {
  expect(lostRules(results.byWords)).toEqual(["jman.capture", "jman.recolor"]);
  expect(checkOf(results.byWords, "jman.recolor").blockedBy).toBe("jman.capture");
  expect(messageOf("byWords", "jman.capture")).toMatch(/never captures.*two words/);
});

test("a remark on a call stands only beside a line that makes it", () => {
  expect(failed("rounds")).toEqual(["putNew.colors", "pillar.odds", "walker.directions"]);
  expect(messageOf("rounds", "putNew.colors")).not.toContain("Piece.rand");
  const line = placeOf(cases.rounds, "Walker.ts", "Math.round");
  expect(messageOf("rounds", "walker.directions")).toMatch(new RegExp(`${line} .*Math.round`));

  const rows = [jmanMistakes, robotMistakes].flatMap((table) => Object.values(table).flat());
  const hints = rows.map(({ hint }) => String(hint)).join("\n");
  expect(hints).toContain("cycle");
  expect(hints).not.toMatch(/Piece\.rand|Math\.r|gui\.|pieceAt|isEmpty/);
});

test("a lint finding in the same method is shown as a likely cause", () => {
  const line = placeOf(cases.sameBranch, "Pillar.ts", "else if (n === 2)");
  expect(messageOf("sameBranch", "pillar.odds")).toContain(`${line}  This may be the cause`);
});

test("an endless loop gets its line, and a hint on its condition", () => {
  const line = placeOf(cases.loop, "JMan.ts", "for (let row");
  expect(messageOf("loop", "jman.capture")).toMatch(new RegExp(`${line}[^]*Hint: .*condition`));
});

test("a walker that stops short fails under a title that is true of it", () => {
  expect(lostRules(results.rowZero)).toEqual(["walker.edge"]);
  expect(checkOf(results.rowZero, "walker.edge").title).toContain("can reach each edge");
});

test.each(["assignsAct", "countsDown", "shuffles"] as const)("%s is no fault", (key) => {
  expect(lostRules(results[key])).toEqual([]);
});

test("an edited Piece.rand keeps the odds exact, unless it is uneven", () => {
  expect(messageOf("otherRand", "walker.odds")).toContain("moves 30% of the time. That");
  expect(messageOf("roundingRand", "walker.directions")).toContain("tries)");
});

test("half-done work is told what is missing, and no design check waits for a rule", () => {
  const format = checkOf(results.halfDone, "design.fields");
  expect(format).toMatchObject({
    status: "blocked",
    message: expect.stringContaining("1 of the 3"),
  });
  expect(format.blockedBy).toBeUndefined();
  expect(results.halfDone.verdict?.toFix).toEqual(["putNew.walker"]);
  expect(checkOf(results.halfDone, "design.inheritance").cap).toBeUndefined();
});

test.each(Object.entries(ONCE))("%s is charged once", (key, [id, hint]) => {
  expect(lostRules(once[key], "failed")).toEqual([id]);
  expect(checkOf(once[key], id).message).toMatch(hint);
});
