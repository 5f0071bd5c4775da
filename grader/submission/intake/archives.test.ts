import { gzipSync } from "node:zlib";
import { LIMITS } from "./limits";
import { submissionFrom } from "./submission-from";
import {
  handIn,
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

const zipped = (files) => handIn({ "robots.zip": zipOf(files) });
const NEVER_INFLATED = { packed: Buffer.from("not deflate") };
const withPlayer = (data, overrides) => [
  ["Player.ts", data, overrides],
  ["Robot.ts", ROBOT],
];

test.each(["", "a2/", "a2/a2/src/", "./"])(
  "a zip wrapped in '%s' equals loose files",
  async (prefix) => {
    const submission = await zipped(within(prefix, WORK));
    expect(submission).toEqual(await handIn(WORK));
    expect(submission.notes).toEqual([]);
  },
);

test.each([
  "__MACOSX/a2/._Player.ts",
  "._Player.ts",
  ".DS_Store",
  "Thumbs.db",
  "desktop.ini",
  "node_modules/x/Player.ts",
  "node_modules/x/y.zip",
  ".git/Robot.ts",
  "dist/Player.ts",
])("%s is dropped without being inflated", async (name) => {
  const submission = await zipped([...Object.entries(WORK), [name, "x", NEVER_INFLATED]]);
  expect(sourcesOf(submission)).toEqual(WORK);
  expect(submission.notes).toEqual([{ kind: "repair", text: expect.stringMatching(/^Ignored/) }]);
});

test.each([
  ["backslashes", () => zipped({ "a2\\src\\": "", ...within("a2\\src\\", WORK) }), /Backslashes/],
  ["a zip in a zip", () => zipped({ "in.zip": zipOf(WORK), "a.txt": "" }), /in.zip, a zip inside/],
  ["a doubled extension", () => handIn({ "a.zip.zip": zipOf(WORK) }), /a.zip.zip as a zip/],
  ["a zip named .rar", () => handIn({ "a.rar": zipOf(WORK) }), /a.rar as a zip/],
  ["a zip with no extension", () => handIn({ upload: zipOf(WORK) }), /upload as a zip/],
  ["../", () => zipped(within("../../", WORK)), /not valid/],
  ["absolute names", () => zipped(within("/home/sam/", WORK)), /not valid/],
  ["a drive letter", () => zipped(within("C:\\sam\\", WORK)), /not valid/],
])("%s: repaired, with a note", async (_, read, note) => {
  const submission = await read();
  expect(sourcesOf(submission)).toEqual(WORK);
  expect(notesOf(submission, "repair")).toMatch(note);
});

test.each([
  ["code page 437", Buffer.from("caf\x82.ts", "latin1")],
  ["UTF-8 without the flag", "café.ts"],
  ["decomposed UTF-8", "cafe\u0301.ts"],
])("a name in %s", async (_, name) => {
  const submission = await zipped([...Object.entries(WORK), [name, "export {};"]]);
  expect([...submission.sources.keys()]).toContain("café.ts");
});

test("Deflate64", async () => {
  // A fixed block: "a", then length code 285, whose 16 extra bits only Deflate64 has.
  const extra = (1000 - 3).toString(2).padStart(16, "0").split("").reverse().join("");
  const bits = ["110", "10010001", "11000101", extra, "00000", "0000000"].join("");
  const packed = Buffer.from(
    bits.match(/.{1,8}/g).map((byte) => parseInt([...byte].reverse().join(""), 2)),
  );
  const submission = await zipped(withPlayer("a".repeat(1001), { method: 9, packed }));
  expect(submission.sources.get("Player.ts")).toBe("a".repeat(1001));
});

test("a link in a zip is reported and not read", async () => {
  const submission = await zipped(withPlayer("../elsewhere.ts", { mode: 0o120777 }));
  expect([...submission.sources.keys()]).toEqual(["Robot.ts"]);
  expect(notesOf(submission, "review")).toMatch(/Player.ts is a link/);
});

test("a name that occurs twice is flagged", async () => {
  const submission = await zipped([...Object.entries(WORK), ["Player.ts", `${PLAYER}// more`]]);
  expect(notesOf(submission, "review")).toMatch(/Several files could be Player.ts/);
});

test.each([
  ["RAR", Buffer.from("526172211a070100", "hex"), /a RAR archive, not a zip/],
  ["7z", Buffer.from("377abcaf271c0004", "hex"), /a 7z archive/],
  ["gzip", gzipSync("x"), /a gzip archive/],
  ["PDF", "%PDF-1.7", /a PDF, not a zip/],
  ["cut off", zipOf(WORK).subarray(0, 150), /damaged or cut off/],
  ["encrypted", zipOf(withPlayer(PLAYER, { flags: 1 })), /encrypted/],
  ["empty", zipOf({}), /empty zip/],
  ["of no bytes", "", /0 bytes/],
  ["a wrong checksum", zipOf(withPlayer(PLAYER, { crc: 1 })), /Player.ts in robots.zip is damaged/],
  ["a false size", zipOf(withPlayer(PLAYER, { size: 5 })), /damaged/],
  ["LZMA", zipOf(withPlayer(PLAYER, { method: 14 })), /unusual way/],
])("a zip that is %s is refused with its cause", async (_, bytes, cause) => {
  expect(await refusal(handIn({ "robots.zip": bytes }))).toMatch(cause);
});

test("a broken zip beside the sources is only flagged", async () => {
  const submission = await handIn({ ...WORK, "old.zip": zipOf(WORK).subarray(0, 50) });
  expect(sourcesOf(submission)).toEqual(WORK);
  expect(notesOf(submission, "review")).toMatch(/old.zip is damaged/);
});

describe("limits", () => {
  const many = (count, file) => Array.from({ length: count }, (_, i) => file(i));
  const beside = (files) => handIn([...Object.entries(WORK), ...files]);
  const nested = (depth) => (depth === 0 ? WORK : { "a.zip": zipOf(nested(depth - 1)) });
  const full = " ".repeat(LIMITS.fileBytes);

  test("a submission at the limits is read", async () => {
    expect(sourcesOf(await handIn(nested(LIMITS.zipDepth)))).toEqual(WORK);
    const text = `"${full.slice(1)}`;
    expect((await zipped(withPlayer(text, {}))).sources.get("Player.ts")).toBe(text);
  });

  test("what is not kept does not count", async () => {
    expect(sourcesOf(await beside([["view/big.ts", full + full]]))).toEqual(WORK);
  });

  test.each([
    [/Player.ts is larger than 512 KB/, () => zipped(withPlayer(full.repeat(20), {}))],
    [/4 MB of TypeScript/, () => beside(many(9, (i) => [`f${i}.ts`, full]))],
    [/300 TypeScript files/, () => beside(many(300, (i) => [`f${i}.ts`, ""]))],
    [/2000 imports/, () => handIn({ "Robot.ts": many(2001, (i) => `import "./f${i}";`).join("") })],
    [/200000 files/, () => submissionFrom(ROBOTS, Array(LIMITS.paths + 1))],
    [/folders nested/, () => handIn(within("a/".repeat(33), WORK))],
    [/zips nested/, () => handIn(nested(LIMITS.zipDepth + 1))],
    [/50 zips/, () => beside(many(51, (i) => [`${i}.zip`, zipOf({ a: "" })]))],
  ])("refused: %s", async (cause, read) => {
    expect(await refusal(read())).toMatch(cause);
  });

  test("zips in memory share one budget", async () => {
    const read = async (maxBytes) =>
      Buffer.alloc(Math.min(maxBytes, LIMITS.innerZipBytes * 0.6)).fill("PK\x03\x04", 0, 4);
    const files = ["a.zip", "b.zip"].map((name) => ({ name, read }));
    expect(await refusal(submissionFrom(ROBOTS, files))).toMatch(/zips inside zips/);
  });
});
