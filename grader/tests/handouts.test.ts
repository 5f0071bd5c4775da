import fs from "node:fs";
import { assignmentNames } from "../cli/assignments";
import { implementationOf } from "../../starter/kit/code/compile/classes";
import { CAPS_FILE } from "../../starter/kit/work/project";
import { starterOf } from "../submission/compile/starter";
import { resolved } from "../files/adapt";
import { kitPath, markedText } from "../files/kit";
import { withPoints } from "../scoring/points-table";
import { built } from "./support/outside";

const { assignmentUnder, rubricOf } = built<typeof import("../cli/rubric")>("grader/cli/rubric");
const { listChecks } = built<typeof import("../judging/harness/run-tests")>(
  "grader/judging/harness/run-tests",
);

/** Prettier pads a table's cells. */
const unpadded = (text) => text.replace(/ +/g, " ").replace(/-{3,}/g, "---");

describe.each(assignmentNames())("the handout of %s", (name) => {
  const assignment = assignmentUnder(name);
  const [checks, rubric] = [listChecks(assignment), rubricOf(assignment)];
  const handout = resolved("HANDOUT.md", markedText(`starter/${name}/HANDOUT.md`), []);

  test("reads as the original game in a preview, marks and all", () => {
    const { marked } = requireOutside<{ marked(text: string): string }>("marked");
    const shown = (text) =>
      marked(text)
        .replace(/<!--[^]*?-->/g, "")
        .replace(/\s+/g, "");
    expect(shown(markedText(`starter/${name}/HANDOUT.md`))).toBe(shown(handout));
  });

  test("shows the points of the rubric", () => {
    expect(handout).toContain("**Total**");
    expect(unpadded(handout)).toBe(unpadded(withPoints(handout, rubric)));
  });

  test("the starter's commands know the rubric's caps", () => {
    const file = kitPath("starter", name, CAPS_FILE);
    expect(fs.existsSync(file) ? JSON.parse(fs.readFileSync(file, "utf8")) : undefined).toEqual(
      rubric.caps,
    );
  });

  test("each check enforces a stated rule, and each stated rule has a check", () => {
    const graded = handout.match(/^## (The rules|The given code)$[^]*?(?=^## )/gm)!.join("");
    const headings = [...graded.matchAll(/^### (.*)/gm)].map(([, heading]) => heading);
    const specs = starterOf(name).classes.flatMap((owner) =>
      owner.members
        .filter(
          (member) => member.isPublic && implementationOf(member)?.body?.getText().includes("TODO"),
        )
        .map((member) => `${owner.name}.${member.name}`),
    );
    const rules = new Set([...headings, ...specs, "Spec comments", "Design"]);
    expect(handout).toMatch(/^## Spec comments$[^]*^## Design$/m);
    expect(checks.filter(({ rule }) => rule.length === 0)).toEqual([]);
    expect(new Set(checks.flatMap(({ rule }) => rule))).toEqual(rules);
  });

  test("names only commands that the starter has", () => {
    const { scripts } = JSON.parse(fs.readFileSync(kitPath("starter", "package.json"), "utf8"));
    const named = [...handout.matchAll(/`npm (?:run )?(\w+) --/g)].map(([, script]) => script);
    expect([...new Set(named)].sort()).toEqual(Object.keys(scripts).sort());
  });
});
