// Follows "Add a kind of piece" in docs/extending.md to the letter, on a copy of the kit.
import { spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
import fs from "node:fs";
import { kitPath } from "../../files/kit";
import { describeInBrowser } from "../browser/chromium";
import { click, openGame, openLink, pieces, stat, token, verdictOf } from "../browser/gamePage";
import { stop } from "../browser/servers";
import { unzip } from "../support/unzip";
import { copyOfKit } from "./kit-copy";

const { at, read, write, run, change, bin } = copyOfKit();
const [RECIPE] = /## Add a kind of piece[^]*?^## /m.exec(
  fs.readFileSync(kitPath("docs", "extending.md"), "utf8"),
)!;
const touched = new Set();
const grade = (...args) => JSON.parse(run("grade", "jman", ...args, "--json").stdout);
const lostBy = ({ checks }) => checks.filter((one) => one.status !== "passed").map(({ id }) => id);

/** One side of a diff. It starts with a line end, so that only whole lines match. */
const without = (sign, diff) =>
  diff
    .split("\n")
    .slice(0, -1)
    .flatMap((line) => (line[0] === sign ? [] : `\n${line.slice(1)}`))
    .join("");

/** The solution with one edit, in a folder of its own. */
function faulty(file, from, to) {
  fs.cpSync(at("solution/jman/src"), at("faulty"), { recursive: true });
  change(`faulty/${file}`, from, to);
  return grade("faulty");
}

beforeAll(() => {
  for (const step of RECIPE.split(/^\*\*\d\. /m).slice(1)) {
    const files = step.split("```")[0].match(/(?<=`)\w+\/\S+(?=`)/g)!;
    for (const [, language, text] of step.matchAll(/^```(\w+)\n([^]*?)^```/gm)) {
      for (const file of files) {
        touched.add(file);
        if (language === "diff") change(file, without("+", text), without("-", text));
        else write(file, text);
      }
    }
  }
});

test("it touches nine files, which compile", () => {
  expect(touched.size).toBe(9);
  const typecheck = spawnSync(process.execPath, [at("grader/dev/typecheck.js")], {
    cwd: at(),
    encoding: "utf8",
  });
  expect(typecheck).toMatchObject({ status: 0, stdout: "" });
});

test("its rule, its spec and its design are graded", () => {
  expect(grade("solution/jman")).toMatchObject({ score: 106, maxScore: 106, notes: [] });
  const erasing = faulty("Teleporter.ts", "gui.isEmpty(", "gui.isOnBoard(");
  expect(lostBy(erasing)).toContain("teleporter.act");
  expect(erasing.checks.find(({ id }) => id === "teleporter.act").message).toMatch(
    /the teleporter acts[^]*T = teleporter/,
  );
  expect(lostBy(faulty("Teleporter.ts", /Jumps to.*/, "Takes its turn."))).toEqual(["docs.act"]);
  expect(lostBy(faulty("Teleporter.ts", "Piece.TELEPORTER", "4"))).toEqual(["design.constants"]);
  const spares = "if (piece.getType() === Piece.TELEPORTER) return false;\n    $&";
  expect(lostBy(faulty("JMan.ts", "const mine", spares))).toEqual(["jman.capture"]);
  expect(lostBy(faulty("JManGUI.ts", /.*new Teleporter.*\n/, ""))).toContain("putNew.teleporter");
});

test("it is released under a variant", async () => {
  write("far.yaml", "variant: { captures: backward, walkerSteps: diagonal, edges: wrap }");
  const { stdout, stderr } = run("release", "jman", "--rubric", "far.yaml", "--out", "out");
  expect([stderr, stdout]).toEqual(["", expect.stringContaining("Enter 106")]);
  await unzip(at("out/jman-starter.zip"), at("student"));
  expect(read("student/jman/HANDOUT.md")).toMatch(
    /### Edges[^]*### Teleporters[^]*Rules: teleporter/,
  );
  expect(grade("out/jman-solution", "--rubric", "far.yaml").score).toBe(106);
});

describeInBrowser("its page", () => {
  test("draws it, plays it and replays its failure", async () => {
    const { checks } = faulty("Teleporter.ts", "- 1 - this", "- 2 - this");
    const server = spawn(process.execPath, [
      bin,
      "play",
      "jman",
      at("faulty"),
      "--no-open",
      "--port",
      "0",
    ]);
    try {
      const [line] = await Promise.race([once(server.stdout, "data"), once(server, "exit")]);
      const [url] = /http:\S+?\/(?=jman)/.exec(String(line))!;
      const page = await openGame(`${url}jman/?seed=1`);
      const teleporters = async () => (await pieces(page)).filter((one) => /teleporter/.test(one));
      const before = await teleporters();
      expect([before.length, await stat(page, "Pieces left")]).toEqual([3, "23"]);
      expect(await token(page, "teleporter").locator('[d^="M0-38"]').count()).toBe(3);
      await click(page, "Up");
      expect(await teleporters()).not.toEqual(before);

      const replay = await openLink(url, checks.find(({ id }) => id === "teleporter.act").replay);
      await click(replay, "Next step");
      expect(await verdictOf(replay)).toMatch(/still there/);
    } finally {
      await stop(server);
    }
  });
});
