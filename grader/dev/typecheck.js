// `npm run typecheck`: runs tsc on each project, those in the assignments' folders included.
const { spawnSync } = require("node:child_process");
const ts = require("typescript");

const skipped = ["**/node_modules"];
const projects = ts.sys.readDirectory(".", [".json"], skipped, ["starter/**/tsconfig.json"]);
for (const project of [".", "grader/assignments", "grader/workspace", "solution", ...projects]) {
  const tsc = [require.resolve("typescript/bin/tsc"), "--project", project];
  if (spawnSync(process.execPath, tsc, { stdio: "inherit" }).status !== 0) process.exitCode = 1;
}
