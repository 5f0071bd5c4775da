// The starter's commands, on one copy of it outside the repository. Most run in this process.
import { spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
import fs from "node:fs";
import path from "node:path";
import { Uint8ArrayReader, ZipReader } from "@zip.js/zip.js/index-native.cjs";
import { kitPath } from "../../files/kit";
import { describeInBrowser } from "../browser/chromium";
import { openGame } from "../browser/gamePage";
import { serve } from "../browser/servers";
import { edited, gradeBeforeAll, placeOf } from "../support/cases";
import { arcadeIn } from "../support/command";
import { scratchFolder } from "../support/scratch";
import { isStarterFile, marks } from "./student-folder";

const scratch = scratchFolder();
const root = scratch.at("Assignment #2 (1)");
const at = (file: string) => path.join(root, file);
const read = (file: string) => fs.readFileSync(at(file), "utf8");
const solved = (file: string) => fs.readFileSync(kitPath("solution", file), "utf8");

fs.cpSync(kitPath("starter"), root, { recursive: true, filter: isStarterFile });
fs.symlinkSync(kitPath("node_modules"), at("node_modules"), "junction");

/** Puts the assignments back as they were handed out, and writes these files over them. */
function startFrom(files: Record<string, string | Buffer> = {}, { isSolved = false } = {}) {
  for (const name of ["jman", "robots"]) {
    for (const folder of [`${name}/src`, `${name}/steps`]) {
      fs.rmSync(at(folder), { recursive: true, force: true });
      fs.cpSync(kitPath("starter", folder), at(folder), { recursive: true });
    }
    if (isSolved) fs.cpSync(kitPath("solution", name), at(name), { recursive: true });
  }
  for (const [file, text] of Object.entries(files))
    scratch.write(path.join(path.basename(root), file), text);
}

async function run(...args: string[]) {
  const { main } = requireOutside<NodeJS.Require>(at("kit/load.js"))("./commands/command");
  let output = "";
  const print = (text: string) => (output += `${text}\n`);
  const status = await main(args, { log: print, error: print });
  return { status, output };
}

/** `npm test` on one case. */
function check({ name, files }: ReturnType<typeof edited>, others = {}) {
  const inSrc = Object.entries(files).map(([file, text]) => [`${name}/src/${file}`, text]);
  startFrom({ ...Object.fromEntries(inSrc), ...others });
  return run("test", name);
}

const findingsIn = (output: string) => output.match(/(?<=^ {2})\S+:\d+ .*/gm) ?? [];

async function namesIn(zip: string) {
  const bytes = new Uint8Array(fs.readFileSync(at(zip)));
  const entries = await new ZipReader(new Uint8ArrayReader(bytes)).getEntries();
  return entries.map(({ filename }) => filename);
}

test("an unknown assignment is refused", async () => {
  expect(await run("format", "pacman")).toEqual({
    status: 2,
    output: 'There is no assignment named "pacman" here. Use jman or robots.\n',
  });
});

test("lint passes the starter, the solution and matters of taste", async () => {
  const taste = `import { Color } from "./Color";
    export class Taste {
      private stub(unused: number): void {} // TODO
      f(n: number) { let m = n; for (const each of [1]) m == 1 && console.log(m); }
    }`;
  for (const isSolved of [false, true]) {
    startFrom({ "jman/src/Taste.ts": taste }, { isSolved });
    const { status, output } = await run("lint");
    expect(output.match(/no type errors and no lint findings/g)).toHaveLength(2);
    expect(status).toBe(0);
  }
});

test("lint gives file and line, and no comment silences it", async () => {
  const faulty = `/* eslint-disable */
    export function f(n: any): void {
      const lost: number = "text";
      // @ts-ignore
      f;
    }`;
  startFrom({ "robots/src/f.ts": faulty });
  const { status, output } = await run("lint", "robots");
  expect(findingsIn(output)).toEqual([
    expect.stringMatching(/^robots\/src\/f.ts:3 .*not assignable/),
    expect.stringMatching(/:4 .*hides the next line's type errors/),
    expect.stringMatching(/:2 .*no-explicit-any/),
    expect.stringMatching(/:5 .*no-unused-expressions/),
  ]);
  expect(status).toBe(1);
});

test("format says what changed, and explains a syntax error", async () => {
  const broken = "\nconst a = (1;\n";
  startFrom({ "jman/src/a.ts": broken, "jman/src/b.ts": "let  b='b'" });
  const { status, output } = await run("format", "jman");
  expect(output).toContain("formatted 1 file.\n  jman/src/b.ts");
  expect(findingsIn(output)).toEqual([
    "jman/src/a.ts:2  The ( on this line is never closed: a ) is missing.",
  ]);
  expect(read("jman/src/a.ts")).toBe(broken);
  expect(read("jman/src/b.ts")).toBe('let b = "b";\n');
  expect(status).toBe(1);
});

test("docs builds despite a type error, and lists only the gaps", async () => {
  const gaps = `import { Block } from "./Block";
    // Not a doc comment.
    export class Gaps extends Block {
      field: number = "text";
      private helper(n: number) { return n; }
      act(): void {}
      /** @param a */
      sum(a: number, b: number) { return a + b; }
      /** Doubles J*Man and J*Man. @param {number} n: a number
       * @return twice that */
      twice(_n: number) { return 2 * _n; }
      /** {@inheritDoc Block.toString}
       * @returns - */
      toString() { return ""; }
    }`;
  startFrom({ "jman/src/Gaps.ts": gaps }, { isSolved: true });
  const { status, output } = await run("docs");
  expect(findingsIn(output)).toEqual([
    "jman/src/Gaps.ts:3  The class Gaps has no doc comment of its own: the comment above it starts with //, not with /**.",
    "jman/src/Gaps.ts:6  Gaps.act has no doc comment of its own, only the inherited one.",
    "jman/src/Gaps.ts:8  Gaps.sum has a doc comment, but no summary of its own in it.",
    "jman/src/Gaps.ts:8  Gaps.sum has an empty @param a.",
    "jman/src/Gaps.ts:8  Gaps.sum has no @param b.",
    "jman/src/Gaps.ts:8  Gaps.sum has no @returns.",
    "jman/src/Gaps.ts:14  Gaps.toString has only an inherited comment, and needs one of its own.",
    "jman/src/Gaps.ts:14  Gaps.toString has an empty @returns.",
  ]);
  expect(output).toMatch(/Robot Chase: .*\nNothing is undocumented/);
  expect(read("api-docs/jman/classes/Gaps.Gaps.html")).toContain("Doubles J*Man and J*Man.");
  expect(status).toBe(0);
});

test("submit zips finished work with its subfolders, and does not warn", async () => {
  startFrom({ "jman/src/more/a.ts": "export  const a=1" }, { isSolved: true });
  const { status, output } = await run("submit", "jman");
  const expected = [...fs.readdirSync(at("jman/src")), "more/a.ts"];
  expect(await namesIn("a2jman.zip")).toEqual([
    ...expected.filter((n) => n !== "more").sort(),
    "steps/my.test.ts",
    "steps/games.ts",
  ]);
  expect(read("jman/src/more/a.ts")).toBe("export const a = 1;\n");
  expect(output).toContain("  more/a.ts\n");
  expect(output).toContain("No warnings.");
  expect(status).toBe(0);
});

test("submit zips unfinished work, and warns of each kind", async () => {
  startFrom({ "robots/src/own.ts": 'export var a: number = "";' });
  const { status, output } = await run("submit", "robots");
  expect(await namesIn("robots.zip")).toEqual([
    "Player.ts",
    "Robot.ts",
    "own.ts",
    "steps/my.test.ts",
  ]);
  expect(output).toMatch(/Unfinished: Step 1[^]*design.types[^]*docs.classes/);
  expect(status).toBe(0);
});

test("submit ends with what means fix and resubmit, and ignores what the grader does", async () => {
  const gui = solved("jman/src/JManGUI.ts")
    .replace("  getWidth(): number {", '$&\n console.log("free");')
    .replace(/\}\s*$/, "private helper(): void {}\n}");
  const walker = solved("jman/src/Walker.ts").replace(
    /With probability[^@]*/,
    "Takes its turn.\n   * ",
  );
  const files = {
    "jman/src/JManGUI.ts": gui,
    "jman/src/Walker.ts": walker,
    "jman/src/Walker_old.ts": "class Walker {",
    "jman/src/Block.js": "",
  };
  startFrom(files, { isSolved: true });
  const { output } = await run("submit", "jman");
  expect(output).toMatch(/Walker_old.ts is ignored[^]*Block.js is ignored/);
  expect(await namesIn("a2jman.zip")).not.toContain("Walker_old.ts");
  expect(findingsIn(output.split('"fix and resubmit":')[1])).toEqual([
    expect.stringMatching(/JManGUI.ts:\d+ +helper was added to given code/),
    expect.stringMatching(/Walker.ts:\d+ .*would fit any subclass/),
  ]);
});

test("a file's name in another letter case costs nothing, in submit and in the grader", async () => {
  startFrom({}, { isSolved: true });
  fs.renameSync(at("jman/src/Walker.ts"), at("jman/src/walker.ts"));
  expect((await run("submit", "jman")).output).toContain("No warnings.");
  const { stdout } = await arcadeIn(root, "grade", "jman", "a2jman.zip");
  expect(stdout).toMatch(/100 \/ 100/);
});

test("every command says to move a file that is beside src/", async () => {
  startFrom({}, { isSolved: true });
  fs.renameSync(at("jman/src/Walker.ts"), at("jman/Walker.ts"));
  for (const command of ["format", "lint", "docs", "test", "submit"]) {
    const { output } = await run(command, "jman");
    expect(output).toMatch(/jman\/Walker.ts is outside jman\/src\/.*Move it there/);
    if (command === "submit")
      expect(output).toMatch(/will not load at all.*\n.*no file "\.\/Walker"/);
  }
  fs.rmSync(at("jman/Walker.ts"));
});

test("a missing install or an old Node gets one line that says what to do", () => {
  const cwd = scratch.at("not installed");
  fs.cpSync(kitPath("starter"), cwd, { recursive: true, filter: isStarterFile });
  const env = { ...process.env, NODE_PATH: "" };
  const node = (...args: string[]) =>
    spawnSync(process.execPath, args, { cwd, env, encoding: "utf8" }).stderr;
  const old = 'Object.defineProperty(process.versions, "node", { value: "18.20.0" });';
  expect(node("--eval", `${old} require("./kit/run.js");`)).toMatch(
    /^This needs Node.js .* you have 18.20.0. Install.*\n$/,
  );
  expect(node("kit/run.js", "test")).toMatch(
    /^The packages are not installed yet. Run npm install in .*\n$/,
  );
});

test("format leaves a file alone whose letters it would destroy", async () => {
  const bytes = Buffer.from("//  Añade\nexport  {}", "latin1");
  startFrom({ "robots/src/a.ts": bytes });
  expect((await run("format", "robots")).output).toMatch(/a\.ts .*save it as UTF-8/);
  expect(fs.readFileSync(at("robots/src/a.ts"))).toEqual(bytes);
});

const ACT = "act(gui: JManGUI): void {";
const MOVE = "move(): void {";

describe("a check that caps the score", () => {
  const COMMANDS = ["test", "lint", "submit"];
  /** Every step passes: only a whole game takes a robot to where it hangs. */
  const hanging = (files = {}) => {
    const robot = solved("robots/src/Robot.ts").replace(
      MOVE,
      `$& while (this.x === 7 && this.y === 12) this.fuel--;`,
    );
    startFrom({ "robots/src/Robot.ts": robot, ...files }, { isSolved: true });
  };

  test.each(COMMANDS)("is named by %s, with its cap and its cause", async (command) => {
    hanging();
    const { output } = await run(command, "robots");
    expect(output).toMatch(
      /\(game.playable\). That caps your score at 70%.\n.*Robot.ts:\d+ seems endless/,
    );
    expect(output).not.toMatch(/All steps pass|No warnings/);
  });

  test.each(COMMANDS)("is named by %s if it reads the code", async (command) => {
    const files = {
      "robots/steps/caps.json": '{ "design.lint": 80 }',
      "robots/src/a.ts": "export var a = 1;",
    };
    startFrom(files, { isSolved: true });
    const { output } = await run(command, "robots");
    expect(output).toMatch(
      /\(design.lint\). That caps your score at 80%.\n {2}robots\/src\/a.ts:1 /,
    );
    expect(findingsIn(output)).toHaveLength(1);
  });

  test("takes one line while a step fails", async () => {
    startFrom();
    expect((await run("test", "jman")).output).toMatch(
      /Next, in Step 1[^]*\n\nWarning: .*70%.*\n\n/,
    );
  });

  test("has no cap if that is lifted, and no warning if it is off or the game has none", async () => {
    hanging({ "robots/steps/caps.json": '{ "game.playable": 100 }' });
    expect((await run("lint", "robots")).output).toContain("(game.playable).\n");
    const manifest = read("robots/assignment.json");
    fs.writeFileSync(
      at("robots/assignment.json"),
      manifest.replace("{", '{ "off": ["game.playable"],'),
    );
    const off = await run("test", "robots");
    fs.writeFileSync(at("robots/assignment.json"), manifest);
    fs.rmSync(at("robots/steps/caps.json"));
    fs.renameSync(at("robots/view/playable.ts"), at("robots/view/aside.ts"));
    const without = [await run("test", "robots"), await run("lint", "robots")];
    fs.renameSync(at("robots/view/aside.ts"), at("robots/view/playable.ts"));
    for (const { status, output } of [off, ...without])
      expect([status, output.includes("Warning")]).toEqual([0, false]);
  });
});

describe("npm test", () => {
  test("other imports, wording, draws and odds within 0.02 pass, and prints are capped", async () => {
    const { status, output } = await check(
      edited("jman", {
        "Walker.ts": [
          ['"./Piece"', '"./Piece.js"'],
          ["Piece.rand(1, 3) !== 1", "Math.random() < 0.648"],
          [/`.* walker at .*`/, "`WALKER y=0${this.getY()} x=0${this.getX()}`"],
          [ACT, `${ACT} console.log("my turn"); if (this.hasActed()) return; this.setActed(true);`],
        ],
        "Pillar.ts": [['"./Piece"', '"./Piece.ts"']],
      }),
    );
    expect({ status, marks: marks(output) }).toEqual({ status: 0, marks: "xxxxx" });
    expect(output.match(/my turn/g)).toHaveLength(10);
  });

  test.each([
    ["a type error", "Walker.ts", ACT, `${ACT} const oops: number = "";`, "xxxxx"],
    ["a syntax error in a method", "JMan.ts", ACT, `${ACT}\n    oops(;`, ">    "],
    ["a syntax error in a class", "Walker.ts", "extends Piece {", "extends Piece oops (", "xx>  "],
    ["an import of no file", "JManGUI.ts", '"./Walker"', '"./oops"', "xx>  "],
  ])(
    "%s is shown with its line, and costs only the steps that need its file",
    async (_, file, from, to, expected) => {
      const broken = edited("jman", { [file]: [[from, to]] });
      const { status, output } = await check(broken);
      expect({ status, marks: marks(output) }).toEqual({ status: 1, marks: expected });
      expect(output).toContain(`Fix this first:\n  jman/src/${placeOf(broken, file, "oops")} `);
    },
  );

  test.each([
    [
      "an endless loop",
      'for (;;) console.log("again");',
      /The loop at Robot.ts:\d+ seems endless[^]*again/,
    ],
    [
      "runaway memory",
      "for (const all = []; ; ) all.push(Array(1e6).fill(0.5));",
      /Ran out of memory/,
    ],
  ])("%s ends with a message that names the step", async (_, code, message) => {
    const { status, output } = await check(
      edited("robots", { "Robot.ts": [[MOVE, `${MOVE} ${code}`]] }),
    );
    expect({ status, marks: marks(output).slice(0, 3) }).toEqual({ status: 1, marks: "x> " });
    expect(output).toContain("Next, in Step 2");
    expect(output).toMatch(message);
  });

  test.each([
    ["a syntax error", "gui.isEmpty(x, y)", "gui.isEmpty(x, y"],
    ["a class without extends", "class Walker extends Piece", "class Walker"],
  ])("%s is all that test and lint point at", async (_, from, to) => {
    const broken = edited("jman", { "Walker.ts": [[from, to]] });
    const place = placeOf(broken, "Walker.ts", to);
    const { output } = await check(broken);
    expect(output).toContain(`This cannot run until you fix ${place}.`);
    expect(output).not.toMatch(/Thrown at|more things? to fix|Babel/);
    expect(findingsIn((await run("lint", "jman")).output)).toEqual([
      expect.stringContaining(`jman/src/${place} `),
    ]);
  });

  test.each([
    ["Color.Red;", 'import { Color } from "../src/Color";'],
    ['test("a", () => void put());', 'import { put } from "./games";'],
    ["class A { constructor() { super(); } }", "SyntaxError: 'super' keyword unexpected"],
  ])("a student's own test with %s is told %s", async (text, says) => {
    const { output } = await check(edited("jman"), { "jman/steps/my.test.ts": text });
    expect(output).toContain(says);
    expect(output).not.toContain("Babel");
  });

  test("a renamed file is told to keep its name", async () => {
    startFrom({}, { isSolved: true });
    fs.renameSync(at("robots/src/Robot.ts"), at("robots/src/Chaser.ts"));
    expect((await run("test", "robots")).output).toMatch(
      /Fix this first:\n {2}robots\/src\/Chaser.ts:\d+ +Robot has to stay in Robot.ts/,
    );
  });

  test("an exception is shown with the student's line and the check's", async () => {
    const broken = edited("robots", { "Robot.ts": [["this.fuel--;", 'throw new Error("oops");']] });
    const { output } = await check(broken);
    expect(output).toContain(`Thrown at robots/src/${placeOf(broken, "Robot.ts", "oops")}\n`);
    expect(output).toMatch(/Checked at robots\/steps\/2-robot.test.ts:\d+\n +robot.move\(\);/);
  });

  test("a student's own test finds the helpers where an earlier starter had them", async () => {
    const helper = 'import { expectNumbers } from "../../tools/steps/expectations";';
    const { output } = await check(edited("robots"), {
      "robots/steps/old.test.ts": `${helper} test("old", () => expectNumbers("7", [7]));`,
    });
    expect(output).toContain("Your own tests: 2 of 2 pass");
  });

  test("a student's own test may mock a class, import console, or have a syntax error", async () => {
    const { output } = await check(edited("robots"), {
      "robots/steps/mock.test.ts": `import { log } from "node:console";
      jest.mock("../src/Player");
      jest.resetModules();
      test("mocked", () => {
        log("heard");
        new (require("../src/RobotApp").RobotApp)();
        expect(require("../src/Player").Player).toHaveBeenCalled();
      });`,
    });
    expect(output).toMatch(/Your own tests: 2 of 2 pass[^]*heard/);
    const broken = await check(edited("robots"), { "robots/steps/my.test.ts": "\ntest(;" });
    expect(marks(broken.output)).toBe("xxxx");
    expect(broken.output).toMatch(/my\.test\.ts\W2\b.*expected/);
  });

  test("a file that an import waited for is found once it is there", async () => {
    const { files } = edited("robots", {
      "Player.ts": [[/^/, 'import { A } from "./A";\nA.valueOf();\n']],
    });
    expect(marks((await check({ name: "robots", files })).output)).toMatch(/^>/);
    fs.writeFileSync(at("robots/src/A.ts"), "export const A = 1;");
    expect(marks((await run("test", "robots")).output)).toBe("xxxx");
  });

  test("watch mode reruns on a save, and reports a student's own test apart", async () => {
    startFrom({}, { isSolved: true });
    const watcher = spawn(process.execPath, ["kit/run.js", "test", "robots", "--watch"], {
      cwd: root,
    });
    const closed = once(watcher, "close");
    const chunks = watcher.stdout[Symbol.asyncIterator]();
    async function nextReport() {
      let output = "";
      while (!output.includes("Watching.")) {
        const { value, done } = await chunks.next();
        if (done) throw new Error(`Watch mode ended after: ${output}`);
        output += value;
      }
      return output;
    }
    try {
      expect(await nextReport()).toContain("All steps pass");
      const own = at("robots/steps/my.test.ts");
      fs.appendFileSync(own, 'test("mine", () => expect(1).toBe(2));');
      const output = await nextReport();
      expect(marks(output)).toBe("xxxx");
      expect(output).toMatch(/Your own tests: 1 of 2 pass.\s+Failed: mine/);
      expect(output).not.toContain("All steps pass");
    } finally {
      watcher.kill();
      watcher.stdout.destroy();
      await closed;
    }
  });

  test.each([
    ["JMan", "xxxxx", "happen to load"],
    ["Walker", "xx>  ", "cannot load"],
  ])("Piece importing %s loads in the order of the page", async (name, expected, says) => {
    const { output } = await check(
      edited("jman", {
        "Piece.ts": [
          [/^/, `import { ${name} } from "./${name}";\n`],
          ["return this.type;", `console.assert(!!${name}); $&`],
        ],
      }),
    );
    expect(marks(output)).toBe(expected);
    expect(output).toMatch(new RegExp(`Piece.ts:1 +This is an import cycle.*${says}`));
  });
});

describeInBrowser("the terminal, the page and the grader", () => {
  const CLASS = "export class Robot";
  const ROWS = [
    ["a syntax error in a method", MOVE, `${MOVE} oops(;`, false],
    ["a name that is declared twice", CLASS, `let a = 1, a = 2; ${CLASS}`, false],
    ["a top-level await", CLASS, `await 1; ${CLASS}`, false],
    ["a use of Node", CLASS, `import { cwd } from "node:process"; cwd(); ${CLASS}`, false],
    ["an idle import of no file", CLASS, `import "./nothing"; ${CLASS}`, true],
    ["a forgotten export", CLASS, "class Robot", true],
  ] as const;
  const cases = Object.fromEntries(
    ROWS.map(([title, from, to]) => [title, edited("robots", { "Robot.ts": [[from, to]] })]),
  );
  const results = gradeBeforeAll(cases);

  test.each(ROWS)("agree on whether a file with %s runs", async (title, _from, _to, runs) => {
    const url = await serve({ robots: new Map(Object.entries(cases[title].files)) });
    const page = await openGame(`${url}robots/`);
    expect({
      terminal: marks((await check(cases[title])).output).startsWith("xxx"),
      page: (await page.locator(".problem h2").count()) === 0,
      grader: results[title].checks.every(({ brokenFile }) => brokenFile === undefined),
    }).toEqual({ terminal: runs, page: runs, grader: runs });
  });
});
