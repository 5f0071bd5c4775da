// The starter's commands, run as a student runs them, on copies outside the repository.
import { execFile, spawn, spawnSync } from "node:child_process";
import fs from "node:fs";
import os from "node:os";
import path from "node:path";
import { Uint8ArrayReader, ZipReader } from "@zip.js/zip.js/index-native.cjs";
import { kitPath } from "../../files/kit";
import { isStarterFile } from "./student-folder";

// Each copy has a new path, so a cache would only grow.
const env = { ...process.env, JITI_FS_CACHE: "false" };
const temp = fs.mkdtempSync(path.join(os.tmpdir(), "commands-"));
afterAll(() => fs.rmSync(temp, { recursive: true, force: true }));

function copyOfStarter(files: Record<string, string> = {}, { solved = false } = {}) {
  const root = fs.mkdtempSync(path.join(temp, "Assignment #2 (1) "));
  fs.cpSync(kitPath("starter"), root, { recursive: true, filter: isStarterFile });
  fs.symlinkSync(kitPath("node_modules"), path.join(root, "node_modules"), "junction");
  for (const name of solved ? ["jman", "robots"] : []) {
    fs.cpSync(kitPath("solution", name), path.join(root, name), { recursive: true });
  }
  for (const [file, text] of Object.entries(files)) {
    fs.mkdirSync(path.dirname(path.join(root, file)), { recursive: true });
    fs.writeFileSync(path.join(root, file), text);
  }
  return root;
}

function run(cwd: string, command: string, ...args: string[]) {
  return new Promise<{ status: unknown; output: string }>((resolve) => {
    execFile(process.execPath, ["kit/run.js", command, ...args], { cwd, env }, (error, out, err) =>
      resolve({ status: error?.code ?? 0, output: out + err }),
    );
  });
}

const read = (root: string, file: string) => fs.readFileSync(path.join(root, file), "utf8");
const findingsIn = (output: string) => output.match(/(?<=^ {2})\S+:\d+ .*/gm) ?? [];

async function namesIn(root: string, zip: string) {
  const bytes = new Uint8Array(fs.readFileSync(path.join(root, zip)));
  const entries = await new ZipReader(new Uint8ArrayReader(bytes)).getEntries();
  return entries.map(({ filename }) => filename);
}

test.concurrent("an unknown assignment is refused", async () => {
  expect(await run(copyOfStarter(), "format", "pacman")).toEqual({
    status: 2,
    output: 'There is no assignment named "pacman" here. Use jman or robots.\n',
  });
});

test.concurrent("start serves the only assignment that is present", async () => {
  const cwd = copyOfStarter();
  fs.rmSync(path.join(cwd, "jman"), { recursive: true });
  const server = spawn(process.execPath, ["kit/run.js", "start", "--no-open"], {
    cwd,
    env,
  });
  const closed = new Promise((resolve) => server.on("close", resolve));
  try {
    const address = await new Promise<string>((resolve, reject) => {
      server.stdout.on("data", (data) => /http:\S+/.exec(String(data))?.forEach(resolve));
      closed.then(() => reject(new Error("The server ended early.")));
    });
    expect(address).toMatch(/^http:\/\/localhost:\d+\/robots\/$/);
    const page = await (await fetch(address)).text();
    expect(page).toContain("Robot Chase");
  } finally {
    server.kill();
    await closed;
  }
});

test.concurrent("lint passes the starter, the solution and matters of taste", async () => {
  const taste = `import { Color } from "./Color";
    export class Taste {
      private stub(unused: number): void {} // TODO
      f(n: number) { let m = n; for (const each of [1]) m == 1 && console.log(m); }
    }`;
  for (const solved of [false, true]) {
    const root = copyOfStarter({ "jman/src/Taste.ts": taste }, { solved });
    const { status, output } = await run(root, "lint");
    expect(output.match(/no type errors and no lint findings/g)).toHaveLength(2);
    expect(status).toBe(0);
  }
});

