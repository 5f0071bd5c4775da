import fs from "node:fs";
import os from "node:os";
import path from "node:path";
import { readSubmission } from "./read-submission";
import {
  handIn,
  notesOf,
  refusal,
  ROBOTS,
  sourcesOf,
  within,
  WORK,
  zipOf,
} from "../../tests/support/hand-in";

let folder;
beforeEach(() => (folder = fs.mkdtempSync(path.join(os.tmpdir(), "intake-"))));
afterEach(() => fs.rmSync(folder, { recursive: true }));

function write(files) {
  for (const [name, data] of Object.entries(files)) {
    fs.mkdirSync(path.dirname(path.join(folder, name)), { recursive: true });
    fs.writeFileSync(path.join(folder, name), data);
  }
}
const read = (...names) =>
  readSubmission(
    ROBOTS,
    names.map((name) => path.join(folder, name)),
  );

test("a folder, a zip and loose files give the same submission, and nothing is written", async () => {
  write({ ...within("a/src/", WORK), "b/robots.zip": zipOf(within("robots/", WORK)) });
  const before = fs.readdirSync(folder, { recursive: true });
  for (const names of [
    ["a"],
    ["a/src"],
    ["b"],
    ["b/robots.zip"],
    ["a/src/Robot.ts", "a/src/Player.ts"],
  ]) {
    expect(await read(...names)).toEqual(await handIn(WORK));
  }
  expect(fs.readdirSync(folder, { recursive: true })).toEqual(before);
});

test("node_modules is not entered", async () => {
  write({ ...WORK, [`node_modules/${"a/".repeat(40)}Player.ts`]: "" });
  const submission = await read(".");
  expect(sourcesOf(submission)).toEqual(WORK);
  expect(notesOf(submission, "repair")).toMatch(/node_modules/);
});

test("links are not followed", async () => {
  write({ ...within("elsewhere/", WORK), "sam/notes.txt": "" });
  // A junction is the link that Windows lets anyone make.
  fs.symlinkSync(path.join(folder, "elsewhere"), path.join(folder, "sam", "src"), "junction");
  expect(await refusal(read("sam"))).toMatch(/^src is a link/);
  expect(await refusal(read("sam/src"))).toMatch(/^src is a link/);
});

test("a refusal shows no path of the host", async () => {
  expect(await refusal(read("missing.zip"))).toBe("missing.zip does not exist.");
});
