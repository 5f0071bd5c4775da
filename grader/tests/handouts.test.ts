import fs from "node:fs";
import { ASSIGNMENTS } from "../assignments";
import { kitPath } from "../model/kit";
import { withPoints } from "../scoring/points-table";
import { loadRubric } from "../scoring/rubric";

/** Prettier pads a table's cells. */
const unpadded = (text) => text.replace(/ +/g, " ").replace(/-{3,}/g, "---");

describe.each(Object.entries(ASSIGNMENTS))("the handout of %s", (name, { checks }) => {
  const handout = fs.readFileSync(kitPath("starter", name, "HANDOUT.md"), "utf8");

  test("shows the points of the rubric", () => {
    const rubric = loadRubric(
      name,
      checks.map(({ id }) => id),
    );
    expect(handout).toContain("**Total**");
    expect(unpadded(handout)).toBe(unpadded(withPoints(handout, rubric)));
  });

  test("names only commands that the starter has", () => {
    const { scripts } = JSON.parse(fs.readFileSync(kitPath("starter", "package.json"), "utf8"));
    const named = [...handout.matchAll(/`npm (?:run )?(\w+) --/g)].map(([, script]) => script);
    expect([...new Set(named)].sort()).toEqual(Object.keys(scripts).sort());
  });
});
