// What a spec comment costs, and which ones are suspect. Every student is invented.
import fs from "node:fs";
import path from "node:path";
import { parse } from "csv-parse/sync";
import type { Documented } from "../../starter/kit/code/specs/documented";
import { vocabulary as jmanWords } from "../assignments/jman/vocabulary";
import { vocabulary as robotsWords } from "../assignments/robots/vocabulary";
import type { Edits } from "../dev/audit/cases";
import type { Vocabulary } from "../judging/comments/vocabulary";
import { suspicionOf } from "../judging/comments/suspicion";
import { groupBy } from "../model/collections";
import type { Result } from "../model/result";
import { checkOf, edited, gradeBeforeAll, lostBy } from "./support/cases";
import { built } from "./support/outside";
import { summaries } from "./support/summaries";

const COMMENT = String.raw`/\*\*(?:(?!\*/)[^])*\*/\s*`;
const PIECES = ["Block", "Pillar", "Walker"];

const onEachPiece = (member: string, text: (piece: string) => string) =>
  summaries(Object.fromEntries(PIECES.map((piece) => [piece + member, text(piece)])));
const inEachPiece = (...edits: [RegExp, string][]): Edits =>
  Object.fromEntries(PIECES.map((piece) => [`${piece}.ts`, edits]));

const docsOf = (name: string, edits: Edits) => ({ ...edited(name, edits), only: "docs\\." });
const blamedBy = (result: Result, id: string) =>
  checkOf(result, id).feedback?.findings?.map(({ file }) => file);

function specWith(role: string, member: string, summary: string): Documented {
  const comment = { summary, params: [] };
  return { kind: "method", role, member, comment, parameters: [], returnsValue: false };
}

async function gradeSummaries(name: string, texts: Record<string, string>, variant?) {
  const { loadVariant } = built<typeof import("../cli/assignments")>("grader/cli/assignments");
  const { grade } = built<typeof import("../judging/grade")>("grader/judging/grade");
  const sources = new Map(Object.entries(edited(name, summaries(texts)).files));
  const submission = { sources, renamedFrom: new Map(), notes: [] };
  const grading = await grade(loadVariant(name, variant), async () => submission, {
    only: /docs\./,
  });
  if (grading.status !== "graded") throw new Error(grading.cause);
  return grading;
}

describe("a comment that is not surely at fault", () => {
  const cases = {
    concessive: summaries({ "Block.act": "Other pieces move here, yet this one cannot." }),
    typo: summaries({ "Pillar.act": "A pillar dosen't walk. Now and then it gets a color." }),
    boilerplate: onEachPiece(
      "",
      (piece) =>
        `Every object that is made from this class keeps the place and color of one ${piece}, and takes turns.`,
    ),
    bothOdds: summaries({ "Walker.act": "Turns\n * 2/3: it waits\n * 1/3: it tries a step" }),
    plain: summaries({
      Walker: "Each instance is one Walker.",
      "Walker.toString": "Gives its color and place.",
    }),
    otherPieces: summaries({
      Block: "Represents a walker trap.",
      "Block.act": "The walker moves while I wait.",
      "Pillar.act": "A walker moves around it.",
      "Pillar.constructor": "Creates a block that changes color.",
    }),
    mixedUp: summaries({ "Pillar.constructor": "New Pillar: builds a walker at (x, y)." }),
    wrongDeed: summaries({ "Walker.act": "Picks a new color, and then a free square." }),
    wrongOdds: summaries({ "Walker.act": "Nine times in ten, tries a step." }),
  };
  const results = gradeBeforeAll(
    Object.fromEntries(Object.entries(cases).map(([key, edits]) => [key, docsOf("jman", edits)])),
  );
  test.each(Object.keys(cases))("costs nothing, and leaves no note: %s", (key) => {
    const { score, verdict, notes } = results[key];
    expect([score, verdict?.outcome, notes]).toEqual([15, "accepted", []]);
  });
});

describe("a fault of form", () => {
  const copied = onEachPiece(".act", () => "Being a pillar, it may be repainted.");
  const results = gradeBeforeAll({
    namedOriginal: docsOf("jman", copied),
    fittingOriginal: docsOf(
      "jman",
      onEachPiece(".act", () => "May step to a square beside it."),
    ),
    otherSubject: docsOf(
      "jman",
      onEachPiece(".act", () => "The block never moves."),
    ),
    otherConstructor: docsOf(
      "robots",
      summaries({ "Robot.constructor": "Makes a new player at (x, y)." }),
    ),
    noToString: docsOf("jman", inEachPiece([new RegExp(`${COMMENT}toString[^]*?\\n  }`), ""])),
    helper: docsOf("jman", {
      ...inEachPiece([/@returns.*/, ""]),
      "a.ts":
        "/** A die. */\nclass Die {\n/** Rolls it.\n@returns the pips */\nroll() { return 4; }\n}",
    }),
  });

  test.each([
    ["namedOriginal", ["Block.ts", "Walker.ts"]],
    ["fittingOriginal", ["Block.ts", "Pillar.ts"]],
    ["otherSubject", ["Pillar.ts", "Walker.ts"]],
  ])("%s: of three equal act specs, only the one that belongs earns its share", (key, files) => {
    expect(lostBy(results[key])).toEqual(["docs.act", "docs.truth"]);
    expect(checkOf(results[key], "docs.act").points).toBe(0.66);
    expect(blamedBy(results[key], "docs.act")).toEqual(files);
    expect(blamedBy(results[key], "docs.truth")).toEqual(files);
  });

  test("a constructor that makes another class is charged", () => {
    expect(lostBy(results.otherConstructor)).toEqual(["docs.truth"]);
    expect(blamedBy(results.otherConstructor, "docs.truth")).toEqual(["Robot.ts"]);
  });

  test("leaving out every method with a result earns nothing for @returns", () => {
    expect(lostBy(results.noToString)).toEqual(["docs.returns"]);
    expect(checkOf(results.noToString, "docs.returns").points).toBe(0);
  });

  test("the points match the count that is shown", () => {
    expect(checkOf(results.helper, "docs.returns")).toMatchObject({
      points: 0,
      message: expect.stringContaining(": 0 of 3."),
    });
  });
});

