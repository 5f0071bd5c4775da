// Solves each assignment in the workspace, key by key and with three mishaps, and grades the zip.
import { diffArrays } from "diff";
import type { Page } from "playwright-core";
import { kitSources } from "../../files/kit";
import { describeInBrowser, openPage } from "../browser/chromium";
import {
  gameIn,
  handIn,
  hostFolder,
  newFile,
  openFile,
  stepLines,
  verdict,
} from "../browser/workspacePage";
import { arcadeIn } from "../support/command";
import { scratchFolder } from "../support/scratch";

const { at } = scratchFolder();

async function goToLine({ keyboard }: Page, line: number) {
  await keyboard.press("ControlOrMeta+Alt+g");
  await keyboard.type(`${line}\n`);
}

/** Types new lines from `first` on, and takes back each bracket that the editor closes unasked. */
async function typeLines(page: Page, first: number, lines: string[]) {
  const { keyboard } = page;
  await goToLine(page, Math.max(1, first - 1));
  const opening = first > 1 ? ["ControlOrMeta+Enter"] : ["Enter", "ControlOrMeta+Home"];
  for (const [index, line] of lines.entries()) {
    for (const key of index === 0 ? opening : ["Enter"]) await keyboard.press(key);
    await keyboard.type(line.trim());
    for (const key of ["Shift+End", "Space", "Backspace", "Escape"]) await keyboard.press(key);
  }
}

/** Edits the open file from one text into another, but for the indentation. */
async function retype(page: Page, from: string, to: string) {
  let line = 1;
  for (const { value, added, removed } of diffArrays(from.split("\n"), to.split("\n"))) {
    if (added) await typeLines(page, line, value);
    for (let left = removed ? value.length : 0; left > 0; left--) {
      await goToLine(page, line);
      await page.keyboard.press("ControlOrMeta+Shift+K");
    }
    if (!removed) line += value.length;
  }
}

const GAMES = [
  { name: "jman", file: "JMan.ts", method: "  act(gui: JManGUI): void {", press: "Right" },
  { name: "robots", file: "Player.ts", method: "  move(direction: string): void {", press: "N" },
];

describeInBrowser("the workspace", () => {
  test.each(GAMES)(
    "takes $name from its stubs to full marks",
    async ({ name, file, method, press }) => {
      expect(await arcadeIn(at(), "release", name, "--out", "out")).toMatchObject({ status: 0 });
      const page = await openPage(`${await hostFolder(at("out"))}${name}-site/`, {
        viewport: { width: 1366, height: 768 },
      });
      await page.getByRole("link", { name: "Open the workspace" }).click();
      expect(await verdict(page)).toMatch(/^Step 1/);

      const [stubs, solution] = [kitSources("starter", name), kitSources("solution", name)];
      for (const [each, text] of solution) {
        await (stubs.has(each) ? openFile : newFile)(page, each);
        await retype(page, stubs.get(each) ?? "", text);
      }
      expect(await verdict(page)).toBe("All steps pass. Problems: 0.");

      const solved = solution.get(file)!;
      const place = `${file}:${solved.split("\n").indexOf(method) + 2}`;
      const game = gameIn(page);
      for (const [mishap, told] of [
        ["int n = 1;", /Java/],
        ['if (Math.random() < 2) throw new Error("Oops");', /Oops/],
        ["while (Math.random() < 2) console.log(this.toString());", /seems endless/],
      ] as const) {
        const broken = solved.replace(method, `${method}\n${mishap}`);
        await openFile(page, file);
        await retype(page, solved, broken);
        expect(await verdict(page)).toMatch(/^Step \d/);
        const steps = (await stepLines(page)).join("\n");
        expect(steps).toMatch(told);
        expect(steps).toContain(`${name}/src/${place}`);
        if (!mishap.startsWith("int"))
          await game.getByRole("button", { name: press, exact: true }).click();
        expect(await game.locator(".problem:not(:empty)").innerText()).toContain(place);
        await openFile(page, file);
        await retype(page, broken, solved);
      }

      const { zip, warnings } = await handIn(page);
      expect(warnings).toEqual([expect.stringMatching(/^No warnings/)]);
      const { stdout } = await arcadeIn(at(), "grade", name, zip, "--json");
      expect(JSON.parse(stdout)).toMatchObject({ score: 100, maxScore: 100 });
    },
  );
});
