// The starter's `npm test` on code that is unusual, broken or endless.
import { spawn } from "node:child_process";
import { once } from "node:events";
import fs from "node:fs";
import path from "node:path";
import { kitPath } from "../../files/kit";
import { edited, placeOf } from "../support/cases";
import { copyStarter, marks, npm, writeSources } from "./student-folder";

const root = copyStarter();
fs.symlinkSync(kitPath("node_modules"), path.join(root, "node_modules"), "junction");
afterAll(() => fs.rmSync(root, { recursive: true, force: true }));

function check({ name, files }) {
  const folder = path.join(root, name, "src");
  fs.rmSync(folder, { recursive: true });
  fs.cpSync(kitPath("starter", name, "src"), folder, { recursive: true });
  writeSources(root, name, files);
  return npm(root, `test -- ${name}`);
}

const ACT = "act(gui: JManGUI): void {";
const MOVE = "move(): void {";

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
  ["a syntax error in a method", "JMan.ts", ACT, `${ACT}\n    oops(;`, "xxx> "],
  ["a syntax error in a class", "Walker.ts", "extends Piece {", "extends Piece oops (", "xx>  "],
  ["an import of no file", "JManGUI.ts", '"./Walker"', '"./oops"', "xx>  "],
])("%s is shown with its line, and hides no earlier step", async (_, file, from, to, expected) => {
  const broken = edited("jman", { [file]: [[from, to]] });
  const { status, output } = await check(broken);
  expect({ status, marks: marks(output) }).toEqual({ status: 1, marks: expected });
  expect(output).toContain(`Fix this first:\n  jman/src/${placeOf(broken, file, "oops")} `);
});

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

test("an exception is shown with the student's line and the check's", async () => {
  const broken = edited("robots", { "Robot.ts": [["this.fuel--;", 'throw new Error("oops");']] });
  const { output } = await check(broken);
  expect(output).toContain(`Thrown at robots/src/${placeOf(broken, "Robot.ts", "oops")}\n`);
  expect(output).toMatch(/Checked at robots\/steps\/2-robot.test.ts:\d+\n +robot.move\(\);/);
});

test("a student's own test finds the helpers where an earlier starter had them", async () => {
  const own = path.join(root, "robots", "steps", "old.test.ts");
  const helper = 'import { expectNumbers } from "../../tools/steps/expectations";';
  fs.writeFileSync(own, `${helper} test("old", () => expectNumbers("7", [7]));`);
  const { output } = await check(edited("robots")).finally(() => fs.rmSync(own));
  expect(output).toContain("Your own tests: 2 of 2 pass");
});

test("watch mode reruns on a save, and reports a student's own test apart", async () => {
  writeSources(root, "robots", edited("robots").files);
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
    const own = path.join(root, "robots", "steps", "my.test.ts");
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
  ["Walker", ">    ", "cannot load"],
])("Piece importing %s loads just if it does on the page", async (name, expected, says) => {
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
