import type { Page } from "playwright-core";
import { replayLink } from "../../scoring/replay-link";
import { checkOf, edited, gradeBeforeAll, gradeCase } from "../support/cases";
import { arcadeIn } from "../support/command";
import { scratchFolder } from "../support/scratch";
import { describeInBrowser, openPage } from "./chromium";
import {
  button,
  click,
  DARK_PHONE,
  notice,
  openLink,
  pieces,
  problem,
  scrollsSideways,
  seriousViolations,
  stat,
  verdictOf,
} from "./gamePage";
import { placeOf, serve } from "./servers";

// Stored results hold links like these, so they must keep opening. Never regenerate them.
const STORED_JMAN =
  "http://localhost:5173/jman/#replay=1.eJxFzDELwjAQhuG_cnzzEZPFIaOjg6tDuCFtQxXBlsuVDiH_XSqC4_MOb8OwZJ0QcZ3JkaMTOborXcDIoy2KmAIHYVQra0VMDbbpG9F0K50bhjy-_lq11IoIfc4Pw7dsdis7YvLsOUgXxqR5P1bJu8DeBeEk_MP5gPQPv90t-w";
const STORED_ROBOTS =
  "http://localhost:5173/robots/#replay=1.eJxdijsKgDAQBe_y6ofEX2GusmyhGFAQI0lAVLy7KNrYzEwxB-K4O1ipWCqxTO3mAqwYGiWC73yClYIFa5qsViImt0RYwexDGvBNfyvRh3a9T1GKyfKHzdt6XtDdJI4";

const FAULTY = {
  jman: edited("jman", {
    "Walker.ts": [["gui.isEmpty(x, y)", "gui.isOnBoard(x, y)"]],
    "JMan.ts": [[/gui\.move\(.*\);/, "this.setX(x); this.setY(y);"]],
  }),
  robots: edited("robots", {
    "Player.ts": [["x < this.width", "x <= this.width"]],
    "Robot.ts": [["this.fuel--;", ""]],
  }),
};
const UNFINISHED = {
  jman: edited("jman", { "JManGUI.ts": [[/this.board\[x\]\[y\] = new (Walker|Block).*/g, ""]] }),
  robots: edited("robots", { "Player.ts": [["this.hits++;", 'throw new Error("<b>ouch</b>");']] }),
};

const { at, write } = scratchFolder();
const filesOf = ({ files }: ReturnType<typeof edited>) => new Map(Object.entries(files));
const serveBoth = ({ jman, robots }: typeof FAULTY) =>
  serve({ jman: filesOf(jman), robots: filesOf(robots) });

/** Takes every step, by keyboard. */
async function finish(page: Page) {
  await button(page, "Next step").focus();
  while (await button(page, "Next step").isEnabled()) await page.keyboard.press("Enter");
  return page;
}

function codeOf(name: string) {
  const [color, kind] = name.split(" ");
  const robotChase = { Player: "P", Robot: "#", Exploded: "*" }[color];
  return robotChase ?? kind[0].toUpperCase() + (color === "White" ? "" : color[0].toLowerCase());
}

/** The drawn board, in the feedback's codes. */
async function picture(page: Page, origin: string) {
  const [width, height] = (await page.locator(".board").getAttribute("aria-label"))!.match(/\d+/g)!;
  const rows = Array.from({ length: +height }, () => Array<string>(+width).fill(""));
  const flagged = await page.locator(".token:has(.flag) > title").allTextContents();
  for (const label of await pieces(page)) {
    const [, name, x, y] = /(.*) at \((\d+), (\d+)\)/.exec(label)!;
    rows[+y][+x] = codeOf(name) + (flagged.includes(label) ? "!" : "") + rows[+y][+x];
  }
  return (origin === "top" ? rows : rows.reverse()).map((row) => row.map((code) => code || "."));
}

