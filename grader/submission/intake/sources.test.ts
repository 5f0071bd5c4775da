import iconv from "iconv-lite";
import {
  handIn,
  JMAN,
  kit,
  notesOf,
  PLAYER,
  refusal,
  ROBOT,
  sourcesOf,
  within,
  WORK,
} from "../../tests/support/hand-in";

const WALKER = 'import { Piece } from "./Piece";\nexport class Walker {}\n';
const gui = (path) => `import { Walker } from "${path}";\nexport class JManGUI {}\n`;
const jman = (files) => handIn({ "JManGUI.ts": gui("./Walker"), ...files }, JMAN);
const COPIES = [
  "X-1.ts",
  "X (1).ts",
  "X(2).ts",
  "X - Copy.ts",
  "X copy.ts",
  "X 2.ts",
  "X copy 2.ts",
  "X (1)-1.ts",
  "X.ts.txt",
  "X.ts.ts",
  "X.TS",
];

describe("names", () => {
  test.each([
    ...COPIES.map((name) => name.replace("X", "Player")),
    "player.ts",
    "sam_Player.ts",
    "Player_final.ts",
  ])("%s is Player.ts", async (name) => {
    const submission = await handIn({ [name]: PLAYER, "Robot.ts": ROBOT });
    expect(sourcesOf(submission)).toEqual(WORK);
    expect([...submission.renamedFrom]).toEqual([["Player.ts", name]]);
    expect(submission.notes).toEqual([{ kind: "repair", text: `Read ${name} as Player.ts.` }]);
  });

  test.each(COPIES.map((name) => name.replace("X", "Walker")))("%s is ./Walker", async (name) => {
    expect(sourcesOf(await jman({ [name]: WALKER }))).toEqual({
      "JManGUI.ts": gui("./Walker"),
      "Walker.ts": WALKER,
    });
  });

  test("a copy is found by a class that is not imported yet", async () => {
    const { sources } = await jman({ "Pillar-1.ts": 'import "./aid";', "aid-1.ts": "// aid" });
    const [, imported] = /"\.\/(.*)"/.exec(sources.get("Pillar-1.ts"));
    expect(sources.get(`${imported}.ts`)).toBe("// aid");
  });

  test("an import in the wrong case is corrected, and a comment is not", async () => {
    const comment = '// from "./player"\n';
    const submission = await handIn({ ...WORK, "Robot.ts": comment + ROBOT.replace("./P", "./p") });
    expect(submission.sources.get("Robot.ts")).toBe(comment + ROBOT);
    expect(notesOf(submission, "repair")).toMatch(/imports in Robot.ts/);
  });

  test("whatever is imported is kept as it is, however it is named", async () => {
    const names = [
      "step",
      "step-2",
      "hitTest",
      "game.config",
      "Robot2",
      "tools/old",
      "lib/robot",
      "Direction",
    ];
    const files = {
      ...Object.fromEntries(names.map((name) => [`${name}.ts`, `// ${name}`])),
      "parts/index.ts": "",
      "Player.ts":
        PLAYER + names.map((name) => `import "./${name}.js";\n`).join("") + 'import "./parts";',
      "Robot.ts": ROBOT,
    };
    const submission = await handIn(files);
    expect(sourcesOf(submission)).toEqual(files);
    expect(submission.notes).toEqual([]);
  });
});

