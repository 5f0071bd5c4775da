import { execFileSync } from "node:child_process";
import fs from "node:fs";
import os from "node:os";
import path from "node:path";
import { kitPath } from "../files/kit";

test("the manual's example of a new check works as written", () => {
  const kit = fs.mkdtempSync(path.join(os.tmpdir(), "oop-arcade-extend-"));
  try {
    for (const name of ["grader", "starter", "solution", "package.json", "tsconfig.json", "dist"]) {
      fs.cpSync(kitPath(name), path.join(kit, name), { recursive: true });
    }
    fs.symlinkSync(kitPath("node_modules"), path.join(kit, "node_modules"), "junction");
    const manual = fs.readFileSync(kitPath("docs", "extending.md"), "utf8");
    const [, file, code, rubric, entry] =
      /in `(grader\S+\.ts)`:\s+```ts([^]*?)```[^]*?in `(\S+\.yaml)`:\s+```yaml([^]*?)```/.exec(
        manual,
      )!;
    const checks = fs.readFileSync(path.join(kit, file), "utf8");
    fs.writeFileSync(
      path.join(kit, file),
      checks.replace(/(?<=const jmanChecks = \[[^]*?)^\];/m, `${code}];`),
    );
    fs.appendFileSync(path.join(kit, rubric), `  ${entry.trim()}\n`);

    const grade = (submission) => {
      const call = [
        path.join(kit, "grader", "launch", "bin.js"),
        "grade",
        "jman",
        submission,
        "--json",
      ];
      const result = JSON.parse(
        execFileSync(process.execPath, call, { cwd: kit, encoding: "utf8" }),
      );
      return { ...result.checks.find(({ id }) => id === "jman.bystander"), score: result.score };
    };
    expect(grade("solution/jman")).toMatchObject({ status: "passed", points: 2, score: 102 });

    const jman = path.join(kit, "solution", "jman", "src", "JMan.ts");
    const greedy = "gui.pieceAt(0, 0)?.setColor(Color.Yellow);\n$&";
    fs.writeFileSync(
      jman,
      fs
        .readFileSync(jman, "utf8")
        .replace("const occupant", `if (this.getX() === 1 && this.getY() === 0) ${greedy}`),
    );
    expect(grade("solution/jman")).toMatchObject({
      points: 0,
      message: expect.stringContaining("Which square"),
    });
  } finally {
    fs.rmSync(kit, { recursive: true });
  }
});