describe("a suspect word", () => {
  async function suspects(...args: Parameters<typeof gradeSummaries>) {
    const { comments } = await gradeSummaries(...args);
    return comments!
      .filter(({ suspicion }) => suspicion > 0)
      .map(({ member, why }) => `${member} ${why}`);
  }

  test.each(["jman", "robots"])("is in no comment of the %s solution", async (name) => {
    expect(await suspects(name, {})).toEqual([]);
  });

  test.each([
    ["jman", "Block.act", "Slides to the left.", 'says "Slides"'],
    ["jman", "Block.act", "Counts the rounds.", "has none of the usual words"],
    ["jman", "Walker.act", "Steps in 50% of its turns.", 'says "50%", but the rule has other odds'],
    [
      "jman",
      "Walker.act",
      "Steps two times in three.",
      'says "two times in three", the odds of doing nothing',
    ],
    ["jman", "Pillar.act", "Gets a color at random.", "has no word of chance"],
    ["jman", "Pillar.constructor", "New Pillar: builds a walker.", 'says "walker"'],
    ["robots", "Robot.move", "Runs away from the player.", 'says "away"'],
    ["robots", "Player.getY", "Gives its column.", 'says "column"'],
  ])("%s: %s, %s", async (name, member, text, why) => {
    expect(await suspects(name, { [member]: text })).toEqual([`${member} ${why}`]);
  });

  test("does not count where it is denied, nor do the rule's own odds", async () => {
    const texts = {
      "Block.act": "It doesn't move or change color.",
      "Walker.act": "Rests two thirds of the time, and else tries a step, each way with 25%.",
    };
    expect(await suspects("jman", texts)).toEqual([]);
  });

  test("follows the term's variant", async () => {
    const texts = { "Walker.act": "Tries a step half of the time." };
    const { settings } =
      built<typeof import("../cli/assignments")>("grader/cli/assignments").loadAssignment("jman");
    const original = Object.entries(settings).map(([name, { values }]) => [
      name,
      Object.keys(values)[0],
    ]);
    const variant = { ...Object.fromEntries(original), walkerOdds: "1/2" };
    expect(await suspects("jman", texts, variant)).toEqual([]);
    expect(await suspects("jman", texts)).toHaveLength(1);
  });

  test("is found with a vocabulary in the earlier form too", () => {
    const vocabulary: Vocabulary = {
      roles: { die: { title: "a die", topics: { roll: { evidence: /\bpips?\b/, facts: [] } } } },
      roleOf: () => "die",
      parameters: {},
      words: /die/,
    };
    const suspicion = (summary: string) =>
      suspicionOf(specWith("die", "roll", summary), vocabulary).suspicion;
    expect(["Shows other pips.", "Sings."].map(suspicion)).toEqual([0, 2]);
  });
});

describe("summaries that were written without sight of the grader", () => {
  const csv = fs.readFileSync(path.join(__dirname, "support", "invented-specs.csv"));
  const rows = parse<Record<string, string>>(csv, { columns: true, from_line: 2 });
  const whole = rows.filter(({ student }) => student.startsWith("whole"));

  test("are not charged if they are true", async () => {
    expect(whole).toHaveLength(160);
    for (const own of groupBy(whole, ({ student }) => student)) {
      const texts = Object.fromEntries(own.map(({ member, summary }) => [member, summary]));
      const { checks } = await gradeSummaries(own[0].game, texts);
      expect(checks.filter(({ status }) => status !== "passed")).toEqual([]);
    }
  });

  test.each([
    ["act", jmanWords, 18],
    ["move", robotsWords, 11],
  ])("are near the top of the list for %s if they are false", (member, vocabulary, found) => {
    const inClass = rows.filter(({ student }) => student.startsWith(member));
    const firstThirds = groupBy(inClass, (row) => row.member).flatMap((list) => {
      const role = list[0].member.split(".")[0].toLowerCase();
      const rank = ({ summary }) =>
        suspicionOf(specWith(role, member, summary), vocabulary).suspicion;
      return list.sort((a, b) => rank(b) - rank(a)).slice(0, list.length / 3);
    });
    expect(firstThirds.filter(({ label }) => label === "false").length).toBeGreaterThanOrEqual(
      found,
    );
  });
});
