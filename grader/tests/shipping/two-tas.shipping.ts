// Two TAs empty the queue of a class of 30, by keyboard alone and with slow saves. All are invented.
import fs from "node:fs";
import { setTimeout as sleep } from "node:timers/promises";
import { pathToFileURL } from "node:url";
import type { Page } from "playwright-core";
import { describeInBrowser, openPage } from "../browser/chromium";
import { focusOf, follow, keys, look, moveTo, score, send } from "../browser/deskPage";
import { arcadeServer } from "../support/command";
import { EDGE, FUEL, robotsTerm, SETTINGS } from "./robots-term";

const { at, read, write, handIn, gradeClass } = robotsTerm();
const IDS = Array.from({ length: 30 }, (_, n) => `s${n + 10}`);
const RUBRIC = `manual:
  quality:
    title: "Readable code"
    points: 10
    description: "Names, structure and comments inside methods."
    deductions:
      magic: { title: "A number with no name", points: 1 }
      long: { title: "A method that does too much", points: 2 }
  effort: { title: "Effort", points: 5 }
`;

async function openDesk(folder, by) {
  const desk = await arcadeServer("review", at(folder), "--by", by);
  const page = await (await openPage("about:blank")).context().browser()!.newPage();
  await page.route("**", async (route) => {
    if (route.request().method() === "POST") await sleep(200);
    await route.continue();
  });
  await page.goto(`${desk.url}?grader=${by}`);
  return { ...desk, page };
}

/** Marks a TA's students, and never waits for a save. Each third one loses nothing. */
async function markAll(page: Page, count: number) {
  await follow(page, "n");
  for (let n = 0; n < count; n++)
    await follow(
      page,
      ...[["0"], ["1"], ["1", "2"]][n % 3],
      "m",
      "Tab",
      "Tab",
      "Tab",
      "4",
      "Enter",
      "n",
    );
}

/** Ticks off what is open. No tick may move the page or the focus. */
async function tickAll(page: Page) {
  while (await page.locator(".task[data-open]").count()) {
    await keys(page, "t");
    const before = await focusOf(page);
    expect(await send(page, "x")).toBe("Saved.");
    expect(await focusOf(page)).toEqual({ ...before, isInSight: true });
  }
}

const gradesIn = (file) =>
  Object.fromEntries(
    [...read(`graded/upload/${file}`).matchAll(/^(s\d+),([\d.]+),/gm)].map(([, id, grade]) => [
      id,
      +grade,
    ]),
  );

