import fs from "node:fs";
import os from "node:os";
import path from "node:path";
import { pathToFileURL } from "node:url";
import type { Graded, GradedClass } from "../../model/class";
import { kitSources } from "../../files/kit";
import { classPage } from "./class-page";
import { sideLabel } from "./labels";
import { leadPage } from "./lead-page";
import { describeInBrowser, openPage } from "../../tests/browser/chromium";
import { DARK_PHONE, scrollsSideways, seriousViolations } from "../../tests/browser/gamePage";
import { disguised } from "../../tests/support/disguise";

const MARKUP = `"></template></script><img src=x onerror=alert(1)>`;
const folder = fs.mkdtempSync(path.join(os.tmpdir(), "oop-arcade-class-"));
afterAll(() => fs.rmSync(folder, { recursive: true }));

function write(name, text) {
  const file = path.join(folder, name);
  fs.mkdirSync(path.dirname(file), { recursive: true });
  fs.writeFileSync(file, text);
  return pathToFileURL(file).href;
}

/** An invented student. */
function student(id, score, result = {}, author = {}): Graded {
  return {
    author: { student: id, entryNames: [], notes: [], ...author },
    fileName: `${id} #1%`,
    result: {
      formatVersion: 1,
      assignment: "jman",
      status: "graded",
      score,
      maxScore: 100,
      checks: [],
      notes: [],
      ...result,
    },
  };
}
const check = (id, status, hint?) => ({ id, title: `Title of ${id}`, status, feedback: { hint } });
const empty: GradedClass = {
  title: "J*Man",
  students: [],
  unmatchedFiles: [],
  noSubmission: [],
  notInGradebook: [],
  warnings: [],
};
const small: GradedClass = {
  ...empty,
  students: [
    student("ann", 100, { verdict: { outcome: "accepted" } }, { name: "Ann Núñez", isLate: true }),
    student("bo", 9.5, { checks: [check("move", "failed", "Rare"), check("act", "blocked")] }),
    student(
      "cy",
      9.25,
      {
        checks: [check("move", "failed", "Usual")],
        notes: [
          { kind: "review", text: "Two versions" },
          { kind: "repair", text: "Renamed" },
        ],
      },
      { name: MARKUP, members: ["m1", "m2"] },
    ),
    student("di", 0, { checks: [check("move", "failed", "Usual"), check("docs", "failed")] }),
    student("ed", null, { status: "unreadable", cause: "It is a RAR." }),
    student("flo", null, { status: "grader-error", cause: "A worker died." }),
  ],
  unmatchedFiles: [{ file: MARKUP, reason: "No id" }],
  noSubmission: [{ student: "gus" }],
  notInGradebook: ["bo"],
  warnings: ["Two columns fit"],
};
const lead = { a: "cy", b: null, similarity: 0.97 };
const texts = async (page, selector) =>
  (await page.locator(selector).allTextContents()).map((text) => text.replace(/\s+/g, " ").trim());

test("unreadable work that was graded by hand is not said to have no grade", () => {
  const pageWith = (score) =>
    classPage({ ...empty, students: [student("ed", score, { status: "unreadable" })] }, []);
  expect(pageWith(null)).not.toContain("Graded by hand");
  expect(pageWith(80)).toContain("Graded by hand");
});