describeInBrowser("a replay link", () => {
  const results = gradeBeforeAll(FAULTY);
  let url: string;
  beforeAll(async () => void (url = await serveBoth(FAULTY)));

  test.each([
    ["jman", "walker.occupied", "top"],
    ["jman", "jman.step", "top"],
    ["robots", "player.edge", "bottom"],
    ["robots", "robot.fuel", "bottom"],
  ] as const)("shows the feedback's wrong board: %s, %s", async (name, id, origin) => {
    const { replay, feedback } = checkOf(results[name], id);
    const { before, expected, actual } = feedback!.example!;
    expect(actual).not.toEqual(expected);
    const page = await openLink(url, replay!);
    for (let run = 0; run < 2; run++) {
      expect(await picture(page, origin)).toEqual(before);
      await finish(page);
      expect(await picture(page, origin)).toEqual(actual);
      expect(await notice(page)).toMatch(/^(As in grading.*)?$/);
      expect(await verdictOf(page)).toBe("The failure is still there");
      await click(page, "Start over");
    }
  });

  test("says when the failure is gone, and opens a pasted link on any port", async () => {
    const fixed = await serveBoth({ jman: edited("jman"), robots: edited("robots") });
    for (const [name, id] of [
      ["jman", "walker.occupied"],
      ["robots", "robot.fuel"],
    ]) {
      const page = await openPage(fixed);
      await page.getByText("Open a replay link").click();
      await page.getByLabel("Replay link").fill(checkOf(results[name], id).replay!);
      expect(await verdictOf(page)).toBe("The failure is gone");
    }
  });

  test("says when pasted text is no link", async () => {
    const page = await openPage(url);
    await page.getByText("Open a replay link").click();
    const answerTo = async (text: string) => {
      await page.getByLabel("Replay link").fill(text);
      return page.locator(".link-box p").textContent();
    };
    expect(await answerTo("http://localhost:5173/jman/")).toContain("not a replay link");
    expect(await answerTo("")).toBe("");
  });

  const stepping = (code: string) =>
    edited("jman", { "Walker.ts": [[/const direction = [^]*?\n {4}\}/, code]] });
  const TO = "neighbor(this.getX(), this.getY(), way)";
  const MOVE = "gui.move(this.getX(), this.getY(), to.x, to.y);";

  async function openOwnLink(code: ReturnType<typeof edited>, id: string) {
    const { replay } = checkOf(await gradeCase(code), id);
    return openLink(await serve({ jman: filesOf(code) }), replay!);
  }

  test("cannot tell whether wrong odds are mended", async () => {
    const choosy =
      stepping(`const free = DIRECTIONS.map((way) => ${TO}).filter(({ x, y }) => gui.isEmpty(x, y));
      const to = free[Piece.rand(0, free.length - 1)];
      if (to) ${MOVE}`);
    expect(await verdictOf(await openOwnLink(choosy, "walker.retry"))).toContain("cannot tell");
  });

  test("steps into the endless loop that it names", async () => {
    const stubborn = stepping(`let to;
      do { const way = DIRECTIONS[Piece.rand(0, 3)]; to = ${TO}; } while (!gui.isEmpty(to.x, to.y));
      ${MOVE}`);
    const page = await openOwnLink(stubborn, "walker.retry");
    const line = placeOf(filesOf(stubborn), "Walker.ts", "do {");
    expect(await page.locator(".verdict").textContent()).toMatch(
      new RegExp(`still there.*${line}`),
    );
    expect(await problem(await finish(page))).toContain(`The loop at ${line} seems endless`);
  });

  test("holds a case that threw to the variant's rule, once it throws no more", async () => {
    const { files } = edited("jman", { "JMan.ts": [["gui.isEmpty(x, y)", "occupant === null"]] });
    for (const [file, text] of Object.entries(files)) write(file, text);
    const rubric = write("wrap.yaml", "variant: { edges: wrap }");
    const { stdout } = await arcadeIn(at(), "grade", "jman", ".", "--json", "--rubric", rubric);
    const stops = await serve({ jman: filesOf(edited("jman")) });
    const page = await openLink(stops, checkOf(JSON.parse(stdout), "jman.edge").replay!);
    expect(await verdictOf(page)).toBe("This case still fails");
  });

  test("does not take an early link's one missing ending for the only lawful one", async () => {
    const failure = { actual: { board: "Jg Wr ." }, allowed: [{ board: "Jg . Wr" }] };
    const early = {
      board: "Jg Wr .",
      actor: [1, 0],
      steps: [{ turn: true }],
      draws: [[0.9]],
      failure,
    };
    const fixed = await serve({ jman: filesOf(edited("jman")) });
    expect(await verdictOf(await openLink(fixed, replayLink("jman", early)))).toContain(
      "cannot tell",
    );
  });

  test("opens a stored J*Man link, and starts it over after a reload", async () => {
    const page = await openLink(url, STORED_JMAN, DARK_PHONE);
    await click(page, "Next step");
    expect(await pieces(page)).toContain("Red walker at (1, 0)");
    expect(await page.locator("[aria-current=step]").textContent()).toBe(
      "It is put back on (1, 1)",
    );
    await finish(page);
    expect(await picture(page, "top")).toEqual([
      ["Jg!", ".", "."],
      ["Wr", ".", "B"],
    ]);
    expect(await problem(page)).toContain("says that it is at (1, 0)");
    expect(await seriousViolations(page)).toEqual([]);
    expect(await scrollsSideways(page)).toBe(false);
    await page.reload();
    await page.getByText("Steps done: 0 of 4").waitFor();
    await page.getByRole("link", { name: "Back to the game" }).click();
    await button(page, "New Game").waitFor();
  });

  test("opens a stored Robot Chase link", async () => {
    const page = await openLink(url, STORED_ROBOTS);
    await click(page, "Skip to the last step");
    expect(await pieces(page)).toEqual(["Robot at (1, 1)", "Player at (0, 1)"]);
    await click(page, "Next step");
    expect(await pieces(page)).toEqual(["Exploded robot at (0, 1)", "Player at (0, 1)"]);
    expect([await stat(page, "Hits"), await stat(page, "Exploded")]).toEqual(["1", "true"]);
    expect(await seriousViolations(page)).toEqual([]);
  });

  test("pauses in the debugger, from where stepping in reaches the student's method", async () => {
    const page = await openLink(url, STORED_JMAN);
    const tools = await page.context().newCDPSession(page);
    await tools.send("Debugger.enable");
    const pauseAfter = (action: () => unknown) =>
      new Promise<string>((resolve) => {
        tools.once("Debugger.paused", ({ callFrames }) => resolve(callFrames[0].functionName));
        action();
      });
    const stepInto = () => pauseAfter(() => tools.send("Debugger.stepInto"));
    let clicked;
    await pauseAfter(() => (clicked = click(page, "Step in the debugger")));
    await stepInto();
    const entered = await stepInto();
    await tools.detach();
    await clicked;
    expect(entered).toBe("act");
  });

  const walk = {
    board: ". . . / . Wr . / . . .",
    actor: [1, 1],
    steps: Array(12).fill({ turn: true }),
  };

  test.each([
    ["more", [0.1], "drew 2 random numbers. When it was graded, it drew 1."],
    ["fewer", [0.9, 0.9], "drew 1 random number. When it was graded, it drew 2."],
  ])("goes on with seeded draws once the code draws %s", async (_, first, message) => {
    const ends = [];
    // If the link's later draws were used, the walker would stay in one run and move in the other.
    for (const later of [[0.9], [0.1, 0.9]]) {
      const draws = [first, ...Array(11).fill(later)];
      const page = await openLink(url, replayLink("jman", { ...walk, draws }));
      await click(page, "Skip to the last step");
      expect(await notice(page)).toContain(`In step 1 your code ${message} The replay goes on`);
      ends.push(await pieces(page));
    }
    expect(ends[0]).toEqual(ends[1]);
  });

  test("leaves out a J*Man who sat the graded game out", async () => {
    const game = { board: "Jg .", steps: [{ press: "right" }], idleJMan: true, draws: [[]] };
    const page = await finish(await openLink(url, replayLink("jman", game)));
    expect(await picture(page, "top")).toEqual([["Jg", "."]]);
  });

  test.each([
    ["its data", STORED_JMAN.slice(0, -9)],
    ["its data", replayLink("jman", { ...walk, draws: [], padding: " ".repeat(2e6) })],
    ["format version 2", STORED_JMAN.replace("=1.", "=2.")],
    ["its board", STORED_ROBOTS.replace("robots", "jman")],
    ["its steps", replayLink("jman", { ...walk, steps: [{ press: "<b>" }], draws: [] })],
    ["its random draws", replayLink("jman", { ...walk, draws: [[1]] })],
  ])("names what it cannot read: %s", async (message, link) => {
    expect(await problem(await openLink(url, link))).toContain(message);
  });

  test("lets no piece stand in for a file that does not load", async () => {
    const broken = edited("jman", { "Walker.ts": [["extends Piece {", "extends Piece oops ("]] });
    const page = await openLink(await serve({ jman: filesOf(broken) }), STORED_JMAN);
    expect(await problem(page)).toMatch(/did not load[^]*Walker.ts/);
  });

  test("explains code that throws, or that cannot make a piece", async () => {
    const other = await serveBoth(UNFINISHED);
    const hit = await finish(await openLink(other, STORED_ROBOTS));
    expect(await problem(hit)).toContain("<b>ouch</b>");
    expect(await problem(hit)).toContain(placeOf(filesOf(UNFINISHED.robots), "Player.ts", "ouch"));
    expect(await problem(await openLink(other, STORED_JMAN))).toContain(
      "Your putNew(Piece.WALKER, 1, 1) made no walker",
    );
    const page = await openLink(other, replayLink("jman", { board: "Jg B", steps: [], draws: [] }));
    expect(await notice(page)).toContain("made no block, so an idle piece stands in");
    expect(await picture(page, "top")).toEqual([["Jg", "B"]]);
  });
});
