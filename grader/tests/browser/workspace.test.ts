// The workspace of Robot Chase. The shipping tests solve both games in it, and hold it to the terminal.
import fs from "node:fs";
import { pathToFileURL } from "node:url";
import { gzipSync } from "node:zlib";
import type { BrowserContext, Page } from "playwright-core";
import { kitSources } from "../../files/kit";
import { edited, gradeCase } from "../support/cases";
import { arcadeIn, arcadeServer } from "../support/command";
import { within } from "../support/hand-in";
import { built } from "../support/outside";
import { scratchFolder } from "../support/scratch";
import { describeInBrowser, newProfile } from "./chromium";
import { button, click, scrollsSideways, seriousViolations } from "./gamePage";
import {
  downloadBy,
  downloadedWork,
  gameIn,
  hostFolder,
  newFile,
  openFile,
  openZip,
  paste,
  shownCode,
  stepLines,
  verdict,
} from "./workspacePage";

const { at, read, write } = scratchFolder();
const [STUBS, SOLVED] = (["starter", "solution"] as const).map((side) =>
  Object.fromEntries(kitSources(side, "robots")),
);
const [PLAYER, ROBOT] = ["robots/src/Player.ts", "robots/src/Robot.ts"];
let host: string;
let profile: BrowserContext;

async function open(site = "a", address = "") {
  const page = await profile.newPage();
  await page.goto(`${host}${site}/workspace/${address}`);
  await page.locator(".cm-content").waitFor();
  return page;
}

