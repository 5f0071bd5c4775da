import { markedText } from "../../files/kit";
import {
  handIn,
  notesOf,
  ROBOTS,
  sourcesOf,
  within,
  WORK,
  zipOf,
} from "../../tests/support/hand-in";

const TEST = 'import { Player } from "../src/Player";\nimport { at } from "./helpers";\n';
const HELPER = "export const at = 1;\n";
const STEPS = { "my.test.ts": TEST, "helpers.ts": HELPER };
const NOTES = { "AI-USE.md": "None.\n", "notes/a.md": "A\n" };
const ASKING = { ...ROBOTS, include: ["AI-USE.md", "notes/*.md"] };
const PACKED = { ...WORK, ...within("steps/", STEPS) };

test.each([
  ["the zip from submit", { "robots.zip": zipOf({ ...PACKED, ...NOTES }) }],
  [
    "files beside that zip",
    { "robots.zip": zipOf(PACKED), "ai-use.MD": "None.\r\n", "a.md": "A\n" },
  ],
  ["loose files", { ...WORK, ...STEPS, "AI-USE.md": "None.\n", "a.md": "A\n" }],
  [
    "a second upload of the tests",
    { ...WORK, ...STEPS, ...NOTES, "my.test.ts": "// Old", "my.test-1.ts": TEST },
  ],
  [
    "the whole project",
    {
      ...within("a2/robots/src/", WORK),
      ...within("a2/robots/steps/", STEPS),
      ...within("a2/robots/", NOTES),
      "a2/robots/steps/1-player.test.ts": "// Step 1: Player\ntest();",
      "a2/robots/steps/old/my.test.ts": "// Old",
      "a2/jman/steps/my.test.ts": "// Another assignment's",
    },
  ],
])("tests, helpers and included files are found in %s, and are no sources", async (_, files) => {
  const submission = await handIn(files, ASKING);
  expect(sourcesOf(submission)).toEqual(WORK);
  expect([...submission.extras!.values()].sort()).toEqual([TEST, HELPER, "None.\n", "A\n"].sort());
  expect(submission.extras!.get("steps/my.test.ts")).toBe(TEST);
  expect(notesOf(submission, "review")).toBe("");
});

test("a test beside the sources takes none of them for its helper", async () => {
  const test = 'import "./Player";\nimport "./Unused";\n';
  const submission = await handIn({ ...WORK, "Unused.ts": HELPER, "Player.test.ts": test });
  expect([...submission.extras!.keys()]).toEqual(["src/Player.test.ts"]);
  expect(submission.sources.has("Unused.ts")).toBe(true);
});

test("the starter's own example is not the student's", async () => {
  const example = markedText("starter/robots/steps/my.test.ts");
  expect((await handIn({ ...WORK, "steps/my.test.ts": example })).extras!.size).toBe(0);
});

test("a file that is too large, or not text, is left out with a note", async () => {
  const files = { ...WORK, "steps/my.test.ts": "x".repeat(600_000), "AI-USE.md": "%PDF-1.7" };
  const submission = await handIn(files, ASKING);
  expect(submission.extras!.size).toBe(0);
  expect(notesOf(submission, "repair")).toMatch(
    /AI-USE.md was left out. It is a PDF[^]*notes\/\*.md, which is missing[^]*my.test.ts was left out. It passes the limit/,
  );
});
