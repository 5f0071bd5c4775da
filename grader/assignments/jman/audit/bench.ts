import type { Case } from "../../../dev/audit/cases";
import type { Bench } from "../../../dev/bench/submissions";
import { percentages } from "./styles/percentages";

function inWalkersAct(name: string, code: string): Case {
  return { name, edits: { "Walker.ts": [["act(gui: JManGUI): void {", `$& ${code}`]] } };
}

export default {
  runaways: [
    inWalkersAct("an endless loop", "while (gui.getWidth() > 0) {}"),
    inWalkersAct("runaway memory", "for (const all = []; gui; ) all.push(Array(1e5).fill(1));"),
    inWalkersAct("a hang in a built-in", "Array(2 ** 32 - 1).indexOf(1);"),
  ],
  sampled: percentages,
  baselineTest: `import { JManGUI } from "./src/JManGUI";
    test("a game starts", () => expect(new JManGUI().getJMan()).not.toBeNull());`,
} satisfies Bench;
