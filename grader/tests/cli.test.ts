import { spawnSync } from "node:child_process";
import fs from "node:fs";
import path from "node:path";
import { kitPath } from "../files/kit";
import { edited } from "./support/cases";
import { arcadeIn, BIN } from "./support/command";
import { scratchFolder } from "./support/scratch";

const { at, write } = scratchFolder();
const node = (args) => spawnSync(process.execPath, args, { cwd: kitPath(), encoding: "utf8" });
const run = (...args) => arcadeIn(kitPath(), ...args);
const SAMPLE = at("sample");

for (const [file, text] of Object.entries(
  edited("robots", { "Robot.ts": [["fuel > 0", "fuel >= 0"]] }).files,
)) {
  write(`sample/${file}`, text);
}

test("--json prints the same bytes cold and warm, and the student's own config is never used", async () => {
  const first = node([BIN, "grade", "robots", SAMPLE, "--json"]);
  expect(first.status).toBe(0);
  expect(JSON.parse(first.stdout)).toMatchObject({
    formatVersion: 1,
    status: "graded",
    maxScore: 100,
  });
  expect((await run("grade", "robots", SAMPLE, "--json")).stdout).toBe(first.stdout);

  const marker = at("ran");
  const sabotage = `require("fs").writeFileSync(${JSON.stringify(marker)}, "")`;
  fs.cpSync(SAMPLE, at("own"), { recursive: true });
  for (const file of [
    "jest.config.js",
    "eslint.config.js",
    "prettier.config.js",
    "Player.test.ts",
  ]) {
    write(`own/${file}`, sabotage);
  }
  write("own/package.json", '{ "scripts": { "test": "exit 0" } }');
  write("own/tsconfig.json", '{ "compilerOptions": { "noCheck": true } }');
  const own = JSON.parse((await run("grade", "robots", at("own"), "--json")).stdout);
  expect(own.checks).toEqual(JSON.parse(first.stdout).checks);
  expect(fs.existsSync(marker)).toBe(false);
});

test("loose files are graded by the instructor's rubric, and --out keeps the result", async () => {
  const files = ["Player.ts", "Robot.ts"].map((file) => kitPath("solution", "robots", "src", file));
  const rubric = write("rubric.yaml", "formatVersion: 1\npoints:\n  player.x: 12\n");
  const out = at("out");
  expect(
    (await run("grade", "robots", ...files, "--rubric", rubric, "--out", out)).stdout,
  ).toContain("110 / 110");
  expect(JSON.parse(fs.readFileSync(path.join(out, "result.json"), "utf8")).score).toBe(110);
});

test("an unreadable submission is a result, and not a score of 0", async () => {
  const { status, stdout } = await run(
    "grade",
    "jman",
    write("Piece.java", "class Piece {}"),
    "--json",
  );
  expect(status).toBe(0);
  expect(JSON.parse(stdout)).toMatchObject({
    status: "unreadable",
    score: null,
    cause: expect.stringContaining("Java"),
  });
});

test.each([
  [["grade", "pacman", "."], /jman, robots/],
  [["grade", "jman"], /missing required argument/],
  [["grade", "jman", "no-such-folder"], /no file or folder no-such-folder/],
  [["play", "jman", "no-such-folder"], /no file or folder/],
  [["grade", "jman", "solution/jman", "--out", "package.json"], /Cannot write to package.json/],
  [["grade-class", "jman", "solution", "--out", "x", "--column", "A2"], /needs --gradebook/],
])("the wrong call %j exits with 2", async (args, cause) => {
  const { status, stdout, stderr } = await run(...args);
  expect({ status, stdout }).toEqual({ status: 2, stdout: "" });
  expect(stderr).toMatch(cause);
});

test("the launcher exits with the command's status", () => {
  expect(node([BIN, "grade", "jman"]).status).toBe(2);
});
