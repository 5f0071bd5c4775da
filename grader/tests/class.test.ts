import { spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
import fs from "node:fs";
import path from "node:path";
import { parse } from "csv-parse/sync";
import { fileNamesOf } from "../course/file-names";
import { Pool } from "../cli/pool";
import { kitSources } from "../files/kit";
import { edited } from "./support/cases";
import { arcadeIn, arcadeServer, BIN } from "./support/command";
import { scratchFolder } from "./support/scratch";
import { unzip } from "./support/unzip";

const { at, read, write } = scratchFolder();
const run = (...args) => arcadeIn(at(), ...args);
const cacheOf = (out) =>
  fs
    .readdirSync(at(out, ".cache"))
    .filter((name) => name.endsWith(".json"))
    .map((name) => ({
      name: `${out}/.cache/${name}`,
      writtenAt: fs.statSync(at(out, ".cache", name)).mtimeMs,
    }));
const rowsOf = (name) => parse<Record<string, string>>(read(name), { columns: true, bom: true });
const filesIn = (folder) =>
  Object.fromEntries(fs.readdirSync(at(folder)).map((name) => [name, read(`${folder}/${name}`)]));

describe("a folder of folders", () => {
  const CLASS = {
    ada: edited("robots"),
    "=cmd()": edited("robots", { "Robot.ts": [["fuel > 0", "fuel >= 0"]] }),
    loop: edited("robots", {
      "Robot.ts": [["if (this.exploded)", "while (!this.exploded) {}\n$&"]],
    }),
    statics: edited("robots", {
      "Player.ts": [[/^/, "Object.assign(globalThis, { left: 1 });\n"]],
    }),
    zed: edited("robots", {
      "Player.ts": [[/^/, 'if ("left" in globalThis) throw new Error("leak");\n']],
    }),
  };
  const grade = (out, ...more) => run("grade-class", "robots", "class", "--out", out, ...more);

  beforeAll(async () => {
    for (const [student, { files }] of Object.entries(CLASS)) {
      for (const [file, text] of Object.entries(files)) write(`class/${student}/${file}`, text);
    }
    expect((await grade("one", "--workers", "1")).status).toBe(0);
  });

  test("a student's result is the same alone, and nothing leaks from the one before", async () => {
    for (const student of ["loop", "zed"]) {
      expect((await run("grade", "robots", `class/${student}`, "--json")).stdout).toBe(
        read(`one/results/${student}.json`),
      );
    }
    expect(read("one/results/zed.json")).not.toContain("throws while it loads");
  });

  test("a killed run resumes, and more workers give the same results", async () => {
    const args = [BIN, "grade-class", "robots", "class", "--out", "three", "--workers"];
    const child = spawn(process.execPath, [...args, "1"], { cwd: at() });
    await once(child.stderr, "data");
    child.kill("SIGKILL");
    await once(child, "close");
    const finished = cacheOf("three");
    expect([1, 2, 3, 4]).toContain(finished.length);
    const { stderr } = spawnSync(process.execPath, [...args, "2"], { cwd: at(), encoding: "utf8" });
    expect(stderr).toContain(`5 of 5 (${finished.length} from the cache)`);
    // A submission that was graded again would have a newer cache file.
    expect(cacheOf("three")).toEqual(expect.arrayContaining(finished));
    expect(filesIn("three/results")).toEqual(filesIn("one/results"));
    expect(read("three/index.html")).toBe(read("one/index.html"));
  });

  test("a name is never a formula", () => {
    expect(rowsOf("one/grades.csv").map(({ student }) => student)).toContain("'=cmd()");
  });

  test("new weights and adjustments rerun no code, and the instructor's changes are kept", async () => {
    write("rubric.yaml", "weights: { rules: 10, docs: 5, design: 5 }\n");
    write("adjustments.csv", "student,points,comment\nada,-2,Handed in by email\n");
    write("one/grades.csv", "my own notes");
    write("one/results/mine.txt", "also mine");
    fs.rmSync(at("class/statics"), { recursive: true });
    const { stderr, stdout } = await grade(
      "one",
      "--rubric",
      "rubric.yaml",
      "--adjustments",
      "adjustments.csv",
    );
    expect(stderr).toContain("4 of 4 (4 from the cache)");
    expect(rowsOf("one/grades.csv").find(({ student }) => student === "ada")).toMatchObject({
      score: "18",
      max_score: "20",
    });
    expect(read("one/feedback/ada.html")).toContain("Handed in by email");
    expect(Object.values(filesIn("one/kept"))).toEqual(["my own notes"]);
    expect(stdout).toContain("moved aside");
    expect(Object.keys(filesIn("one/results")).sort()).toEqual([
      "=cmd().json",
      "ada.json",
      "loop.json",
      "mine.txt",
      "zed.json",
    ]);
  });

  test("several sheets apply, and one that is left out next time is named", async () => {
    write("more.csv", "student,points,comment\nada,-3,Late\n");
    await grade("one", "--adjustments", "adjustments.csv", "--adjustments", "more.csv");
    expect(JSON.parse(read("one/results/ada.json")).score).toBe(95);
    expect((await grade("one", "--adjustments", "adjustments.csv")).stdout).toContain(
      "The last run used more.csv",
    );
  });

  test("a damaged cache file is made again", async () => {
    const before = read("one/results/loop.json");
    cacheOf("one").forEach(({ name }, index) =>
      write(name, index % 2 ? "{}" : read(name).replace("robot.x", "robot.q")),
    );
    expect((await grade("one")).stderr).toContain("4 of 4\n");
    expect(read("one/results/loop.json")).toBe(before);
  });

  test("a closed pipe does not end the run", async () => {
    fs.rmSync(at("one/grades.csv"));
    const child = spawn(process.execPath, [BIN, "grade-class", "robots", "class", "--out", "one"], {
      cwd: at(),
    });
    for (const stream of [child.stdout, child.stderr]) stream.destroy();
    expect(await once(child, "exit")).toEqual([0, null]);
    expect(rowsOf("one/grades.csv")).toHaveLength(4);
  });

  test("without course/, the desk counts each mark once, and a damaged course.json is named", async () => {
    fs.cpSync(at("one"), at("lost"), { recursive: true });
    write(
      "lost/marks/tess.csv",
      "student,points,check,comment\nada,-5,,Late\nada,-1,robot.fuel,Luck\n",
    );
    await grade("lost");
    write("lost/course/course.json", '{"formatVersion":1}');
    expect((await run("review", "lost")).stderr).toMatch(
      /^error: .*course.json is missing or damaged/,
    );
    fs.rmSync(at("lost/course"), { recursive: true });
    await (await arcadeServer("review", at("lost"))).pressCtrlC();
    expect(JSON.parse(read("lost/results/ada.json"))).toMatchObject({
      score: 94,
      automaticScore: 100,
    });
  });

  test("a folder with marks is not given to another assignment", async () => {
    write("one/marks/tess.csv", "student,score,comment\nada,12,Why\n");
    const { status, stderr } = await run("grade-class", "jman", "class", "--out", "one");
    fs.rmSync(at("one/marks"), { recursive: true });
    expect([status, stderr]).toEqual([2, expect.stringContaining("holds a class of Robot Chase")]);
  });

  test.each([
    [["more.csv/out"], /Cannot write to more.csv/],
    [["new", "--round", "2"], /has no round 1/],
    [["class/out"], /outside the download/],
    [["one", "--adjustments", "one/grades.csv"], /where results are written/],
    [["new", "--workers", "0"], /whole number from 1/],
  ])("%j is refused before anything is graded", async (args, cause) => {
    const { status, stderr } = await grade(args[0], ...args.slice(1));
    expect(status).toBe(2);
    expect(stderr).toMatch(cause);
  });
});

test("a folder and adjustments of the first release open as round 1", async () => {
  await unzip(path.join(__dirname, "support", "first-release.zip"), at("old"));
  const { files } = edited("robots");
  for (const [n, file] of ["Player.ts", "Robot.ts"].entries())
    write(`old/again/inventedbo_102_99${n}_${file}`, files[file]);
  const page = read("old/out/feedback/103.html");
  // As macOS and an instructor leave it.
  write("old/out/results/._101.json", "\0\x05");
  const { status, stdout } = await run(
    "grade-class",
    "robots",
    "old/again",
    "--out",
    "old/out",
    "--round",
    "2",
    "--adjustments",
    "old/adjustments.csv",
  );
  expect([status, stdout.includes("moved aside")]).toEqual([0, false]);
  // Staff had set bo's score by hand, so they are asked before the new work replaces it.
  expect(stdout).toMatch(/Scores set on other code: 1\n.*102.*gave 34/);
  expect(read("old/out/upload/upload-to-canvas.csv").match(/\w+,S1,.*/g)).toEqual([
    "ada,S1,98",
    "cy,S1,96",
  ]);
  expect(read("old/out/grades.csv")).toMatch(/^102,.*,graded,34,100,.*,provisional,100,/m);
  expect(read("old/out/feedback/103.html")).toBe(page);
  expect(read("old/out/grades.csv")).toContain(`104,"Invented, Di",,no-submission`);
  expect(JSON.parse(read("old/out/rounds/1/results/102.json")).score).toBe(34);
});

test("a worker that is killed costs no one their grade, and a worker follows each job's variant", async () => {
  const pool = new Pool(1);
  const submission = {
    sources: kitSources("solution", "robots"),
    renamedFrom: new Map(),
    notes: [],
  };
  const gradings = [
    undefined,
    { chase: "x-first", fuel: "per-turn", edges: "stop" },
    undefined,
  ].map((variant) => pool.grade({ assignment: "robots", variant, submission }));
  const [worker] = pool["workers"];
  worker.kill("SIGKILL");
  const passes = (await Promise.all(gradings)).map((grading) =>
    grading.status === "graded" ? grading.checks.every(({ share }) => share === 1) : grading.cause,
  );
  pool.close();
  expect({ passes, started: pool["workers"].size }).toEqual({
    passes: [true, false, true],
    started: 2,
  });
});

test("file names are safe and distinct on every system", () => {
  const names = [
    ...fileNamesOf(["ada", "Bo", "bo", "../x", "con", "a:b", "a?b", "é".repeat(200)]).values(),
  ];
  expect(names[0]).toBe("ada");
  expect(new Set(names.map((name) => name.toLowerCase())).size).toBe(8);
  expect(names.filter((name) => /[/:?]|^\.|^con$|.{80}/.test(name))).toEqual([]);
});
