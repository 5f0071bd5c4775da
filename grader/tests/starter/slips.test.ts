// What is shown first for a beginner's slip. The slips are invented and model-labelled.
import { compiled, edited } from "../support/compiled";

type Change = string | RegExp;

/** The first diagnosis after some replacements in one class's file, and the line that it quotes. */
function firstFor(name: string, ...changes: Change[]) {
  const game = /Player|Robot/.test(name) ? "robots" : "jman";
  const pairs = changes.flatMap((from, at): [Change, string][] =>
    at % 2 === 0 ? [[from, changes[at + 1] as string]] : [],
  );
  const sources = edited(game, { [`${name}.ts`]: pairs });
  const [first] = compiled(game, sources).diagnoses;
  return first && { ...first, code: sources.get(first.file)!.split("\n")[first.line! - 1] };
}

const FUEL = "this.fuel--;";
const MINE = "mine === Color.Green";
const ONE_BRANCH = 'if (typeof color === "number") super(Piece.JMAN, x, y, Color.Red);';

// prettier-ignore
const NAMED: [title: string, name: string, changes: Change[], code: string, says: RegExp][] = [
  ["arguments out of order", "Pillar", ["Piece.PILLAR, x, y", "x, y, Piece.PILLAR"], "super(", /in this order: type: PieceType, x/],
  ["a comment that hides a method", "Piece", [/\*\/(\n {2}getX)/, "$1"], "/**", /no \*\/ of its own.*getX\(\)/],
  ["a comment that hides a class", "Walker", [/\*\/(\nexport class)/, "$1"], "/**", /no \*\/ of its own.*class Walker/],
  ["a method called on its class", "Robot", ["this.player.getX() -", "Player.getX() -"], "Player.getX", /Call it on an object, such as this.player/],
  ["a method called on a type", "Walker", ["gui.move(", "JManGUI.move("], "JManGUI.move", /Call it on an object, such as gui/],
  ["super in one branch", "JMan", [/super\(.*/, ONE_BRANCH], "constructor(", /One path .* never calls super/],
  ["super in one branch, and this in the other", "JMan", [/super\(.*/, `${ONE_BRANCH} else this.setColor(color);`], "constructor(", /One path/],
  ["a static field", "Piece", ["private x:", "private static x:"], "static x", /all objects share one x/],
  ["a static field used as one", "Piece", ["private x:", "private static x:", /this\.x/g, "Piece.x"], "static x", /all objects share one x/],
  ["a variable outside the class", "Player", ["private hits: number;", "", /^/, "let hits = 0;\n", /this\.hits/g, "hits"], "let hits", /all objects share/],
  ["the stub's return left in", "Player", ["return this.x;", "return 0;\n$&"], "return this.x", /never runs/],
  ["a renamed method", "Player", ["getHits()", "getHit()"], "class Player", /no method getHits. Keep the given name/],
  ["a renamed class", "Player", ["class Player", "class player"], "class player", /Keep the given name/],
  ["a given method made static", "Player", ["getX()", "static getX()"], "static getX", /cannot be static/],
  ["a changed signature", "Player", ["direction: string", "direction: number"], "move(", /Keep the given signature/],
  ["a text for a direction", "JMan", ["const occupant", 'if (gui.getNextJManDirection() === "Up") return;\n$&'], '"Up"', /Write Direction\.Up\./],
  ["a text for a color", "Block", ["Color.White", '"white"'], "super(", /Write Color\.White\./],
  ["half a comparison", "JMan", [MINE, `(${MINE} || Color.Red)`], "|| Color.Red", /Color.Red alone is always true/],
  ["half a comparison with 0", "JMan", [MINE, "(this.getType() === 1 || Piece.BLOCK)"], "Piece.BLOCK", /always false/],
  ["|| inside a comparison", "JMan", [MINE, "mine === (Color.Green || Color.Red)"], "mine === (", /whole comparison/],
  ["// to divide", "Robot", [FUEL, "this.fuel -= this.x // Math.abs(this.x);"], "//", /\/\/ starts a comment/],
  ["// inside parentheses", "Robot", [FUEL, "this.fuel -= (this.x // 2);"], "//", /\/\/ starts a comment/],
  ["a chain of comparisons", "Player", ["x >= 0 && x <", "0 <= x <"], "0 <= x", /cannot be chained/],
  ["=> for >=", "Player", ["x >= 0", "x => 0"], "=>", /written >=/],
  ["a pair of values", "Robot", [FUEL, "this.x, this.y = 1, 2;"], "this.x, ", /comma does not join/],
  ["in for includes", "Player", ["let x =", 'if (direction in ["a"]) return;\n$&'], " in [", /includes/],
  ["a parameter self", "Player", ["getX()", "getX(self)"], "self", /no parameter self/],
  ["a misspelled constructor", "Player", ["constructor", "constuctor"], "constuctor", /named `constructor`/],
  ["a field that is not declared", "Piece", ["private color: Color;", ""], "this.color = color", /private color: Color;/],
  ["a variable without let", "Player", ["let x = this.x", "x = this.x"], "x = this.x", /starts with let/],
  ["a private field of the superclass", "Walker", ["gui.move(this.getX()", "gui.move(this.x"], "this.x", /call getX\(\)/],
  ["a constant without its class", "JManGUI", ["case Piece.BLOCK", "case BLOCK"], "case BLOCK", /Write Piece\.BLOCK/],
  ["a member in capitals", "Block", ["Color.White", "Color.WHITE"], "WHITE", /Write Color\.White/],
  ["a path without ./", "Walker", ['"./squares"', '"squares"'], '"squares"', /is "\.\/squares"/],
  ["an import from the wrong file", "Walker", ['"./Piece"', '"./JMan"'], '"./JMan"', /Import it from "\.\/Piece"/],
  ["a capital on a keyword", "Player", ["let x =", "Let x ="], "Let x", /write let, not Let/],
  ["an error in the head of a class", "Walker", ["  act(", "  private act("], "class Walker", /'act' is private/],
];

test.each(NAMED)("%s is named first", (_, name, changes, code, says) => {
  expect(firstFor(name, ...changes)).toMatchObject({
    file: `${name}.ts`,
    code: expect.stringContaining(code),
    text: expect.stringMatching(says),
  });
});

// Each of these has the error of a slip above, for which that slip's advice would be wrong.
// prettier-ignore
const UNADVISED: [title: string, name: string, changes: Change[], text: string][] = [
  ["a parameter used as a field", "Walker", ["gui.move(", "this.gui.move("], "Property 'gui' does not exist on type 'Walker'."],
  ["a field under another name", "Player", ["this.x = x;", "this.posX = x;"], "Property 'posX' does not exist on type 'Player'."],
  ["a missing parameter", "Block", ["Color.White", "color"], "There is no parameter or variable color here."],
  ["a missing variable that is like a type", "JMan", ["gui.getNextJManDirection()", "direction"], "Cannot find name 'direction'."],
  ["a subclass in its superclass", "Piece", ["return this.type;", "return this instanceof Walker ? 2 : 1;"], "Cannot find name 'Walker'."],
  ["a word without quotes", "Piece", ['return "Red"', "return Red"], "Cannot find name 'Red'."],
  ["a getter that names itself", "Piece", ["return this.acted", "return this.hasActed"], "this.hasActed is this method itself, and not a field."],
  ["an argument that no order would mend", "JMan", [/typeof color.*\)/, "Piece.rand(0, 2))"], "Argument of type 'number' is not assignable to parameter of type 'Color'."],
  ["super in a class that needs none", "Player", ["this.x = x;", "super();\n$&"], "'super' can only be referenced in a derived class."],
  ["a missing dot", "Walker", ["Piece.WALKER", "Piece WALKER"], "',' expected."],
  ["a generic type before =", "Robot", [FUEL, "const a: Array<number> = [1 2];"], "',' expected."],
  ["a missing brace without indentation", "Player", [/^ +/gm, "", "this.hits++;\n}", "this.hits++;"], "';' expected. This file has 10 of {, but 9 of }."],
];

test.each(UNADVISED)("%s gets no advice", (_, name, changes, text) => {
  expect(firstFor(name, ...changes).text).toBe(text);
});

// prettier-ignore
const CORRECT: [title: string, name: string, changes: Change[]][] = [
  ["a count of all objects", "Robot", ["private fuel", "private static made = 0;\n$&", "this.fuel = fuel;", "$& Robot.made++;"]],
  ["super in both branches", "JMan", [/super\(.*/, `${ONE_BRANCH} else super(Piece.JMAN, x, y, color);`]],
  ["a method as a callback", "Robot", [FUEL, "this.fuel -= [1].map(Math.abs)[0];"]],
  ["a comment after a line without ;", "Robot", [FUEL, "this.fuel = this.fuel - 1 // one step"]],
  ["code in a comment", "Robot", [FUEL, "/*\nthis.fuel = 0;\n*/\n$&"]],
  ["a default after ||", "Robot", [FUEL, "this.fuel -= Math.sign(this.fuel) || 1;"]],
];

test.each(CORRECT)("%s is no slip", (_, name, changes) => {
  expect(firstFor(name, ...changes)).toBeUndefined();
});
