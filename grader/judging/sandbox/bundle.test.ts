import { execFileSync } from "node:child_process";
import fs from "node:fs";
import { kitPath } from "../../files/kit";
import { scratchFolder } from "../../tests/support/scratch";

const { at, read, write } = scratchFolder();
const KEPT = "dist/drivers/toy.json";

/** In a new process, on a copy of the kit whose only assignment is a toy. */
function bundleCold() {
  const script = `require("./dist/grader/judging/sandbox/bundle").bundleDriver("toy").then(console.log)`;
  return execFileSync(process.execPath, ["-e", script], { cwd: at(), encoding: "utf8" });
}

test("a driver's bundle is kept until it is damaged, or a file that it imports changes", () => {
  for (const name of ["files", "model", "judging/sandbox"])
    fs.cpSync(kitPath("dist", "grader", name), at("dist", "grader", name), { recursive: true });
  fs.symlinkSync(kitPath("node_modules"), at("node_modules"), "junction");
  write("package.json", "{}");
  const setLimit = (limit) =>
    write("grader/assignments/toy/limit.ts", `export const LIMIT = ${limit};`);
  write(
    "grader/assignments/toy/driver/index.ts",
    'import { LIMIT } from "../limit";\nexport default () => LIMIT;',
  );
  setLimit(1234);
  const first = bundleCold();
  expect(first).toContain("1234");

  const writtenAt = fs.statSync(at(KEPT)).mtimeMs;
  expect(bundleCold()).toBe(first);
  expect(fs.statSync(at(KEPT)).mtimeMs).toBe(writtenAt);

  write(KEPT, read(KEPT).replace("1234", "4321"));
  expect(bundleCold()).toBe(first);

  setLimit(5678);
  expect(bundleCold()).toContain("5678");
});
