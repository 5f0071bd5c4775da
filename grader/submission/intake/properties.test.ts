import { buffer } from "node:stream/consumers";
import fc from "fast-check";
import { ZipFile } from "yazl";
import { inMemory } from "./found-file";
import { safePath } from "./paths";
import { filesInZip } from "./zip";
import { Unreadable } from "../../model/submission";
import { handIn, PLAYER, ROBOT, sourcesOf, WORK, zipOf } from "../../tests/support/hand-in";

const holds = (...parts) => fc.assert(fc.asyncProperty(...parts), { seed: 2026, numRuns: 150 });
const joined = (parts, maxLength) => fc.array(parts, { maxLength }).map((all) => all.join(""));

test("a zip gives back the bytes that went in", () =>
  holds(
    fc.array(fc.uint8Array({ maxLength: 500 }), { maxLength: 4 }),
    fc.boolean(),
    fc.boolean(),
    async (contents, compress, forceZip64Format) => {
      const zip = new ZipFile();
      contents.forEach((data, i) =>
        zip.addBuffer(Buffer.from(data), `é/${i}`, { compress, forceZip64Format }),
      );
      zip.end();
      const files = await filesInZip("a.zip", inMemory(await buffer(zip.outputStream)));
      const read = await Promise.all(
        files.map(async (file) => [file.name, [...(await file.read(100))]]),
      );
      expect(read).toEqual(contents.map((data, i) => [`é/${i}`, [...data.subarray(0, 100)]]));
    },
  ));

test("a damaged zip is refused, or gives only text that was in it", () => {
  const sound = zipOf(WORK);
  return holds(
    fc.nat(sound.length - 1),
    fc.integer({ min: 1, max: 255 }),
    fc.boolean(),
    async (at, flip, cut) => {
      const bytes = Buffer.from(sound);
      bytes[at] ^= flip;
      const result = await handIn({ "a.zip": cut ? bytes.subarray(0, at) : bytes }).catch(
        (error) => error,
      );
      if (result.sources)
        expect([PLAYER, ROBOT]).toEqual(expect.arrayContaining([...result.sources.values()]));
      else expect(result).toBeInstanceOf(Unreadable);
    },
  );
});

test("any pile of copy marks, in any case, is taken off", () =>
  holds(
    fc.mixedCase(fc.constant("Player")),
    joined(fc.constantFrom("-1", " (12)", " - Copy", " copy", " 2"), 4),
    fc.constantFrom(".ts", ".TS", ".ts.txt"),
    async (stem, marks, extension) => {
      const submission = await handIn({ [stem + marks + extension]: PLAYER, "Robot.ts": ROBOT });
      expect(sourcesOf(submission)).toEqual(WORK);
    },
  ));

const oddName = joined(
  fc.oneof(
    fc.constantFrom(
      "/",
      "\\",
      "..",
      ".",
      " ",
      "C:",
      "con",
      "NUL",
      "\0",
      "\x1b[2J",
      "\u202e",
      "a",
      "A",
      "a.ts/",
      "é".repeat(150),
    ),
    fc.string({ unit: "binary", maxLength: 2 }),
  ),
  6,
);

test("names of sources are safe on every system, and notes are safe to print", () =>
  holds(fc.array(oddName, { maxLength: 5 }), async (names) => {
    const files = names.map((name, i) => [`${name}.ts`, `// ${i}`]);
    const { sources, notes } = await handIn([...Object.entries(WORK), ...files]);
    const keys = [...sources.keys()];
    expect(new Set(keys.map((key) => key.toLowerCase())).size).toBe(keys.length);
    expect(keys.map(safePath)).toEqual(keys);
    for (const segment of keys.flatMap((key) => key.split("/"))) {
      expect(segment).not.toMatch(/^$|[. ]$|[\p{Cc}\p{Cf}\\:*?"<>|]|^(con|nul)(\.|$)/iu);
      expect(Buffer.byteLength(segment)).toBeLessThan(256);
    }
    expect(notes.map((note) => note.text).join("")).not.toMatch(/[\p{Cc}\p{Cf}]/u);
  }));

test("the order of the listing makes no difference", () => {
  const name = fc
    .tuple(
      fc.constantFrom("", "", "a/", "old/"),
      fc.constantFrom("Player", "player", "Robot", "aid"),
      fc.constantFrom("", "", "-1", "_old"),
    )
    .map((parts) => `${parts.join("")}.ts`);
  const text = fc.constantFrom(
    PLAYER,
    `\uFEFF${PLAYER}`,
    ROBOT,
    `${ROBOT}import "./a/aid";`,
    "",
    "// aid",
  );
  return holds(fc.array(fc.tuple(name, text), { maxLength: 10 }), async (files) => {
    const resultOf = (list) =>
      handIn(list).then(
        ({ sources, renamedFrom, notes }) => [[...sources], [...renamedFrom], notes],
        (error) => {
          expect(error).toBeInstanceOf(Unreadable);
          return error.message;
        },
      );
    expect(await resultOf(files.toReversed())).toEqual(await resultOf(files));
  });
});