test.concurrent("lint gives file and line, and no comment silences it", async () => {
  const faulty = `/* eslint-disable */
    export function f(n: any): void {
      const lost: number = "text";
      // @ts-ignore
      f;
    }`;
  const root = copyOfStarter({ "robots/src/f.ts": faulty });
  const { status, output } = await run(root, "lint", "robots");
  expect(findingsIn(output)).toEqual([
    expect.stringMatching(/^robots\/src\/f.ts:3 .*not assignable/),
    expect.stringMatching(/:4 .*hides the next line's type errors/),
    expect.stringMatching(/:2 .*no-explicit-any/),
    expect.stringMatching(/:5 .*no-unused-expressions/),
  ]);
  expect(status).toBe(1);
});

test.concurrent("format says what changed, and explains a syntax error", async () => {
  const broken = "\nconst a = (1;\n";
  const root = copyOfStarter({ "jman/src/a.ts": broken, "jman/src/b.ts": "let  b='b'" });
  const { status, output } = await run(root, "format", "jman");
  expect(output).toContain("formatted 1 file.\n  jman/src/b.ts");
  expect(findingsIn(output)).toEqual([
    "jman/src/a.ts:2  The ( on this line is never closed: a ) is missing.",
  ]);
  expect(read(root, "jman/src/a.ts")).toBe(broken);
  expect(read(root, "jman/src/b.ts")).toBe('let b = "b";\n');
  expect(status).toBe(1);
});

test.concurrent("docs builds despite a type error, and lists only the gaps", async () => {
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
  const root = copyOfStarter({ "jman/src/Gaps.ts": gaps }, { solved: true });
  const { status, output } = await run(root, "docs");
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
  expect(read(root, "api-docs/jman/classes/Gaps.Gaps.html")).toContain("Doubles J*Man and J*Man.");
  expect(status).toBe(0);
});

test.concurrent("submit zips finished work with its subfolders, and does not warn", async () => {
  const root = copyOfStarter({ "jman/src/more/a.ts": "export  const a=1" }, { solved: true });
  const { status, output } = await run(root, "submit", "jman");
  const expected = [...fs.readdirSync(path.join(root, "jman/src")), "more/a.ts"];
  expect(await namesIn(root, "a2jman.zip")).toEqual(expected.filter((n) => n !== "more").sort());
  expect(read(root, "jman/src/more/a.ts")).toBe("export const a = 1;\n");
  expect(output).toContain("  more/a.ts\n");
  expect(output).toContain("No warnings.");
  expect(status).toBe(0);
});

test.concurrent("submit zips unfinished work, and warns of each kind", async () => {
  const root = copyOfStarter({ "robots/src/own.ts": 'export var a: number = "";' });
  const { status, output } = await run(root, "submit", "robots");
  expect(await namesIn(root, "robots.zip")).toEqual(["Player.ts", "Robot.ts", "own.ts"]);
  expect(output).toMatch(/Unfinished: Step 1[^]*design.types[^]*docs.classes/);
  expect(status).toBe(0);
});

const solved = (file: string) => fs.readFileSync(kitPath("solution", file), "utf8");

test.concurrent(
  "submit ends with what means fix and resubmit, and ignores what the grader does",
  async () => {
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
    const root = copyOfStarter(files, { solved: true });
    const { output } = await run(root, "submit", "jman");
    expect(output).toMatch(/Walker_old.ts is ignored[^]*Block.js is ignored/);
    expect(await namesIn(root, "a2jman.zip")).not.toContain("Walker_old.ts");
    expect(findingsIn(output.split('"fix and resubmit":')[1])).toEqual([
      expect.stringMatching(/JManGUI.ts:\d+ +helper was added to given code/),
      expect.stringMatching(/Walker.ts:\d+ .*would fit any subclass/),
    ]);
  },
);

test.concurrent("every command says to move a file that is beside src/", async () => {
  const root = copyOfStarter({}, { solved: true });
  fs.renameSync(path.join(root, "jman/src/Walker.ts"), path.join(root, "jman/Walker.ts"));
  for (const command of ["format", "lint", "docs", "test", "submit"]) {
    const { output } = await run(root, command, "jman");
    expect(output).toMatch(/jman\/Walker.ts is outside jman\/src\/.*Move it there/);
    if (command === "submit")
      expect(output).toMatch(/will not load at all.*\n.*no file "\.\/Walker"/);
  }
});

test.concurrent("a missing install or an old Node gets one line that says what to do", async () => {
  const root = copyOfStarter({
    "old.js":
      'Object.defineProperty(process.versions, "node", { value: "18.20.0" }); require("./kit/run.js");',
  });
  expect(
    spawnSync(process.execPath, ["old.js", "test"], { cwd: root, encoding: "utf8" }).stderr,
  ).toMatch(/^This needs Node.js 20.19 or later, and you have 18.20.0. Install.*\n$/);
  fs.rmSync(path.join(root, "node_modules"));
  const { stderr } = spawnSync(process.execPath, ["kit/run.js", "test"], {
    cwd: root,
    encoding: "utf8",
    env: { ...env, NODE_PATH: "" },
  });
  expect(stderr).toMatch(/^The packages are not installed yet. Run npm install in .*\n$/);
});

test.concurrent("the step for specs waits for a machine that is slow to load TypeDoc", async () => {
  const root = copyOfStarter({}, { solved: true });
  const pause = "\nAtomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, 11_000);";
  fs.appendFileSync(path.join(root, "kit/commands/steps/spec-gaps.ts"), pause);
  expect((await run(root, "test", "robots")).output).toContain("All steps pass");
});

test.concurrent("format leaves a file alone whose letters it would destroy", async () => {
  const root = copyOfStarter();
  const [file, bytes] = [
    path.join(root, "robots/src/a.ts"),
    Buffer.from("//  Añade\nexport  {}", "latin1"),
  ];
  fs.writeFileSync(file, bytes);
  expect((await run(root, "format", "robots")).output).toMatch(/a\.ts .*save it as UTF-8/);
  expect(fs.readFileSync(file)).toEqual(bytes);
});
