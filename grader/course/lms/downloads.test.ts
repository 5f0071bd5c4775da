// Every person here is invented.
import fs from "node:fs";
import os from "node:os";
import path from "node:path";
import fc from "fast-check";
import { parseBlackboardName } from "./blackboard/download";
import { parseCanvasName } from "./canvas/download";
import { feedbackZip, packFeedback } from "./feedback-pack";
import { parseMoodleName } from "./moodle/download";
import { readDownload } from "./read-download";
import { inMemory } from "../../submission/intake/found-file";
import { filesInZip } from "../../submission/intake/zip";
import { UsageError } from "../../model/usage-error";
import {
  notesOf,
  PLAYER,
  refusal,
  ROBOT,
  ROBOTS,
  sourcesOf,
  within,
  WORK,
  zipOf,
} from "../../tests/support/hand-in";

const temp = fs.mkdtempSync(path.join(os.tmpdir(), "downloads-"));
afterAll(() => fs.rmSync(temp, { recursive: true }));
const ZIPPED = zipOf(WORK);

function asFolder(files) {
  const folder = fs.mkdtempSync(path.join(temp, "class-"));
  for (const [name, data] of Object.entries<string | Buffer>(files)) {
    fs.mkdirSync(path.dirname(path.join(folder, `${name}x`)), { recursive: true });
    if (!name.endsWith("/")) fs.writeFileSync(path.join(folder, name), data);
  }
  return folder;
}
const asZip = (files) => path.join(asFolder({ "all.zip": zipOf(files) }), "all.zip");

async function read(location) {
  const download = await readDownload(ROBOTS, location);
  const by = Object.fromEntries(download.handIns.map((one) => [one.author.student, one]));
  const sources = async (id) => sourcesOf(await by[id].read());
  return { ...download, by, sources, ids: download.handIns.map((one) => one.author.student) };
}

const CANVAS = {
  "quillada_48213_9051177_a2.zip": ZIPPED,
  "núñezjosé_LATE_48590_9051302_Player-2.ts": PLAYER,
  "núñezjosé_LATE_48590_9051303_Robot-0b1c2d3e-1111-2222-3333-444455556666.ts": ROBOT,
  "team_7_48600_9051400_a2.zip": ZIPPED,
  "vossilka_48702_link.html": "<a>",
  "LATE_anon_p7RtB_9052101_a2.zip": ZIPPED,
  "notes.txt": "",
};
const MOODLE = {
  ...within("Ada Quill_11_assignsubmission_file/", WORK),
  "Ada Quill_11_assignsubmission_onlinetext/onlinetext.html": "Hello",
  "Ada Quill_12_assignsubmission_file_/a2.zip": ZIPPED,
  ...within("~Bo Tarn_13_assignsubmission_file_", WORK),
  "Ilka Voss_14_assignsubmission_onlinetext/onlinetext.html": "Hello",
  "Default group_assignsubmission_file/a2.zip": ZIPPED,
};

describe.each([
  ["a zip", asZip],
  ["a wrapped folder", (files) => asFolder({ ...within("all/", files), "__MACOSX/._all": "" })],
  ["a folder that holds the zip", (files) => path.dirname(asZip(files))],
])("%s", (_, make) => {
  test("of folders and zips", async () => {
    const { system, ids, by, sources, unmatched } = await read(
      make({
        ...within("zed/src/", WORK),
        "zed/node_modules/a/Player.ts": "wrong",
        "zed.zip": ZIPPED,
        "bo_2026_10_a2.zip": ZIPPED,
        "empty/": "",
        "cut.zip": ZIPPED.subarray(0, 50),
        "Player.ts": PLAYER,
      }),
    );
    expect([system.id, ...ids]).toEqual([
      "folder",
      "bo_2026_10_a2",
      "cut",
      "empty",
      "zed",
      "zed (2)",
    ]);
    expect(await refusal(by.cut.read())).toMatch(/cut off/);
    expect(await refusal(by.empty.read())).toMatch(/no files/);
    expect(await sources("zed")).toEqual(WORK);
    expect(unmatched.map(({ file }) => path.basename(file))).toEqual(["Player.ts"]);
  });

  test("from Canvas", async () => {
    const { system, ids, by, sources, unmatched } = await read(make(CANVAS));
    expect([system.id, ...ids]).toEqual([
      "canvas",
      "48213",
      "48590",
      "48600",
      "48702",
      "anon_p7RtB",
    ]);
    expect(ids.filter((id) => by[id].author.isLate)).toEqual(["48590", "anon_p7RtB"]);
    for (const id of ["48213", "48590"]) expect(await sources(id)).toEqual(WORK);
    expect(await refusal(by[48702].read())).toMatch(/Only a link/);
    expect(unmatched).toHaveLength(1);
  });

  test("from Moodle", async () => {
    const { system, ids, by, sources } = await read(make(MOODLE));
    expect([system.id, ...ids]).toEqual(["moodle", "11", "12", "13", "14", "Default group"]);
    for (const id of [11, 12, 13]) expect(await sources(id)).toEqual(WORK);
    expect(await refusal(by[14].read())).toMatch(/typed text/);
  });

  test("from Blackboard", async () => {
    const at = (user, day) => `A_2_${user}_attempt_2026-10-0${day}-23-41-07`;
    const { system, ids, by, sources } = await read(
      make({
        [`${at("a_q", 5)}.txt`]: "Name: Ada Quill (a_q)\r\n",
        ...within(`${at("a_q", 5)}_`, { ...WORK, "Robot.ts": "old" }),
        [`${at("a_q", 6)}_Robot.ts`]: ROBOT,
        [`${at("b_t", 5)}_Player.ts`]: "export class Player {}",
        [`${at("b_t", 6)}_a2.zip`]: zipOf(within("src/", WORK)),
        [`${at("b_t", 7)}.txt`]: "",
      }),
    );
    expect([system.id, ...ids]).toEqual(["blackboard", "a_q", "b_t"]);
    expect(by.a_q.author).toMatchObject({ name: "Ada Quill", submittedAt: "2026-10-06 23:41:07" });
    for (const id of ids) expect(await sources(id)).toEqual(WORK);
    expect(notesOf(await by.a_q.read(), "review")).toMatch(/lacks Player.ts/);
    expect(notesOf(by.b_t.author, "review")).toMatch(/has no files/);
  });

  test("from CMS", async () => {
    const files = { "aq12/a2.zip": ZIPPED, "group_of_bt7_mo44/a2.zip": ZIPPED };
    const { system, handIns, sources } = await read(make(within("Submissions/", files)));
    expect(system.id).toBe("cms");
    expect(handIns.map(({ author }) => author.members)).toEqual([undefined, ["bt7", "mo44"]]);
    expect(await sources("aq12")).toEqual(WORK);
  });
});

