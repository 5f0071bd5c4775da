import type { Case } from "../../../dev/audit/cases";
import type { Bench } from "../../../dev/bench/submissions";
import { ACTS, change, RESTS, WAY } from "./edits";

const inEachBranch = (test: string): string => `${test} ? 0 : ${test} ? 1 : ${test} ? 2 : 3`;

function inWalkersAct(name: string, code: string): Case {
  return { name, edits: { "Walker.ts": [["act(gui: JManGUI): void {", `$& ${code}`]] } };
}

export default {
  runaways: [
    inWalkersAct("an endless loop", "while (gui.getWidth() > 0) {}"),
    inWalkersAct("runaway memory", "for (const all = []; gui; ) all.push(Array(1e5).fill(1));"),
    inWalkersAct("a hang in a built-in", "Array(2 ** 32 - 1).indexOf(1);"),
  ],
  redrawing: [
    {
      name: "a walker draws in each branch",
      edits: change("Walker", WAY, inEachBranch("Piece.rand(0, 3) === 0")),
    },
    { name: "a walker calls Math.random", edits: change("Walker", RESTS, "Math.random() > 1 / 3") },
    {
      name: "a walker calls Math.random in each branch",
      edits: change("Walker", WAY, inEachBranch("Math.random() < 0.25")),
    },
    { name: "a pillar calls Math.random", edits: change("Pillar", ACTS, "Math.random() < 0.33") },
    {
      name: "a walker draws from 100 in each branch",
      edits: change("Walker", WAY, inEachBranch("Piece.rand(1, 100) <= 25")),
    },
  ],
  baselineTest: `import { JManGUI } from "./src/JManGUI";
    test("a game starts", () => expect(new JManGUI().getJMan()).not.toBeNull());`,
} satisfies Bench;