describe("subfolders", () => {
  const walker = WALKER.replace("./", "../");
  const files = { "JManGUI.ts": gui("./pieces/Walker"), "pieces/Walker.ts": walker };

  test("are kept", async () => {
    const submission = await handIn(within("a2/src/", files), JMAN);
    expect(sourcesOf(submission)).toEqual(files);
    expect(submission.notes).toEqual([]);
  });

  test("are restored after an upload flattened them", async () => {
    const submission = await jman({ "JManGUI.ts": files["JManGUI.ts"], "Walker-1.ts": walker });
    expect(sourcesOf(submission)).toEqual(files);
    expect(submission.renamedFrom.get("pieces/Walker.ts")).toBe("Walker-1.ts");
  });

  test("a flattened file that nothing imports finds the starter's files", async () => {
    const submission = await jman({ "JManGUI.ts": "class JManGUI {}", "Walker.ts": walker });
    expect(submission.sources.get("Walker.ts")).toBe(WALKER);
  });

  test("starter files that were moved go back, and imports follow them", async () => {
    const submission = await jman({
      "JManGUI.ts": 'import "./pieces/JMan"; import "./pieces/Walker"; class JManGUI {}',
      "pieces/JMan.ts": 'import "../Color"; import "./Piece"; class JMan {}',
      "pieces/Piece.ts": "class Piece {}",
      "pieces/Walker.ts": WALKER,
    });
    expect(sourcesOf(submission)).toEqual({
      "JManGUI.ts": 'import "./JMan"; import "./pieces/Walker"; class JManGUI {}',
      "JMan.ts": 'import "./Color"; import "./Piece"; class JMan {}',
      "Piece.ts": "class Piece {}",
      "pieces/Walker.ts": walker,
    });
  });

  test("an import that leaves the sources is left for the compiler to report", async () => {
    const work = { ...WORK, "Robot.ts": `import "../view/board"; import "../Player"; ${ROBOT}` };
    const submission = await handIn({ ...within("src/", work), "view/board.ts": "" });
    expect(sourcesOf(submission)).toEqual(work);
  });
});

describe("text", () => {
  test("one NUL is let through, and binary data is not", async () => {
    const submission = await handIn({
      "Player.ts": `${PLAYER}// \0`,
      "Robot.ts": Buffer.alloc(20),
    });
    expect([...submission.sources.keys()]).toEqual(["Player.ts"]);
    expect(notesOf(submission, "review")).toMatch(/Robot.ts is binary data/);
  });

  test.each([
    ["utf16le", true],
    ["utf16be", true],
    ["utf16le", false],
    ["utf16be", false],
    ["utf8", true],
    ["windows-1252", false],
  ])("%s, byte order mark %s", async (encoding, addBOM) => {
    const player = `export {};\n${PLAYER}`;
    const bytes = iconv.encode(player.replaceAll("\n", "\r\n"), encoding, { addBOM });
    const submission = await handIn({ "Player.ts": bytes });
    expect(submission.sources.get("Player.ts")).toBe(player);
    expect(notesOf(submission, "repair")).toMatch(/Converted Player.ts/);
  });

  test.each(["\r\n", "\r"])("line ends %j need no note", async (end) => {
    expect(await handIn({ ...WORK, "Player.ts": PLAYER.replaceAll("\n", end) })).toEqual(
      await handIn(WORK),
    );
  });
});

describe("several versions of a file", () => {
  const other = `${PLAYER}// another version\n`;
  const stub = kit("starter", "robots")["Player.ts"];

  test.each([
    ["changed work over the starter", { "Player.ts": stub, "Player (1).ts": PLAYER }],
    ["changed work over an empty file", { "Player.ts": "", "Player (1).ts": PLAYER }],
    ["changed work from another folder", { "Player.ts": stub, "mine/Player.ts": PLAYER }],
    ["the main folder", { "Player-1.ts": PLAYER, "a/Player.ts": other }],
    ["the exact name", { "Player.ts": PLAYER, "Player-1.ts": other }],
    ["the highest number", { "Player-10.ts": PLAYER, "Player-9.ts": other }],
    ["no backup folder", { "Player.ts": PLAYER, "old/Player.ts": other, "old/Robot.ts": ROBOT }],
  ])("the rule prefers %s, and flags it", async (_, files) => {
    const submission = await handIn({ ...files, "Robot.ts": ROBOT });
    expect(sourcesOf(submission)).toEqual(WORK);
    expect(notesOf(submission, "review")).toMatch(/Several files could be Player.ts.*The rule/);
  });

  test("identical copies need no review", async () => {
    const { notes } = await handIn({ ...WORK, "Player-1.ts": PLAYER });
    expect(notes).toEqual([{ kind: "repair", text: expect.stringMatching(/identical/) }]);
  });

  test("a changed copy of a given file does not displace it", async () => {
    const files = { ...kit("starter", "robots"), ...WORK };
    expect(sourcesOf(await handIn({ ...files, "RobotApp copy.ts": "// mine" }))).toEqual(files);
  });
});

