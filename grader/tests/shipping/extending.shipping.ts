// Follows docs/extending.md to the letter, on a copy of the kit.
import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import fs from "node:fs";
import path from "node:path";
import { kitPath } from "../../files/kit";
import { describeInBrowser, openPage } from "../browser/chromium";
import { click, openGame, pieces } from "../browser/gamePage";
import { stop } from "../browser/servers";
import { gameIn, handIn, hostFolder, paste, verdict } from "../browser/workspacePage";
import { marks, npm } from "../starter/student-folder";
import { unzip } from "../support/unzip";
import { copyOfKit } from "./kit-copy";

const [ON_CHECKS, ON_ASSIGNMENTS] = fs
  .readFileSync(kitPath("docs", "extending.md"), "utf8")
  .split("## Add an assignment");

const { at, read, bin: BIN, change } = copyOfKit();
const kit = at();
const arcade = (...args) =>
  execFileSync(process.execPath, [BIN, ...args], { cwd: kit, encoding: "utf8", stdio: "pipe" });
const grade = (name, submission) => JSON.parse(arcade("grade", name, submission, "--json"));

function add(name, text) {
  fs.mkdirSync(path.dirname(at(name)), { recursive: true });
  fs.writeFileSync(at(name), text, { flag: "wx" });
}

/** Puts some text in front of a place in a file. */
function append(file, place, text) {
  fs.writeFileSync(
    at(file),
    read(file).replace(place, (found) => `${text} ${found}`),
  );
}

beforeAll(() => {
  const files = [...ON_ASSIGNMENTS.matchAll(/^`(\S+\/snail\/\S+)`[^]*?^```\w+\n([^]*?)^```/gm)];
  for (const [, name, text] of files) add(name, text);
  for (const name of ["index.html", "tsconfig.json", "steps/tsconfig.json"]) {
    add(`starter/snail/${name}`, read(`starter/robots/${name}`).replace("Robot Chase", "Snail"));
  }
});

describe("the new assignment", () => {
  test("is graded", () => {
    expect(grade("snail", "solution/snail")).toMatchObject({ score: 10, maxScore: 10 });
    const { score, checks } = grade("snail", "starter/snail");
    expect([score, checks[0].message]).toEqual([0, expect.stringContaining("each crawl add 1")]);
  });

  test("is released alone, and a student's way through it ends with full marks", async () => {
    arcade("release", "snail", "--out", "release");
    await unzip(at("release/snail-starter.zip"), at("student"));
    expect(fs.readdirSync(at("student")).filter((name) => name[0] !== ".")).toEqual([
      "README.md",
      "eslint.config.ts",
      "kit",
      "package-lock.json",
      "package.json",
      "snail",
      "tsconfig.json",
    ]);
    expect(read("student/snail/HANDOUT.md")).toContain("**10**");
    fs.symlinkSync(kitPath("node_modules"), at("student/node_modules"), "junction");
    expect(marks((await npm(at("student"), "test")).output)).toBe(">");
    fs.cpSync(at("solution/snail"), at("student/snail"), { recursive: true });
    expect((await npm(at("student"), "run submit")).output).toContain("No warnings");
    expect(grade("snail", "student/snail.zip").score).toBe(10);
  });
});

test("a handout with no section for the checks of design is released with a warning", () => {
  change("starter/snail/HANDOUT.md", "## Design\n", "");
  expect(arcade("release", "snail", "--out", "release")).toMatch(
    /Warning: [^]*no heading "Design"/,
  );
});

describe("a second release", () => {
  test("has an update without the students' files, and the given code of both is accepted", async () => {
    change("starter/robots/src/RobotApp.ts", "7, 12, 8, this.player)", "7, 12, 9, this.player)");
    arcade("release", "robots", "--out", "release");
    await unzip(at("release/robots-update.zip"), at("update"));
    expect(fs.readdirSync(at("update/robots/src"))).toEqual(["RobotApp.ts"]);
    fs.cpSync(kitPath("solution", "robots"), at("early"), { recursive: true });
    fs.copyFileSync(
      kitPath("starter", "robots", "src", "RobotApp.ts"),
      at("early/src/RobotApp.ts"),
    );
    expect(grade("robots", "early").score).toBe(100);
  });

  test("is refused if the solution loses points", () => {
    change("solution/robots/src/Player.ts", "this.hits++", "this.hits += 2");
    expect(() => arcade("release", "robots", "--out", "refused")).toThrow(
      /does not get full marks in player.hit/,
    );
  });
});