describeInBrowser("the class pages", () => {
  const index = write("index.html", classPage(small, [lead]));
  const solution = kitSources("solution", "jman");
  const copy = new Map(
    [...disguised(solution)].map(([file, text]) => [file, `// ${MARKUP}\n${text}`]),
  );
  const leadOf = (sources) =>
    leadPage(
      { name: "jman", title: "J*Man" },
      lead.similarity,
      { label: sideLabel(lead.a, small.students), sources },
      { label: sideLabel(lead.b, small.students), sources: solution },
    );
  const leadUrl = write("similarity/1.html", leadOf(copy));

  test("the summary keeps the outcomes apart, and lists all that needs a look", async () => {
    const page = await openPage(index);
    expect(await texts(page, "dd")).toEqual(["3", "1", "1", "1", "1"]);
    expect(await texts(page, "#median")).toEqual(["9.38"]);
    expect((await texts(page, ".histogram .count")).join("")).toBe("3000000001");
    expect(await texts(page, "#mistakes li")).toEqual([
      "Title of move move 3 failed (75%) Hint given to 2: Usual",
      "Title of docs docs 1 failed (25%)",
    ]);
    expect(await texts(page, "#look .what")).toEqual([
      "Two columns fit",
      "flo: A worker died.",
      "ed: It is a RAR.",
      'bo: the alias is "bo"',
      `${MARKUP}: No id`,
      "di",
      `${MARKUP} (cy): Two versions`,
      `${MARKUP} (cy) and the reference solution, 97% alike`,
      "gus",
    ]);
    expect(await page.locator("img").count()).toBe(0);
  });

  test("the table sorts, searches and links to feedback", async () => {
    const feedback = write("feedback/ann #1%.html", "<h1>Ann</h1>");
    const page = await openPage(index);
    for (const order of [
      ["0", "9.25", "9.5", "100"],
      ["100", "9.5", "9.25", "0"],
    ]) {
      await page.click("th[data-numeric] button");
      expect(await texts(page, "td:nth-child(4)")).toEqual([...order, "", "", ""]);
    }
    await page.fill("#search", "late NUNEZ");
    expect(await texts(page, "td")).toEqual([
      "Ann Núñez (ann)",
      "",
      "Graded",
      "100",
      "accepted",
      "late",
    ]);
    await page.click("td a");
    expect(page.url()).toBe(feedback);
    await page.goBack();
    expect(await texts(page, "td a, th[aria-sort=descending]")).toEqual([
      "Score",
      "Ann Núñez (ann)",
    ]);
  });

  test("a lead pairs renamed files, and marks no starter code", async () => {
    const page = await openPage(index);
    await page.click("#leads a");
    await page.waitForURL(leadUrl);
    expect(await texts(page, ".work bdi")).toEqual([`${MARKUP} (cy)`, "the reference solution"]);
    expect(await texts(page, ".pair:has-text('myWalker.ts') h2")).toEqual([
      `myWalker.ts ${MARKUP} (cy)`,
      "Walker.ts the reference solution",
    ]);
    const marked = (await texts(page, "pre mark")).join("\n");
    expect(marked).toContain("class Walker extends Piece");
    expect(marked).not.toContain("static rand(");
    expect(await page.textContent("pre")).toContain(MARKUP);
    expect(await page.locator("img, script").count()).toBe(0);
  });

  test.each([
    ["light", {}],
    ["dark phone", DARK_PHONE],
  ])("both fit and are accessible: %s", async (_, device) => {
    const few = new Map([...copy].filter(([file]) => file === "myWalker.ts"));
    const shortLead = write("similarity/2.html", leadOf(few));
    for (const url of [index, shortLead]) {
      const page = await openPage(url, device);
      expect(await scrollsSideways(page)).toBe(false);
      expect(await seriousViolations(page)).toEqual([]);
    }
  });

  test("6,000 students come a page at a time, and the search covers all", async () => {
    const students = Array.from({ length: 6000 }, (_, n) => student(`s${n + 1}`, n % 101));
    const text = classPage({ ...empty, students }, []);
    expect(text.length).toBeLessThan(1_500_000);
    const page = await openPage(write("large.html", text));
    await page.click("#next");
    expect(await texts(page, "td a")).toEqual(students.slice(50, 100).map((s) => s.author.student));
    await page.fill("#search", "s5999");
    expect(await texts(page, "td a, #shown")).toEqual(["1–1 of 1", "s5999"]);
  });

  test("a class without grades has no median", async () => {
    const page = await openPage(write("empty.html", classPage(empty, [])));
    expect(await texts(page, "#scores p")).toEqual(["Nobody has a grade."]);
  });
});