/** Another release, or another course: the same site with its data edited. */
function republish(site: string, edit: (data: { course?: string; starter: object }) => unknown) {
  fs.cpSync(at("a"), at(site), { recursive: true });
  const index = read("a/workspace/index.html").replace(
    /(?<=application\/json">).*(?=<\/script>)/,
    (json) => {
      const data = JSON.parse(json);
      edit(data);
      return JSON.stringify(data).replaceAll("<", "\\u003c");
    },
  );
  write(`${site}/workspace/index.html`, index);
}

/** What the browser has stored, read or written as docs/formats.md describes it. */
function stored(page: Page, put?: { key: string; value: object }) {
  return page.evaluate(async (put) => {
    const done = (request) =>
      new Promise<never>((resolve) => (request.onsuccess = () => resolve(request.result)));
    const database: IDBDatabase = await done(indexedDB.open("oop-arcade"));
    const store = database.transaction("work", "readwrite").objectStore("work");
    if (put) store.put(put.value, put.key);
    return done(store.getAll()) as Promise<{ files: object; reason?: string }[]>;
  }, put);
}

const showing = (page: Page, text: string) => page.locator(".cm-line", { hasText: text }).waitFor();

test("a workspace that would hold the solution is not bundled", async () => {
  const { workspaceBundles } = built<typeof import("../../publish/release/workspace-bundles")>(
    "grader/publish/release/workspace-bundles",
  );
  const leak = 'import { Robot } from "../../../solution/robots/src/Robot";\nconsole.log(Robot);';
  await expect(
    workspaceBundles("robots", new Map([["robots/view/main.ts", leak]])),
  ).rejects.toThrow("would hold solution/robots/src/");
});

describeInBrowser("the workspace", () => {
  beforeAll(async () => {
    expect(await arcadeIn(at(), "release", "robots", "--out", "out")).toMatchObject({ status: 0 });
    fs.renameSync(at("out/robots-site"), at("a"));
    host = await hostFolder(at());
  });
  beforeEach(async () => {
    profile = await newProfile();
  });

  test("is small, asks no other site, and can be typed in before the compiler arrives", async () => {
    const asked: string[] = [];
    profile.on("request", (request) => asked.push(request.url()));
    let release!: () => void;
    const held = new Promise<void>((resolve) => (release = resolve));
    await profile.route(/tools-/, (route) => held.then(() => route.continue()));
    const page = await open();
    await page.locator(".cm-line").first().click();
    await page.keyboard.type("// early");
    await showing(page, "// early");
    expect(await page.locator(".panels > .status").textContent()).toBe("Loading the compiler…");
    release();
    expect(await verdict(page)).toMatch(/^Step 1: Player/);
    expect(asked.filter((url) => !url.startsWith(host) && !url.startsWith("blob:"))).toEqual([]);
    const sizes = fs
      .readdirSync(at("a/workspace"))
      .map((file) => gzipSync(fs.readFileSync(at("a/workspace", file))).length);
    expect(sizes.reduce((sum, size) => sum + size)).toBeLessThan(4_000_000);
  });

  test("says what to do from a file, and play serves it", async () => {
    const page = await profile.newPage();
    await page.goto(pathToFileURL(at("a/workspace/index.html")).href);
    expect(await page.innerText("body")).toContain("npx oop-arcade play robots --workspace");
    await page.goto((await arcadeServer("play", "robots", "--workspace")).url);
    expect(await verdict(page)).toMatch(/^Step 1/);
    expect(await page.innerText(".instructions")).toMatch(/^Write Player/);
  });

  test("completes with an import, shows specs and errors, renames and formats", async () => {
    const page = await open();
    await openZip(page, SOLVED);
    await newFile(page, "Helper");
    await page.keyboard.type("export const start=new Playe");
    await page.getByRole("option", { name: "Playeradds the import" }).click();
    await page.keyboard.type("(1,1).getX(2)");
    await page.keyboard.press("ControlOrMeta+s");
    await showing(page, "start = new");
    expect(await shownCode(page)).toBe(
      'import { Player } from "./Player";\n\nexport const start = new Player(1, 1).getX(2);\n',
    );
    await verdict(page);
    expect(await page.locator(".cm-lintRange-error").allTextContents()).toContainEqual(
      expect.stringContaining("getX"),
    );
    await page.locator(".cm-line").getByText("getX").hover();
    expect(await page.innerText(".spec-box")).toMatch(/getX\(\): number[^]*@returns/);

    await newFile(page, "more.test");
    expect(await shownCode(page)).toContain('import { Player } from "../src/Player";');
    await page.keyboard.insertText(
      'import { start } from "../src/Helper";\ntest("a", () => expect(start).toBe(1));',
    );
    await openFile(page, "Helper.ts");
    await click(page, "Rename");
    await page.keyboard.type("player.ts\n");
    expect(await page.innerText("dialog[open] .fault")).toBe(
      "There is already a file src/Player.ts.",
    );
    await page.getByLabel("File name").fill("Start");
    await page.keyboard.press("Enter");
    await button(page, "Start.ts").waitFor();
    await verdict(page);
    expect(await stepLines(page)).toContain("Your own tests: 2 of 2 pass.");
    await click(page, "Specs");
    expect(await page.innerText(".panel.docs")).toMatch(/class Player[^]*getX\(\): number\n+\w/);
  });

  test("starts a new line on Enter after a word that is whole", async () => {
    const page = await open();
    await newFile(page, "Helper");
    await page.keyboard.type("const count = 1;\nexport const twice = 2 * count");
    await page.getByRole("option", { name: "count", exact: true }).waitFor();
    await page.waitForTimeout(200);
    await page.keyboard.type("\n// next");
    expect(await shownCode(page)).toMatch(/count\n *\/\/ next$/);
  });

  test("marks given code, and keeps a given file as it is", async () => {
    const page = await open();
    expect(await page.locator(".to-do-line").first().textContent()).toContain("TODO");
    await page.getByLabel("Given files").selectOption("robots/src/RobotApp.ts");
    await page.keyboard.type("xyzzy");
    expect(await shownCode(page)).not.toContain("xyzzy");
    expect(await page.locator(".cm-line:not(.given-line)").count()).toBe(0);
  });

  test("plays the game, shows what it prints as text, and keeps its code from the page and the work", async () => {
    const page = await open("a", "?seed=7");
    const probe = `for (const reach of ["indexedDB.open('oop-arcade')", "parent.document", "localStorage"])
      try { eval(reach); console.log("reached"); } catch { console.log("<b>refused</b>"); }`;
    await openZip(page, { ...SOLVED, "Player.ts": `${SOLVED["Player.ts"]}\n${probe}` });
    await verdict(page);
    await gameIn(page).getByText("Seed 7").waitFor();
    await page.getByRole("log").getByText("refused").waitFor();
    expect(await page.getByRole("log").textContent()).toBe("<b>refused</b>\n".repeat(3));
    expect((await stepLines(page)).join()).not.toContain("reached");
  });

  test("replays a link from the feedback, until the code is mended", async () => {
    const faulty = edited("robots", { "Player.ts": [["x < this.width", "x <= this.width"]] });
    const { replay } = (await gradeCase(faulty)).checks.find((check) => check.replay)!;
    const page = await open();
    await openZip(page, faulty.files);
    await verdict(page);
    await gameIn(page).getByText("Open a replay link").click();
    await gameIn(page).getByLabel("Replay link").fill(replay!);
    await gameIn(page)
      .getByRole("heading", { name: /still there/ })
      .waitFor();
    await paste(page, "Player.ts", SOLVED["Player.ts"]);
    await gameIn(page).getByRole("heading", { name: /gone/ }).waitFor();
    await gameIn(page).getByText("Back to the game").click();
    await gameIn(page).getByRole("button", { name: "New Game" }).waitFor();
    expect(page.url()).not.toContain("replay");
  });

  test("has labels and contrast in both modes, fits a zoomed screen, and lets the keyboard out", async () => {
    const page = await open();
    await verdict(page);
    for (const colorScheme of ["light", "dark"] as const) {
      await page.emulateMedia({ colorScheme });
      expect(await seriousViolations(page)).toEqual([]);
    }
    await openFile(page, "Robot.ts");
    await page.keyboard.press("Escape");
    await page.keyboard.press("Tab");
    expect(await page.locator(".cm-content:focus").count()).toBe(0);
    await page.setViewportSize({ width: 340, height: 256 });
    expect(await scrollsSideways(page)).toBe(false);
  });

  describe("keeps work", () => {
    test("through a crash and a new release, and apart for each course", async () => {
      republish("b", () => {});
      const page = await open("b");
      await paste(page, "Player.ts", "// mine");
      while ((await stored(page)).length === 0);
      const session = await profile.newCDPSession(page);
      await Promise.all([
        page.waitForEvent("crash"),
        void session.send("Page.crash").catch(() => {}),
      ]);

      republish("b", ({ starter }) =>
        Object.assign(starter, { [PLAYER]: "// new", [ROBOT]: "// new" }),
      );
      expect(await downloadedWork(await open("b"))).toEqual({
        [PLAYER]: "// mine",
        [ROBOT]: "// new",
      });

      republish("b", (site) => (site.course = "Another course"));
      for (const other of [await open("b"), await open("a")]) {
        expect(await shownCode(other)).toContain("TODO");
        expect(await other.innerText("header")).toContain("look under Copies");
      }
    });

    test("of two tabs, even if they change one file without hearing of each other", async () => {
      const [one, two] = [await open(), await open()];
      await paste(one, "Player.ts", "// one");
      await showing(two, "// one");

      await profile.addInitScript("BroadcastChannel = class { postMessage() {} }");
      const deaf = await open();
      await paste(one, "Player.ts", "// one again");
      await paste(one, "Robot.ts", "// robot");
      await showing(two, "// one again");
      await paste(deaf, "Player.ts", "// deaf");
      await openFile(deaf, "Robot.ts");
      await showing(deaf, "// robot");
      expect((await stored(deaf)).map(({ files }) => files)).toEqual([
        { [PLAYER]: "// deaf", [ROBOT]: "// robot" },
        { [PLAYER]: "// one again", [ROBOT]: "// robot" },
      ]);
    });

    test("of format version 1, and leaves that of a later version alone", async () => {
      const page = await open();
      const path = new URL(page.url()).pathname;
      const key = JSON.stringify(["robots", "", path]);
      const files = { [PLAYER]: "// stored" };
      const value = { formatVersion: 1, assignment: "robots", course: "", path, savedAt: 1, files };
      await stored(page, { key, value });
      await page.reload();
      await showing(page, "// stored");

      await stored(page, { key, value: { ...value, formatVersion: 2 } });
      await paste(page, "Player.ts", "// older");
      await page.getByRole("alert").getByText("A newer workspace").waitFor();
      expect(await stored(page)).toMatchObject([{ files }]);
    });

    test("as a copy, before a zip or a fresh start replaces it", async () => {
      const page = await open();
      await paste(page, "Player.ts", "// first");
      await openZip(page, SOLVED);
      await click(page, "Copies", "Start over", "Start over");
      await showing(page, "TODO (step 1): declare");
      await click(page, "Copies");
      await page
        .locator(".copies li", { hasText: "Before you opened work.zip" })
        .getByRole("button", { name: "Take src/Player.ts" })
        .click();
      await showing(page, "// first");
      expect((await stored(page)).flatMap(({ reason }) => reason ?? [])).toEqual([
        "Before you opened work.zip",
        "Before you started over",
      ]);
      await click(page, "Copies", "Erase", "Erase for good");
      await showing(page, "TODO (step 1): declare");
      expect((await stored(page)).map(({ files }) => files)).toEqual([{}]);
    });

    test("that a slip has wiped out, and comes back to the open file after a reload", async () => {
      const page = await open();
      await paste(page, "Robot.ts", `// Mine\n${SOLVED["Robot.ts"]}`);
      await paste(page, "Robot.ts", "slip");
      while ((await stored(page)).length < 2);
      await page.reload();
      await showing(page, "slip");
      await click(page, "Copies", "Take all");
      await showing(page, "export class Robot");
    });

    test("whose store is emptied while its tab is open", async () => {
      const page = await open();
      await paste(page, "Player.ts", "// one");
      while ((await stored(page)).length === 0);
      const session = await profile.newCDPSession(page);
      await session.send("Storage.clearDataForOrigin", {
        origin: new URL(host).origin,
        storageTypes: "all",
      });
      expect(await stored(await open())).toEqual([]);
      await paste(page, "Robot.ts", "// two");
      while ((await stored(page)).length === 0);
      expect(await stored(page)).toMatchObject([
        { files: { [PLAYER]: "// one", [ROBOT]: "// two" } },
      ]);
    });

    test("in a download, with a warning, if the browser cannot save", async () => {
      await profile.addInitScript(
        'IDBObjectStore.prototype.put = IDBObjectStore.prototype.add = () => { throw new Error("Full."); }',
      );
      const page = await open();
      await paste(page, "Player.ts", "// unsaved");
      await page.getByRole("alert").getByText("cannot save your work").waitFor();
      await click(page, "Copies", "Start over");
      expect(await downloadBy(page, "Start over")).toMatch(/robots-work\.zip$/);
    });
  });

  test("opens zips as people make them, and says why it does not open others", async () => {
    const page = await open();
    const test = 'test("mine", () => {});\n';
    const windows = (text: string) =>
      Buffer.from(`\uFEFF${text.replaceAll("\n", "\r\n")}`, "utf16le");
    const whole = {
      ...within("A2/robots/src/", { ...SOLVED, "Robot.ts": windows(SOLVED["Robot.ts"]) }),
      ...within("A2/robots/old/", STUBS),
      ...within("__MACOSX/A2/robots/src/", STUBS),
      "A2/robots/steps/my.test.ts": test,
      "A2/robots/steps/1-player.test.ts": "// Step 1: Player, of an older release\n",
      "A2/kit/disk.ts": "",
    };
    const expected = { ...within("robots/src/", SOLVED), "robots/steps/my.test.ts": test };
    for (const zip of [whole, { ...SOLVED, "steps/my.test.ts": test }, expected]) {
      await openZip(page, { ...STUBS, "Extra.ts": "", "steps/my.test.ts": "// other" });
      expect(await openZip(page, zip)).toMatch(/^Opened/);
      expect(await downloadedWork(page)).toEqual(expected);
    }
    await openZip(page, SOLVED);
    for (const [zip, cause] of [
      [Buffer.from("no zip"), "not a zip"],
      [{ "Piece.ts": "" }, "no work on Robot Chase"],
      [{ ...within("ada/", SOLVED), ...within("bo/", SOLVED) }, "both ada and bo"],
    ] as const)
      expect(await openZip(page, zip)).toContain(cause);
    expect(await downloadedWork(page)).toEqual(expected);
  });
});