describe("what is left out", () => {
  test.each([
    "Walker_old.ts",
    "Walker2.ts",
    "Color.bak.ts",
    "attempt.ts",
    "backup/Thing.ts",
    "v1/Walker.ts",
  ])("the backup %s", async (name) => {
    const submission = await jman({ "Walker.ts": WALKER, [name]: `${WALKER}// old` });
    expect([...submission.sources.keys()]).toEqual(["JManGUI.ts", "Walker.ts"]);
    expect(notesOf(submission, "repair")).toContain(`backup and is not imported: ${name}`);
  });

  test("but not a class that is yet to be imported", async () => {
    const submission = await jman({ "Pillar.ts": "class Pillar {}", "Pillar_old.ts": "" });
    expect([...submission.sources.keys()]).toEqual(["JManGUI.ts", "Pillar.ts"]);
  });

  test.each([
    "package.json",
    "tsconfig.json",
    "jest.config.js",
    "vite.config.ts",
    "Player.spec.ts",
    "console.d.ts",
    "PlayerTest.ts",
    "tests/player.ts",
  ])("%s", async (name) => {
    const submission = await handIn({ ...WORK, [name]: "x" });
    expect(sourcesOf(submission)).toEqual(WORK);
    expect(notesOf(submission, "repair")).toContain(name);
  });

  test("everything in a whole starter but the assignment's src", async () => {
    const work = { ...kit("starter", "jman"), ...kit("solution", "jman") };
    const others = [
      "jman/view/Piece.ts",
      "jman/steps/1.test.ts",
      "shell/page.ts",
      "tools/a.ts",
      "lint/b.ts",
    ];
    const project = {
      ...within("jman/src/", work),
      ...within("robots/src/", kit("starter", "robots")),
      ...Object.fromEntries(others.map((name) => [name, "export {};"])),
    };
    const submission = await handIn(within("starter/", project), JMAN);
    expect(sourcesOf(submission)).toEqual(work);
    expect(notesOf(submission, "review")).toBe("");
  });

  test("the other assignment, when both are loose in one folder", async () => {
    const both = { ...kit("solution", "jman"), ...kit("solution", "robots") };
    expect(sourcesOf(await handIn(both))).toEqual(kit("solution", "robots"));
    expect(sourcesOf(await handIn(both, JMAN))).toEqual(kit("solution", "jman"));
  });
});

describe("the wrong thing", () => {
  test.each([
    [{ "Player.java": "", "notes.pdf": "" }, /Java files.*Player.java/],
    [{ "Player.js": "", "main.ts": "" }, /JavaScript files/],
    [{ "work.pdf": "%PDF-1.7" }, /a PDF/],
    [{ "work.docx": "PK\x03\x04" }, /word processor/],
    [{ "Player.ts": "{\\rtf1" }, /Player.ts is a rich text/],
    [{ "dist/Player.js": "" }, /it has dist/],
    [kit("solution", "jman"), /another assignment/],
    [{}, /has no files. Robot Chase needs Player.ts, Robot.ts/],
  ])("is named (%#)", async (files, cause) => {
    expect(await refusal(handIn(files))).toMatch(cause);
  });

  test("an untouched starter is read, and flagged", async () => {
    const submission = await handIn(kit("starter", "robots"));
    expect(sourcesOf(submission)).toEqual(kit("starter", "robots"));
    expect(notesOf(submission, "review")).toMatch(/untouched starter/);
  });

  test("a missing file does not stop the rest", async () => {
    expect(sourcesOf(await handIn({ "Robot.ts": ROBOT }))).toEqual({ "Robot.ts": ROBOT });
  });
});
