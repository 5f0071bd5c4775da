import ts from "typescript";
import jman from "../assignments/jman/audit";
import robots from "../assignments/robots/audit";
import { environmentOf } from "../../starter/kit/code/compile/environment";
import { diskHost } from "../../starter/kit/disk";
import { checkOf, edited, gradeBeforeAll, lostRules } from "./support/cases";

const mistake = (name, catalog, title) =>
  edited(name, catalog.mistakes.find((one) => one.name.endsWith(title)).edits);
const inGames = (name, catalog, title) => ({ ...mistake(name, catalog, title), only: "\\.games:" });

const ALONE = {
  firstSquare: inGames("jman", jman, "keeps its first square"),
  lastFuel: inGames("robots", robots, "buys no diagonal"),
  oneWide: inGames("robots", robots, "at least two wide"),
};

/** Every value that the students' compiler knows without an import. */
const GLOBALS = environmentOf(diskHost).library.statements.flatMap((node) => {
  if (ts.isVariableStatement(node)) return node.declarationList.declarations[0].name["text"];
  return ts.isFunctionDeclaration(node) || ts.isModuleDeclaration(node) ? node.name!.text : [];
});
const using = (names) =>
  edited("robots", { "Player.ts": [["this.hits++;", `$& console.log(${names});`]] });
const REFUSED = ["Intl", "Atomics"];

const results = gradeBeforeAll({
  ...ALONE,
  globals: using([...new Set(GLOBALS)].filter((name) => !REFUSED.includes(name))),
  refused: using(REFUSED),
  bracket: edited("jman", { "Walker.ts": [["(gui.isEmpty(x, y))", "(gui.isEmpty(x, y)"]] }),
});

test.each(Object.keys(ALONE))("whole games alone catch %s", (key) => {
  expect(lostRules(results[key], "failed")).not.toEqual([]);
});

test("each name that the compiler knows is in the sandbox, or is a lint error", () => {
  expect(GLOBALS).toEqual(expect.arrayContaining(["Math", "WeakRef", ...REFUSED]));
  expect(lostRules(results.globals)).toEqual([]);
  for (const name of REFUSED) {
    expect(checkOf(results.refused, "design.lint").message).toContain(`${name} is not available`);
  }
});

test("a syntax error is all that the verdict lists", () => {
  expect(results.bracket.verdict?.toFix).toEqual(["putNew.walker"]);
});
