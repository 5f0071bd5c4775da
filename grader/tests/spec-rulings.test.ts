// How staff read spec comments at the desk, and rule on them. Every student is invented.
import fs from "node:fs";
import path from "node:path";
import type { Result } from "../model/result";
import { edited, lostBy } from "./support/cases";
import { arcadeIn, arcadeServer } from "./support/command";
import { scratchFolder } from "./support/scratch";
import { summaries } from "./support/summaries";
import { unzip } from "./support/unzip";

const { at, read, write } = scratchFolder();
const resultOf = (out: string, id: string): Result => JSON.parse(read(`${out}/results/${id}.json`));
const scoresIn = (out: string, ...ids: string[]) => ids.map((id) => resultOf(out, id).score);

async function gradeClass(
  name: string,
  out: string,
  students: Record<string, Record<string, string>>,
  ...flags: string[]
) {
  const download = `${out}-download${flags.join("")}`;
  for (const [id, texts] of Object.entries(students)) {
    for (const [file, text] of Object.entries(edited(name, summaries(texts)).files))
      write(`${download}/${id}/${file}`, text);
  }
  const { status } = await arcadeIn(at(), "grade-class", name, download, "--out", out, ...flags);
  expect(status).toBe(0);
}

async function openDesk(out: string, by = "omar") {
  const { url, pressCtrlC } = await arcadeServer("review", at(out), "--by", by);
  const page = async (address: string) =>
    (await (await fetch(url + address)).text()).replace(/\s+/g, " ");
  const cards = async (member: string) =>
    (await page(`specs?member=${member}`)).split("<article").slice(1);
  async function send(fields: Record<string, string>) {
    const headers = { origin: new URL(url).origin };
    await (await fetch(url, { method: "POST", headers, body: new URLSearchParams(fields) })).text();
  }
  async function rule(member: string, text: string, ruling: string, more = {}) {
    const card = (await cards(member)).find((one) => one.includes(text))!;
    await send({ action: "rule", wording: /id="(\w+)"/.exec(card)![1], ruling, ...more });
  }
  return { page, cards, send, rule, close: pressCtrlC };
}

test("staff read the suspect first, and their rulings change the grade", async () => {
  await gradeClass("jman", "new", {
    ada: {},
    bo: { "Walker.act": "Sometimes takes a step." },
    cy: { "Walker.act": "Takes a random color, and goes to a free square." },
    di: { "Block.act": "Never walks.", "Pillar.act": "Never walks." },
  });
  expect(scoresIn("new", "cy", "di")).toEqual([100, 99.16]);
  const desk = await openDesk("new");
  const [first, ...others] = await desk.cards("Walker.act");
  expect(first).toMatch(/<mark>random color<\/mark>.*Suspect.*It says/);
  expect(others.map((card) => card.includes("No suspect word"))).toEqual([true, true]);

  await desk.rule("Walker.act", "random color", "reject");
  await desk.rule("Pillar.act", "Never", "accept");
  await desk.close();
  expect(lostBy(resultOf("new", "cy"))).toEqual(["docs.truth"]);
  expect(resultOf("new", "cy")).toMatchObject({
    score: 99.83,
    verdict: { outcome: "fix and resubmit" },
  });
  expect(resultOf("new", "di")).toMatchObject({ score: 100, verdict: { outcome: "accepted" } });
});

test("staff can rule on a text for just one of those who wrote it", async () => {
  const odd = { "Robot.move": "Hums a tune." };
  await gradeClass("robots", "one", { ada: odd, bo: odd });
  const desk = await openDesk("one");
  await desk.rule("Robot.move", "Hums", "reject", { student: "bo" });
  await desk.close();
  expect(scoresIn("one", "ada", "bo")).toEqual([100, 99.8]);
});