test("the new value of a setting is released and graded", () => {
  const [, file, line] = /to the list in `(grader\S+\.ts)`:\s+```ts\s+(.*)/.exec(ON_CHECKS)!;
  fs.writeFileSync(at(file), read(file).replace(/^const ODDS.*/m, line));
  add("new.yaml", "variant: { walkerOdds: 3/4 }");
  expect(arcade("release", "jman", "--rubric", "new.yaml", "--out", "release")).toContain(
    "three times in four",
  );
  expect(read("release/jman-solution/Walker.ts")).toContain("Piece.rand(1, 4) > 3");
});

describeInBrowser("the new assignment's page", () => {
  test("is played", async () => {
    const server = spawn(process.execPath, [BIN, "play", "snail", "--no-open", "--port", "0"]);
    try {
      const [line] = await Promise.race([once(server.stdout, "data"), once(server, "exit")]);
      const page = await openGame(/http:\S+/.exec(String(line))![0]);
      await click(page, "Crawl", "Crawl");
      expect(await pieces(page)).toEqual(["Snail at (2, 0)"]);
    } finally {
      await stop(server);
    }
  });

  test("has a workspace, in which it is solved", async () => {
    const page = await openPage(`${await hostFolder(at("release"))}snail-site/workspace/`);
    expect(await verdict(page)).toBe("Step 1: Snail: 0 of 1 pass. Problems: 0.");
    await paste(page, "Snail.ts", read("solution/snail/src/Snail.ts"));
    expect(await verdict(page)).toBe("All steps pass. Problems: 0.");
    await gameIn(page).getByRole("button", { name: "Crawl" }).click();
    await gameIn(page).getByText("The snail is in column 1.").waitFor();
    expect(grade("snail", (await handIn(page)).zip).score).toBe(10);
  });
});

test("the new check passes the solution, and charges a fault", () => {
  const [, file, code, rubric, entry] =
    /in `(grader\S+\.ts)`:\s+```ts([^]*?)```[^]*?in `(\S+\.yaml)`:\s+```yaml([^]*?)```/.exec(
      ON_CHECKS,
    )!;
  fs.writeFileSync(at(file), read(file).replace(/\}\);\n$/, `${code}});`));
  fs.appendFileSync(at(rubric), `  ${entry.trim()}\n`);
  const bystander = () => {
    const { checks, score } = grade("jman", "solution/jman");
    return { ...checks.find(({ id }) => id === "jman.bystander"), score };
  };
  expect(bystander()).toMatchObject({ status: "passed", points: 2, score: 102 });

  const jman = "solution/jman/src/JMan.ts";
  const greedy =
    "if (this.getX() === 1 && this.getY() === 0) gui.pieceAt(0, 0)?.setColor(Color.Yellow);\n$&";
  fs.writeFileSync(at(jman), read(jman).replace("const occupant", greedy));
  expect(bystander()).toMatchObject({
    points: 0,
    message: expect.stringContaining("Which square"),
  });
});

test("a check of the model is added as the page shows", () => {
  const [, code, row] = /## Hold a table[^]*?```ts([^]*?)```[^]*?```ts([^]*?)```/.exec(ON_CHECKS)!;
  const folder = "grader/assignments/jman";
  append(`${folder}/checks/jman.test.ts`, /\}\);\s*$/, code);
  append(`${folder}/mistakes/jman.ts`, /\};\n$/, row);
  fs.appendFileSync(at(`${folder}/rubric.yaml`), "  jman.narrow: 1\n");
  const narrow = () => grade("jman", "solution/jman").checks.find(({ id }) => id === "jman.narrow");
  expect(narrow().status).toBe("passed");
  append(
    "solution/jman/src/JMan.ts",
    /const occupant/,
    "if (gui.getHeight() === 1 && gui.pieceAt(x, y)) return;",
  );
  expect(narrow()).toMatchObject({ status: "failed", message: expect.stringContaining("size") });
});

test("checks that spell out their own boards, odds, parts and hints work beside the model", () => {
  const folder = "grader/assignments/jman";
  add(
    `${folder}/checks/own.test.ts`,
    `import { byTheRules, check, playing, turnOf, unlessFailed } from "./support";
    describe("own", () => {
      check("own.odds", "Odds", { rule: "Walkers" }, (game) => {
        const turn = turnOf("W", "Jg Wr .");
        expect(game.plays(turn)).toShow(["Jg Wr .", "Jg . Wr"], { rule: "It stays or steps." });
        const moves = (after: string, before: string): string => (after === before ? "stays" : "moves");
        expect(game.odds(turn, byTheRules({ moves: 1 / 2 }), moves)).toFitTheOdds("Yours");
      });
      test("own.parts: Parts", playing({ rule: "Walkers" }, () => {}, unlessFailed(["own.odds"], () => expect(1).toBe(2))));
      check("own.needs", "Needs", { rule: "Walkers", needs: ["own.odds"] }, () => expect(1).toBe(2));
    });`,
  );
  append(`${folder}/assignment.ts`, /"game",/, '"own",');
  append(
    `${folder}/mistakes/jman.ts`,
    /\};\n$/,
    '"own.odds": [{ when: ({ odds }) => odds, hint: "Mine." }],',
  );
  fs.appendFileSync(at(`${folder}/rubric.yaml`), "  own.odds: 1\n  own.parts: 1\n  own.needs: 1\n");
  const own = grade("jman", "solution/jman").checks.filter(({ id }) => id.startsWith("own."));
  expect(own.map(({ status }) => status)).toEqual(["failed", "passed", "blocked"]);
  expect(own[0].message).toMatch(/Yours moves 8.3%[^]*Hint: Mine/);

  fs.writeFileSync(
    at(`${folder}/checks/own.test.ts`),
    read(`${folder}/checks/own.test.ts`).replace('needs: ["own.odds', 'needs: ["own.ods'),
  );
  expect(() => grade("jman", "solution/jman")).toThrow(
    /own.needs names "own.ods", which is no check/,
  );
});

test("a follows.ts of one's own recognizes other rules", () => {
  add(
    "grader/assignments/robots/follows.ts",
    "export default { fuel: (_: unknown, burnsEachTurn: boolean): boolean => burnsEachTurn };",
  );
  add("turns.yaml", "variant: { edges: wrap }");
  fs.cpSync(kitPath("solution", "robots"), at("hesitant"), { recursive: true });
  append(
    "hesitant/src/Robot.ts",
    /this.x === this.player/,
    "Math.random() < this.moveProbability &&",
  );
  const { notes } = JSON.parse(
    arcade("grade", "robots", "hesitant", "--json", "--rubric", "turns.yaml"),
  );
  expect(notes[0].text).toContain("one unit in each turn");
});
