// `grade-class --archive`, and a lead's page as one file. Every person is invented.
import fs from "node:fs";
import path from "node:path";
import { pathToFileURL } from "node:url";
import { styles } from "../assignments/robots/audit/styles";
import { sourcesOf } from "../dev/audit/cases";
import { describeInBrowser, openPage } from "./browser/chromium";
import { arcadeIn, arcadeServer } from "./support/command";
import { scratchFolder } from "./support/scratch";
import { unzip } from "./support/unzip";

const { at, read, write } = scratchFolder();
const grade = (download, out, ...more) =>
  arcadeIn(at(), "grade-class", "robots", download, "--out", out, ...more);
const archives = (...paths) => paths.flatMap((one) => ["--archive", one]);
const leadsIn = (out) =>
  JSON.parse(read(`${out}/course/course.json`)).leads.map(({ a, b }) => [a, b]);
const filesIn = (folder) =>
  fs
    .readdirSync(at(folder), { recursive: true, encoding: "utf8" })
    .filter((name) => fs.statSync(at(folder, name)).isFile())
    .map((name) => [name, read(`${folder}/${name}`)]);

function handIn(prefix, style) {
  for (const [file, text] of sourcesOf("robots", styles[style])) write(prefix + file, text);
}

beforeAll(async () => {
  handIn("old1/ada/", 0);
  write("old1/kiri/Robot.java", "class Robot {}");
  handIn("old2/ada/", 1);
  await grade("old1", "old");
  await grade("old2", "old", "--round", "2");
  fs.rmSync(at("old/.cache"), { recursive: true });
  for (const [style, id] of ["bo", "ada", "third"].entries())
    handIn(`now/A1_${id}_attempt_2026-10-05-23-41-0${style}_`, style);
  for (const [release, folder] of Object.entries({ first: "first", second: "jman" }))
    await unzip(path.join(__dirname, "support", `${release}-release.zip`), at(folder));
  write(
    "jman/out/course/course.json",
    read("jman/out/course/course.json").replace("robots", "jman"),
  );
});

test("every round of an earlier --out folder is compared, and it is only read", async () => {
  const before = filesIn("old");
  const { status, stdout } = await grade("now", "a", ...archives("old", "./old"));
  expect(status).toBe(0);
  expect(stdout).toContain("3 of 3 submissions graded");
  expect(stdout).toContain("Warnings: 1\n  Skipped 1 of the 3 hand-ins in the archive old ");
  const b = { archive: "old", who: "ada" };
  expect(leadsIn("a")).toEqual([
    ["ada", b],
    ["bo", b],
  ]);
  expect(read("a/index.html")).toContain("ada in the archive old");
  expect(read("a/similarity/1.html")).toContain("Round 2");
  expect(read("a/similarity/2.html")).not.toContain("Round 2");
  expect(JSON.stringify([...filesIn("a/feedback"), ...filesIn("a/results")])).not.toMatch(
    /archive/,
  );
  expect(filesIn("old")).toEqual(before);
});

test("archives stay in force in later rounds, and round 1 warns of those left out", async () => {
  handIn("lone/", 2);
  await grade("now", "b", ...archives("old1", "lone"));
  const fromOld = ["bo", { archive: "old1", who: "ada" }];
  expect(leadsIn("b")).toEqual([fromOld, ["third", { archive: "lone" }]]);

  fs.rmSync(at("lone"), { recursive: true });
  const later = await arcadeIn(
    at("now"),
    ..."grade-class robots . --out ../b --round 2".split(" "),
  );
  expect(later.status).toBe(0);
  expect(later.stdout).toMatch(/The archive lone was not compared this time\. .* is gone/);
  expect(leadsIn("b")).toEqual([fromOld]);

  const { stdout } = await grade("now", "b");
  expect(stdout).toContain(
    "used old1, and this one does not. To keep it, run again with --archive",
  );
  expect(leadsIn("b")).toEqual([]);
});

test.each([
  ["nowhere", "refused", "There is no file or folder nowhere"],
  ["old", "old", "the --out folder of this run"],
  ["old", "old/refused", "the --out folder of this run"],
  ["now", "refused", "the download of this run"],
  ["old1/kiri", "refused", "neither a class nor one solution"],
  ["first/out", "refused", "a version that kept no code"],
  ["jman/out", "refused", "a class of jman, not of robots"],
  ["jman", "refused", "holds the --out folder out"],
])("--archive %s with --out %s is refused before grading", async (from, out, why) => {
  const { status, stderr } = await grade("now", out, "--archive", from);
  expect([status, stderr]).toEqual([2, expect.stringMatching(why)]);
  expect(["refused", "old/refused"].filter((name) => fs.existsSync(at(name)))).toEqual([]);
});

describeInBrowser("a lead's page", () => {
  test("is saved from the desk as one file, which stands alone and prints every match", async () => {
    await grade("now", "c", "--archive", "old");
    const page = await openPage((await arcadeServer("review", at("c"))).url);
    await page.click("#leads a");
    const [download] = await Promise.all([
      page.waitForEvent("download"),
      page.click("text=Save as one file"),
    ]);
    expect(download.suggestedFilename()).toBe("similarity-lead-1.html");
    await download.saveAs(at("hearing.html"));
    expect(read("hearing.html")).toBe(read("c/similarity/1.html"));
    expect(read("hearing.html")).not.toMatch(/\b(bo|third)\b/);

    await openPage(pathToFileURL(at("hearing.html")).href);
    expect(await page.locator("[href], [src]").count()).toBe(0);
    expect(await page.textContent("h1")).toContain("Robot");
    expect((await page.locator(".work").allInnerTexts()).map((text) => text.split("\n"))).toEqual([
      ["ada", "Round 1", "Handed in 2026-10-05 23:41:01"],
      ["ada in the archive old", "Round 2"],
    ]);
    await page.emulateMedia({ media: "print" });
    expect(await page.isVisible("#saving")).toBe(false);
    const marks = await page.locator("pre mark").count();
    expect(marks).toBeGreaterThan(20);
    expect(await page.locator("pre mark:visible").count()).toBe(marks);
  });
});
