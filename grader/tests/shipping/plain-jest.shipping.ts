import { spawnSync } from "node:child_process";
import { kitPath } from "../../files/kit";

describe("under plain Jest", () => {
  const run = (SUBMISSION) =>
    spawnSync(
      process.execPath,
      [
        kitPath("node_modules", "jest", "bin", "jest.js"),
        "--config",
        "grader/dev/jest/jest.config.js",
        "robots/checks/player",
        "-t",
        "player.move",
      ],
      { cwd: kitPath(), env: { ...process.env, SUBMISSION }, encoding: "utf8" },
    );

  test("one check passes the solution, and fails the starter", () => {
    expect(run("")).toMatchObject({ status: 0, stderr: expect.stringContaining("1 passed") });
    expect(run(kitPath("starter", "robots"))).toMatchObject({
      status: 1,
      stderr: expect.stringContaining("1 failed"),
    });
  });
});