describeInBrowser("two TAs", () => {
  test("empty the queue, through a conflict and a second round", async () => {
    // s39 hands in nothing. s11 has the fault with fuel, which costs 4, and s12 one at the edge.
    const faults = { s11: { "Robot.ts": [FUEL] }, s12: { "Player.ts": [EDGE] } };
    for (const id of IDS.slice(0, -1)) handIn("first", { [id]: faults[id] });
    write("book.csv", `NetID,Grade\n${IDS.join(",\n")},\n`);
    write(
      "roster.csv",
      `student,grader\n${IDS.map((id, n) => `${id},${n < 15 ? "tess" : "omar"}`).join("\n")}`,
    );
    write("rubric.yaml", RUBRIC);
    await gradeClass("first", ...SETTINGS);
    fs.cpSync(at("graded"), at("copy"), { recursive: true });
    const [tess, omar] = [await openDesk("graded", "tess"), await openDesk("copy", "omar")];
    const { page } = tess;
    await look(page, "queue");
    await Promise.all([markAll(page, 15), markAll(omar.page, 14)]);
    expect(await Promise.all([send(page), send(omar.page)])).toEqual(["Saved.", "Saved."]);

    // The page opens at the fault. A deduction and a comment go on its line, and nothing moves.
    await page.goto(`${tess.url}student?id=s11`);
    expect(await focusOf(page)).toMatchObject({ id: "found-robot.fuel-0", isInSight: true });
    await moveTo(page, /fuel >= 0/, "j");
    await keys(page, ..."jjjjjjkkkkkk");
    const onLine = await focusOf(page);
    await send(page, "2", "c", "Magic number", "Tab", "-1", "Enter", "j", "k");
    expect([await score(page), await focusOf(page)]).toEqual([96 + 7 + 4 - 1, onLine]);
    await send(page, "c", "Magic numbers are fine here", "Enter");
    expect(await score(page)).toBe(106);
    expect(await send(page, "u")).toMatch(
      /^Undone: s11, Robot.ts:\d+: Magic numbers are fine here$/,
    );
    await keys(page, "c", "Half a thought");
    await look(page, "student");
    await send(page, "Enter");

    // Omar also marks one of Tess's, under a name that he types and does not send, and sets a 0.
    await omar.page.goto(`${omar.url}student?id=s10`);
    await keys(omar.page, "Tab", "Tab", "Tab", "Omar K", "Escape");
    await send(omar.page, "m", "6", "Enter");
    expect(read("copy/marks/Omar K.csv")).toMatch(/^s10,,6,,manual.quality,,,Omar K,/m);
    await omar.page.goto(`${omar.url}student?id=s25`);
    await moveTo(omar.page, /Set the whole score/);
    await send(omar.page, "Enter", "Tab", "0", "Tab", "Copied", "Enter");
    await follow(omar.page, "q");
    await moveTo(omar.page, /s39/, "j");
    await send(omar.page, "x");
    await follow(omar.page, "Enter");
    await look(omar.page, "absent");
    await moveTo(omar.page, /Set the whole score/);
    await send(omar.page, "Tab", "50", "Tab", "Sent by email", "Enter");
    await omar.pressCtrlC();
    fs.cpSync(at("copy/marks"), at("graded/marks"), { recursive: true });

    await page.goto(tess.url);
    await keys(page, "x");
    expect(await page.textContent("#status")).toBe("");
    await look(page, "conflict");
    await follow(page, "t", "Enter");
    await look(page, "conflict-student");
    await moveTo(page, /Keep this/);
    await send(page, "Enter");
    expect([await score(page), (await focusOf(page)).isInSight]).toEqual([114, true]);
    await follow(page, "s");
    await look(page, "specs");
    await follow(page, "q");
    await tickAll(page);
    await expectUpload();
    const first = gradesIn("upload-to-cms.csv");
    const marked = (n) => 104 + [10, 9, 7][n % 3];
    const usual = Object.fromEntries(IDS.map((id, n) => [id, marked(n)]));
    expect(first).toEqual({ ...usual, s11: 106, s12: marked(2) - 6, s25: 0, s39: 50 });

    handIn("second", { s11: {} }, "// Fixed.\n");
    handIn("second", { s25: {} }, "// Mine.\n");
    handIn("second", { s13: {} });
    const said = await gradeClass("second", "--round", "2");
    expect(said).toMatch(/set on other code: 1\n {2}s25: Omar K gave 0/);
    expect(said).toContain(
      "s11: from 106 / 115 to 100 / 115, because of new code and 4 marks that lapsed",
    );
    await page.goto(tess.url);
    await look(page, "round-queue");

    const again = await openDesk("graded", "omar");
    await follow(again.page, "t", "Enter");
    await moveTo(again.page, /Keep it/);
    await send(again.page, "Enter");
    await page.goto(`${tess.url}student?id=s11`);
    await look(page, "round-student");
    while (await page.locator("#lapsed button").count()) {
      await moveTo(page, /^Use again$/);
      await send(page, "Enter");
      expect((await focusOf(page)).id).toMatch(/^lapsed-/);
    }
    expect(await page.textContent(".line:has(+ .remark.staff)")).toContain("fuel > 0");
    await follow(page, "q");
    await tickAll(page);
    await expectUpload();
    expect(/\S+\.csv/.exec(read("graded/upload/steps.txt"))![0]).toBe("changes-to-cms.csv");
    expect([gradesIn("changes-to-cms.csv"), gradesIn("upload-to-cms.csv")]).toEqual([
      { s11: 110 },
      { ...first, s11: 110 },
    ]);

    await page.goto(pathToFileURL(at("graded/index.html")).href);
    expect(await page.locator("[data-open]").count()).toBe(0);
    await look(page, "class");
    await page.goto(`${tess.url}feedback?id=s11`);
    await look(page, "feedback");
  });

  /** Waits until the desk has written the upload, which then has nothing to settle first. */
  async function expectUpload() {
    while (!read("graded/upload/steps.txt").startsWith("Uploading")) await sleep(100);
    expect(read("graded/upload/steps.txt")).not.toContain("First settle");
  }
});
