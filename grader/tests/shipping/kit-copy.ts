import { spawnSync } from "node:child_process";
import fs from "node:fs";
import { kitPath } from "../../files/kit";
import { copyFromKit } from "../browser/servers";
import { scratchFolder } from "../support/scratch";

const PARTS = [
  "grader",
  "starter",
  "solution",
  "package.json",
  "package-lock.json",
  "tsconfig.json",
];

/** A copy of the kit to edit as an instructor would. */
export function copyOfKit() {
  const { at, read, write } = scratchFolder();
  const bin = at("grader/launch/bin.js");
  const originals = new Map();
  beforeAll(() => {
    for (const name of PARTS) copyFromKit(name, at());
    fs.symlinkSync(kitPath("node_modules"), at("node_modules"), "junction");
  });
  return {
    at,
    read,
    write,
    bin,
    run: (...args) => spawnSync(process.execPath, [bin, ...args], { cwd: at(), encoding: "utf8" }),
    /** Replaces a text that has to be there. */
    change(file, from, to) {
      const text = read(file);
      if (!originals.has(file)) originals.set(file, text);
      if (text.replace(from, to) === text) throw new Error(`${file} lacks ${from}`);
      write(file, text.replace(from, to));
    },
    undo() {
      for (const [file, text] of originals) write(file, text);
    },
    /** Such as "starter/jman/HANDOUT.md:12". */
    placeOf: (file, text) =>
      `${file}:${
        read(file)
          .split("\n")
          .findIndex((line) => line.includes(text)) + 1
      }`,
  };
}
