import fs from "node:fs";
import os from "node:os";
import path from "node:path";
import { pathToFileURL } from "node:url";
import { loadAssignment } from "../cli/assignments";
import { kitPath } from "../files/kit";
import { feedbackPage } from "../reports/feedback-page";
import { terminalReport } from "../reports/terminal";
import { describeInBrowser, openPage } from "./browser/chromium";
import { seriousViolations } from "./browser/gamePage";
import { checkOf, edited, gradeBeforeAll, lostRules } from "./support/cases";

const MARKUP = "<img src=x onerror=alert(1)></pre><script>alert(2)</script>";
const cases = {
  solution: edited("jman"),
  robots: edited("robots"),
  untidy: edited("jman", { "Block.ts": [["super(", "super   ("]] }),
  faulty: edited("jman", {
    "JMan.ts": [["this.setColor(captured.getColor());", "captured.getColor();"]],
    "Block.ts": [["void {}", `void {\n    throw new Error("${MARKUP}");\n  }`]],
  }),
  thirdCapture: edited("jman", {
    "JMan.ts": [
      ["extends Piece {", "$&\n  private steps = 0;\n"],
      ["if (gui.isEmpty(x, y) ||", "if (++this.steps === 3) return;\n    $&"],
    ],
  }),
  neverReady: edited("jman", {
    "Walker.ts": [["extends Piece {", "$&\n  hasActed(): boolean {\n    return true;\n  }\n"]],
  }),
};
const results = gradeBeforeAll(cases);

test("J*Man has a verdict, which format never decides; Robot Chase has none", () => {
  expect(results.solution.verdict).toEqual({ outcome: "accepted", toFix: [] });
  expect(results.untidy.score).toBeLessThan(100);
  expect(results.untidy.verdict?.outcome).toBe("accepted");
  expect(results.faulty.verdict).toEqual({
    outcome: "fix and resubmit",
    toFix: ["block.act", "jman.recolor", "game.playable"],
  });
  expect(results.robots.verdict).toBeUndefined();
});

test("the terminal leads with the one thing to fix first", () => {
  expect(terminalReport("J*Man", results.faulty)).toMatch(
    /^J\*Man: .*\n.* capped at 70 .*\n\nFix this first\n✗ A block does nothing/,
  );
  expect(terminalReport("J*Man", results.solution)).not.toContain("Fix this first");
});

test("whole games catch what no single check does, and shrink it", () => {
  expect(lostRules(results.thirdCapture)).toEqual(["jman.games"]);
  expect(checkOf(results.thirdCapture, "jman.games").feedback?.example?.moves).toHaveLength(3);
  expect(lostRules(results.neverReady)).toEqual(["walker.games"]);
});

describeInBrowser("the feedback page", () => {
  test("draws the boards, marks the student's line, and keeps their text as text", async () => {
    const text = feedbackPage(
      loadAssignment("jman"),
      results.faulty,
      new Map(Object.entries(cases.faulty.files)),
    );
    expect(text).not.toContain(kitPath());
    const folder = fs.mkdtempSync(path.join(os.tmpdir(), "oop-arcade-page-"));
    fs.writeFileSync(path.join(folder, "feedback.html"), text);
    const page = await openPage(pathToFileURL(path.join(folder, "feedback.html")).href, {
      viewport: { width: 375, height: 700 },
    });
    fs.rmSync(folder, { recursive: true });

    expect(await page.locator("h2").first().textContent()).toBe("Fix this first");
    expect(await page.locator("[id='block.act'] mark").textContent()).toContain(MARKUP);
    expect(await page.locator("img, script").count()).toBe(0);
    expect(await page.locator("[id='jman.recolor'] figcaption").allTextContents()).toEqual([
      "Before",
      "Expected",
      "Yours",
    ]);
    expect(await page.locator("[id='jman.recolor'] a").getAttribute("href")).toBe(
      checkOf(results.faulty, "jman.recolor").replay,
    );
    expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(375);
    expect(await seriousViolations(page)).toEqual([]);
  });
});