test("a ruling replaces another's, one key settles two that differ, and it holds in round 2", async () => {
  const odd = { "Robot.move": "Hums a tune." };
  await gradeClass("robots", "two", { ada: odd, bo: odd });
  fs.cpSync(at("two"), at("copy"), { recursive: true });
  const [tess, omar] = [await openDesk("two", "tess"), await openDesk("two", "omar")];
  const state = async () => /class="state">(.*?)</.exec((await tess.cards("Robot.move"))[0])![1];
  await tess.rule("Robot.move", "Hums", "accept");
  await omar.rule("Robot.move", "Hums", "reject");
  expect(await state()).toBe("Rejected by omar");

  await (await openDesk("copy", "lin")).rule("Robot.move", "Hums", "accept");
  fs.cpSync(at("copy/marks"), at("two/marks"), { recursive: true });
  expect(await state()).toBe("Rulings differ");
  await tess.rule("Robot.move", "Hums", "reject");
  expect(await tess.page("")).not.toContain("Marks that differ");

  await gradeClass(
    "robots",
    "two",
    { ada: { ...odd, "Player.getX": "Tells the column." } },
    "--round",
    "2",
  );
  expect(resultOf("two", "ada")).toMatchObject({ score: 99.8, round: 2, progress: { fixed: [] } });
  await omar.rule("Robot.move", "Hums", "reject");
  await omar.close();
  expect(scoresIn("two", "ada", "bo")).toEqual([99.8, 99.8]);
  await tess.rule("Robot.move", "Hums", "accept");
  await tess.close();
  expect([...scoresIn("two", "ada", "bo"), ...scoresIn("two/rounds/1", "ada")]).toEqual([
    100, 100, 99.8,
  ]);
});

test("a ruling holds when its round is graded again with other code around the comment", async () => {
  const odd = { "Robot.move": "Hums a tune." };
  await gradeClass("robots", "again", { ada: odd });
  const desk = await openDesk("again");
  await desk.rule("Robot.move", "Hums", "reject");
  await desk.close();
  await gradeClass("robots", "again", { ada: { ...odd, "Player.getX": "Tells the column." } });
  expect(scoresIn("again", "ada")).toEqual([99.8]);
});

test("the queue has one entry for the page, which each round opens again", async () => {
  const odd = { "Robot.move": "Hums a tune.", "Player.move": "Jumps two squares." };
  await gradeClass("robots", "queue", { ada: odd });
  const desk = await openDesk("queue");
  const entries = async () =>
    [...(await desk.page("")).matchAll(/<strong>([\w ]+)<\/strong> \((\d) open/g)]
      .map(([, kind, open]) => `${kind}: ${open}`)
      .filter((entry) => !entry.startsWith("Similarity"));
  expect(await entries()).toEqual(["Spec comments: 1"]);
  const [, settles] = /name="settles" value="(\w+)"/.exec(await desk.page("specs"))!;
  await desk.send({ action: "mark", settles });
  expect(await entries()).toEqual(["Spec comments: 0"]);
  await gradeClass("robots", "queue", { ada: {} }, "--round", "2");
  expect(await entries()).toEqual(["Spec comments: 1"]);
});

// That release had notes on ada's and bo's specs, and charged cy's and di's. Tess rejected ada's
// and cy's, and accepted di's.
test("the second release's rulings are kept, without its notes on single comments", async () => {
  await unzip(path.join(__dirname, "support", "second-release.zip"), at());
  const states = async () => {
    const desk = await openDesk("out");
    const cards = await desk.cards("Robot.move");
    expect(await desk.page("")).not.toContain("Notes to review");
    await desk.close();
    return ["ada", "bo", "cy", "di"].map((id) => {
      const card = cards.find((one) => one.includes(`id=${id}"`))!;
      return `${resultOf("out", id).score} ${/class="state">(.*?)</.exec(card)![1]}`;
    });
  };
  expect(await states()).toEqual([
    "99.8 Rejected by tess",
    "100 Suspect",
    "99.8 Rejected by tess",
    "100 Accepted by tess",
  ]);

  await gradeClass("robots", "out", {
    ada: { "Robot.move": "Hums a quiet tune." },
    bo: { "Robot.move": "Whistles a loud song." },
    cy: { "Robot.move": "Runs away from the player." },
    di: { "Robot.move": "Moves the player one square." },
  });
  // Tess only agreed with the charge on cy's spec. That charge is gone, so she is asked again.
  expect(await states()).toEqual([
    "99.8 Rejected by tess",
    "100 Suspect",
    "100 Suspect",
    "100 Accepted by tess",
  ]);
});
