// A term at the desk, with invented students and staff.
import { spawn, type ChildProcess } from "node:child_process";
import { once } from "node:events";
import fs from "node:fs";
import { arcadeServer, BIN } from "../support/command";
import { EDGE, FUEL, robotsTerm, SETTINGS } from "./robots-term";
import { describeInBrowser, openPage } from "../browser/chromium";
import { focusOf, follow, look, score, send } from "../browser/deskPage";
import { stop } from "../browser/servers";

const { at, read, write, handIn, gradeClass } = robotsTerm();

const VAGUE = [/Takes the robot's turn[^]*?explodes\./, "Hums <img src=x> to a quiet tune."];

const openDesk = (folder, by) => arcadeServer("review", at(folder), "--by", by);

const desks: ChildProcess[] = [];
afterAll(() => Promise.all(desks.map(stop)));
/** A desk in a process of its own, which can be sent a signal. */
async function spawnDesk(folder, by) {
  const child = spawn(
    process.execPath,
    [BIN, "review", folder, "--by", by, "--port", "0", "--no-open"],
    { cwd: at(), stdio: ["ignore", "pipe", "inherit"] },
  );
  desks.push(child);
  const [line] = await once(child.stdout, "data");
  return { child, url: /http:\S+/.exec(`${line}`)![0] };
}

const upload = () =>
  Object.fromEntries(
    [...read("graded/upload/upload-to-cms.csv").matchAll(/^([a-z]+),([\d.]+),/gm)].map(
      ([, id, grade]) => [id, +grade],
    ),
  );

describeInBrowser("the desk", () => {
  beforeAll(async () => {
    handIn("first", {
      ada: {},
      bo: { "Robot.ts": [FUEL, VAGUE] },
      cy: { "Robot.ts": [VAGUE] },
      di: { "Player.ts": [EDGE] },
    });
    write("book.csv", "NetID,Grade\nada,\nbo,\ncy,\ndi,\ned,\n");
    write("roster.csv", "student,grader\nada,tess\nbo,tess\ncy,omar\ndi,omar\ned,omar\n");
    write("rubric.yaml", 'manual:\n  quality: { title: "Readable code", points: 10 }\n');
    await gradeClass("first", ...SETTINGS);
    fs.cpSync(at("graded"), at("copy"), { recursive: true });
  });

  test("one TA marks by keyboard, and nothing is lost when the server is killed", async () => {
    expect(upload()).toEqual({});
    const { child, url } = await spawnDesk("graded", "tess");
    const page = await openPage(`${url}?grader=tess`);
    await follow(page, "s");
    await look(page, "suspect-specs");
    expect(await page.textContent(".wording")).toMatch(/Hums[^]*2 students[^]*Fails "/);
    expect(await send(page, "j", "r")).toBe("Rejected for 2 students.");

    await page.goto(`${url}student?id=ada&grader=tess`);
    expect(await send(page, "m", "11", "Enter")).toBe(
      "Not saved: manual.quality is worth at most 10, not 11. (ada)",
    );
    expect((await focusOf(page)).id).toBe("points-manual.quality");
    await page.keyboard.press("Escape");
    await send(page, "m", "9", "Enter");
    await page.locator(".line:visible").first().focus();
    await send(page, "c", "=Name this better", "Tab", "-1", "Enter");
    expect(await score(page)).toBe(108);
    await send(page, "u");
    expect(await score(page)).toBe(109);

    await follow(page, "n");
    await page.click(".line:has-text('fuel >= 0')");
    await send(page, "Off by one.", "Enter");
    await send(page, "m", "7", "Enter");
    child.kill("SIGKILL");
    await once(child, "exit");
    expect(read("graded/upload/steps.txt")).toMatch(/^Do not upload/);
    expect(await send(page, "m", "8", "Enter")).toMatch(/^Not saved: the desk is not running/);
    expect(read("graded/marks/tess.csv")).toMatch(/^bo,,7,,manual.quality,/m);
  });

  test("another marks a copy in two tabs, while Excel changes the sheet", async () => {
    const { child, url } = await spawnDesk("copy", "omar");
    const page = await openPage(`${url}student?id=cy`);
    const other = await page.context().browser()!.newPage();
    await other.goto(`${url}student?id=di`);
    await Promise.all([send(page, "m", "8", "Enter"), send(other, "m", "6", "Enter")]);
    const inExcel = read("copy/marks/omar.csv")
      .replace(/^\uFEFF/, "")
      .replaceAll(",", ";");

    await other.click("summary:has-text('edge')");
    await other.focus("[id='points-player.edge']");
    await send(other, "6", "Tab", "Regrade granted.", "Enter");
    write("copy/marks/omar.csv", `${inExcel}ed;;50;Sent by email\r\nada;;5;;manual.quality\r\n`);
    await other.reload();
    expect(await other.textContent(".warning")).toContain("di: Regrade granted.");
    await other.getByText("Save them again").focus();
    await send(other, "Enter");
    expect(await score(other)).toBe(106);
    await other.close();
    // As when its terminal is closed.
    child.kill("SIGHUP");
    await once(child, "exit");
    expect(read("copy/marks/omar-2.csv")).toContain("Regrade granted");
    expect(read("copy/upload/upload-to-cms.csv")).toMatch(/^di,106,/m);
  });

  test("merged marks that differ are flagged, and a round that is graded meanwhile is followed", async () => {
    const { pressCtrlC, url } = await openDesk("graded", "tess");
    fs.cpSync(at("copy/marks"), at("graded/marks"), { recursive: true });
    const page = await openPage(url);
    expect(await page.textContent("#Marks-that-differ")).toContain(
      "manual.quality: omar=5, tess=9",
    );
    await page.goto(`${url}student?id=ada`);
    await send(page, "m", "9", "Enter");

    handIn("second", { bo: { "Player.ts": [EDGE] }, cy: {}, di: { "Player.ts": [EDGE] } });
    await gradeClass("second", ...SETTINGS, "--round", "2");
    expect(upload()).toEqual({ ada: 109, di: 106, ed: 50 });
    expect(read("graded/feedback/di.html")).not.toContain("Fix this first");
    expect(read("graded/rounds/1/feedback/bo.html")).toMatch(
      /Off by one\.[^]*<mark>[^<]*fuel &#62;= 0/,
    );
    await page.goto(`${url}student?id=bo`);
    expect(await page.textContent(".progress")).toMatch(
      /was to fix[^]*fuel[^]*is fixed[^]*fuel[^]*newly broken[^]*edge/,
    );
    expect(await page.locator(".line.added").first().textContent()).toContain("<= this.width");
    await look(page, "round");
    await page.getByRole("link", { name: /^Round 1: \d/ }).click();
    await page.getByText("fuel >= 0").first().waitFor();
    expect(await page.locator(".progress").count()).toBe(0);
    expect(await page.getByText("Play", { exact: true }).getAttribute("href")).toContain("round=1");
    await page.getByRole("link", { name: /^Round 2: \d+ \(counts\)/ }).click();
    await page.locator(".progress").waitFor();
    await page.locator("li:has-text('Readable code') button:has-text('Use again')").focus();
    await send(page, "Enter");
    await page.goto(`${url}student?id=cy`);
    await send(page, "m", "10", "Enter");
    await pressCtrlC();
    expect(upload()).toEqual({ ada: 109, bo: 101, cy: 110, di: 106, ed: 50 });
  });
});