test("a bad file affects its student alone, and letter case tells students apart", async () => {
  const { by, sources } = await read(
    asZip([
      ["Ada.zip", ZIPPED, { method: 0 }],
      ["ada/Player.ts", PLAYER, { flags: 1 }],
      ["bo/Player.ts", PLAYER, { crc: 1 }],
      ["cy/Player.ts", "../Ada.zip", { mode: 0o120777 }],
      [`di/${"a/".repeat(5000)}Player.ts`, PLAYER],
    ]),
  );
  const causes = { ada: /encrypted/, bo: /damaged/, cy: /link/, di: /nested/ };
  for (const [id, cause] of Object.entries(causes))
    expect(await refusal(by[id].read())).toMatch(cause);
  expect(await sources("Ada")).toEqual(WORK);
});

test.each([
  [() => path.join(temp, "missing"), /does not exist/],
  [() => asFolder({ "notes.txt": "" }), /no students.*notes.txt/],
  [() => asFolder(WORK), /one student's/],
  [() => asZip(within("a2/src/", WORK)), /one student's/],
  [() => path.join(asFolder({ "a.zip": ZIPPED.subarray(0, 50) }), "a.zip"), /Download it again/],
])("what is not a class is refused (%#)", async (make, cause) => {
  const error = await read(make()).catch((thrown) => thrown);
  expect(error).toBeInstanceOf(UsageError);
  expect(error.message).toMatch(cause);
});

describe("the feedback zip", () => {
  async function pack(files, html = () => "<p>Page") {
    const { system, handIns } = await read(asZip(files));
    const feedback = handIns.map(({ author }) => ({ author, html, text: () => "Text" }));
    const { files: packed, warnings } = packFeedback(system.feedback, feedback);
    const bytes = await feedbackZip(packed);
    return { warnings, files: await filesInZip("pack", inMemory(bytes)) };
  }

  test("answers each Canvas upload in kind", async () => {
    const { warnings, files } = await pack(CANVAS);
    const names = [...Object.keys(CANVAS).slice(0, 2), "student_48600_9051400_feedback.zip"];
    expect(files.map(({ name }) => name)).toEqual(names);
    const [page] = await filesInZip("inner", inMemory(await files[0].read(9999)));
    expect(`${await page.read(99)} ${await files[1].read(99)}`).toBe("<p>Page Text");
    expect(warnings.join()).toMatch(/no file.*48702.*anonymous/);
  });

  test("has a folder for each Moodle participant", async () => {
    const { warnings, files } = await pack(MOODLE);
    const people = ["Ada Quill_11", "Ada Quill_12", "Participant_13", "Ilka Voss_14"];
    expect(files.map(({ name }) => name)).toEqual(
      people.map((who) => `${who}_assignsubmission_file_/feedback.html`),
    );
    expect(warnings).toEqual([expect.stringContaining("Default group")]);
  });

  test("fails if a page cannot be made", () =>
    expect(
      pack(MOODLE, () => {
        throw new Error("No page");
      }),
    ).rejects.toThrow("No page"));
});

describe("names are read back, whatever the student called the file", () => {
  const holds = (...parts) => fc.assert(fc.property(...parts), { seed: 2026, numRuns: 500 });
  const joined = (...pieces) =>
    fc.array(fc.constantFrom(...pieces), { minLength: 1, maxLength: 6 }).map((all) => all.join(""));
  const names = joined("ada", "é", "_x", "y7");
  const ids = fc.integer({ min: 1, max: 1e9 }).map(String);
  const files = joined(
    "_",
    "7",
    "_LATE_123_456_",
    "text.html",
    ".ts",
    "\n",
    "_9_assignsubmission_file_",
    "_attempt_2020-01-01-00-00-00.txt",
  );

  test("Canvas", () =>
    holds(names, fc.boolean(), ids, ids, files, (name, isLate, user, attachment, file) => {
      fc.pre(user.length > 2);
      const item = `${name}${isLate ? "_LATE" : ""}_${user}_${attachment}_${file}`;
      expect(parseCanvasName(item)).toEqual({ name, isLate, user, attachment, file });
    }));

  test("Moodle", () =>
    holds(names, ids, files, (name, id, file) => {
      const item = `${name}_${id}_assignsubmission_file_${file}`;
      expect(parseMoodleName(item)).toEqual({ name, id, plugin: "file", file });
    }));

  test("Blackboard", () =>
    holds(names, files, (prefix, file) => {
      const item = `${prefix}_attempt_2026-10-05-23-41-07_${file}`;
      expect(parseBlackboardName(item)).toEqual({ prefix, time: "2026-10-05 23:41:07", file });
    }));
});
