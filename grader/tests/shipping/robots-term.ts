// A class of Robot Chase in a scratch folder, which is graded into graded/. All are invented.
import { edited } from "../support/cases";
import { arcadeIn } from "../support/command";
import { scratchFolder } from "../support/scratch";

export const FUEL = ["fuel > 0", "fuel >= 0"];
export const EDGE = ["x < this.width", "x <= this.width"];
export const SETTINGS = "--gradebook book.csv --roster roster.csv --rubric rubric.yaml".split(" ");

export function robotsTerm() {
  const folder = scratchFolder();
  /** Writes each student's edits of the solution, with `top` above each file. */
  function handIn(download, students, top = "") {
    for (const [id, edits] of Object.entries(students)) {
      for (const [file, text] of Object.entries(edited("robots", edits as never).files))
        folder.write(`${download}/${id}/${file}`, top + text);
    }
  }
  async function gradeClass(...args) {
    const { status, stdout, stderr } = await arcadeIn(
      folder.at(),
      "grade-class",
      "robots",
      ...args,
      "--out",
      "graded",
    );
    expect([status, stderr.replace(/^Graded.*\n/gm, "")]).toEqual([0, ""]);
    return stdout;
  }
  return { ...folder, handIn, gradeClass };
}
