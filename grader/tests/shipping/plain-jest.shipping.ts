// The checks under plain Jest with ts-jest, as an editor runs them.
import { spawnSync } from "node:child_process";
import { kitPath } from "../../files/kit";
import { edited } from "../support/cases";
import { arcadeIn } from "../support/command";
import { scratchFolder } from "../support/scratch";

const { at, write } = scratchFolder();
const JEST = [require.resolve("jest/bin/jest"), "--config", "grader/dev/jest/jest.config.js"];

function runJest(env, ...args) {
  const options = { cwd: kitPath(), env: { ...process.env, ...env }, encoding: "utf8" } as const;
  return spawnSync(process.execPath, [...JEST, ...args], options);
}

test("one check passes the solution, and fails the starter", () => {
  const run = (SUBMISSION) => runJest({ SUBMISSION }, "robots/checks/player", "-t", "player.move");
  expect(run("")).toMatchObject({ status: 0, stderr: expect.stringContaining("1 passed") });
  expect(run(kitPath("starter", "robots"))).toMatchObject({
    status: 1,
    stderr: expect.stringContaining("1 failed"),
  });
});

test("the very checks fail that fail in the grader", async () => {
  const { files } = edited("robots", { "Robot.ts": [["fuel > 0", "fuel >= 0"]] });
  for (const [file, text] of Object.entries(files)) write(file, text);
  const { stdout } = runJest({ ASSIGNMENT: "robots", SUBMISSION: at() }, "--json");
  const tests = JSON.parse(stdout).testResults.flatMap((file) => file.assertionResults);
  const { checks } = JSON.parse((await arcadeIn(at(), "grade", "robots", ".", "--json")).stdout);
  expect(
    tests.map(({ title, status }) => [title.split(":")[0], status === "passed"]).sort(),
  ).toEqual(checks.map(({ id, status }) => [id, status === "passed"]).sort());
  expect(tests.some(({ status }) => status === "failed")).toBe(true);
});
