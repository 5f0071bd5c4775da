// Gives the same work to the workspace and to the students' commands, and compares all that they say.
// It takes every 15th of the audit's mistakes. For all of them, set EVERY=1.
import fs from "node:fs";
import type { Page } from "playwright-core";
import jman from "../../assignments/jman/audit";
import robots from "../../assignments/robots/audit";
import { sourcesOf, type Case } from "../../dev/audit/cases";
import { kitPath, kitSources } from "../../files/kit";
import { describeInBrowser, openPage } from "../browser/chromium";
import { click } from "../browser/gamePage";
import {
  filesInZip,
  handIn,
  hostFolder,
  linesIn,
  openZip,
  stepLines,
  verdict,
} from "../browser/workspacePage";
import { arcadeIn } from "../support/command";
import { scratchFolder } from "../support/scratch";
import { unzip } from "../support/unzip";

const EVERY = Number(process.env.EVERY ?? 15);

const inTest = (body: string) => ({
  "steps/my.test.ts": `import { Player } from "../src/Player";\n${body}\n`,
});
/** Students' own tests, and other files, beside the solution of Robot Chase. */
const OWN: Record<string, Record<string, string>> = {
  "a failing toEqual": inTest(`test("a", () => expect(new Player(1, 2)).toEqual({ x: 2 }));`),
  "a mock": inTest(`test("a", () => expect(jest.spyOn(Math, "random")).toHaveBeenCalled());`),
  "a table, and printing": inTest(
    `describe.each([1, 2])("row %i", (x) => test("a", () => { console.log("%d:", x, new Player(x, 1), [new Map([[1, "a"]])]); expect(x).toBe(1); }));`,
  ),
  "a hook that throws": inTest(`beforeEach(() => { throw "no"; });\ntest("a", () => {});`),
  "too few assertions": inTest(`test("a", async () => { expect.assertions(1); });`),
  "a missing import": inTest(`test("a", () => { new Robot(1, 1, 1, new Player(1, 1)); });`),
  "an import that leads nowhere": inTest(`import { a } from "./nowhere";\ntest("a", () => a);`),
  "a syntax error": inTest(`test("a", () => { expect(1.toBe(1); });`),
  "no test": inTest(""),
  "an endless loop": inTest(`test("a", () => { for (;;); });`),
  "a timer, which the grader lacks": inTest(`test("a", (done) => { setTimeout(done); });`),
  "a helper, a backup and notes": {
    ...inTest(`import { one } from "./help";\ntest("a", () => expect(one).toBe(2));`),
    "steps/help.ts": "export const one = 1;\n",
    "src/Player_old.ts": "export class Player {}\n",
    "NOTES.md": "Invented notes.\n",
  },
};

const tidy = (lines: string[]) => lines.map((line) => line.trim()).filter(Boolean);

function agreement(name: string, rubric: string, cases: [string, Omit<Case, "name">, object][]) {
  const { at, write } = scratchFolder();
  let page: Page;

  async function command(command: string) {
    const { main } = requireOutside<NodeJS.Require>(at("student/kit/load.js"))(
      "./commands/command",
    );
    let output = "";
    await main([command], { log: (text: string) => (output += `${text}\n`) });
    return tidy(output.split("\n"));
  }

  beforeAll(async () => {
    const release = ["release", name, "--out", "out", "--rubric", write("rubric.yaml", rubric)];
    expect(await arcadeIn(at(), ...release)).toMatchObject({ status: 0 });
    page = await openPage(`${await hostFolder(at("out"))}${name}-site/workspace/`);
    await verdict(page);
  });

  test.each(cases)("%s", async (_title, work, extras) => {
    const sources = new Map([...kitSources("starter", name), ...sourcesOf(name, work)]);
    const files = {
      ...Object.fromEntries([...sources].map(([file, text]) => [`src/${file}`, text])),
      ...extras,
    };
    fs.rmSync(at("student", name), { recursive: true, force: true });
    await unzip(at(`out/${name}-starter.zip`), at("student"));
    if (!fs.existsSync(at("student/node_modules")))
      fs.symlinkSync(kitPath("node_modules"), at("student/node_modules"), "junction");
    for (const [file, text] of Object.entries(files)) write(`student/${name}/${file}`, text);

    await click(page, "Copies", "Start over", "Start over");
    await openZip(page, files);
    await verdict(page);
    const said = {
      test: tidy(await stepLines(page)),
      lint: tidy(await linesIn(page, ".panel.lint")),
      docs: tidy(await linesIn(page, ".panel.docs")),
    };
    const { zip, warnings } = await handIn(page);
    await verdict(page);

    // The terminal adds a title, or the next command to type.
    const [test, lint, docs] = [
      await command("test"),
      await command("lint"),
      await command("docs"),
    ];
    expect(said).toEqual({
      test: test.slice(1),
      lint: lint.slice(0, -1),
      docs: docs.slice(docs.findIndex((line) => line.includes("read your API docs")) + 1, -1),
    });
    const submit = await command("submit");
    const isAboutTheZip = (line: string) =>
      /^(Warning: this work|After any change|Hand in )/.test(line);
    expect(tidy(warnings).filter((line) => !isAboutTheZip(line))).toEqual(
      submit
        .slice(submit.indexOf("Checking the zip...") + 1)
        .filter((line) => !isAboutTheZip(line)),
    );
    const zipName = /wrote (\S+)/.exec(submit.join("\n"))![1];
    expect(await filesInZip(zip)).toEqual(await filesInZip(at("student", zipName)));
  });
}

describeInBrowser("the workspace and the terminal", () => {
  describe.each([
    ["jman", jman],
    ["robots", robots],
  ] as const)("agree on %s", (name, { mistakes }) => {
    const chosen = mistakes.filter((_, index) => index % EVERY === 0);
    const cases = [{ name: "the starter", edits: {}, base: "starter" }, ...chosen];
    agreement(
      name,
      "formatVersion: 1\n",
      cases.map((one) => [one.name, one, {}]),
    );
  });

  describe("agree on a student's own files, where a rubric asks for them", () => {
    const rubric = "tests: { points: 10 }\ninclude: [NOTES.md]\noff: [design.types]\n";
    agreement(
      "robots",
      rubric,
      Object.entries(OWN).map(([title, files]) => [title, { edits: {} }, files]),
    );
  });
});
