// The class that `npm start` grades. Every student in it is invented.
import type { Case } from "../../../dev/audit/cases";
import type { SampleClass } from "../../../dev/sample-class";
import { styles } from "./styles";
import { kitSources } from "../../../files/kit";

const [beginner, switches, tables, hierarchy, functional, percentages] = styles;
const solution: Case = { name: "solution", edits: {} };
const NO_COMMENTS = /^ *\/\*\*[^]*?\*\/\n/gm;
const UNGUARDED: [string, RegExp, string] = ["JManGUI.ts", /!this.isEmpty/g, "!this.isOnBoard"];

function onlyStepOne(): Map<string, string> {
  const piece = kitSources("solution", "jman").get("Piece.ts") as string;
  return new Map(kitSources("starter", "jman")).set("Piece.ts", piece);
}

const students: SampleClass["students"] = [
  { name: "Ada", work: hierarchy },
  {
    name: "Boris",
    work: beginner,
    mistakes: [
      ["Walker.ts", /rand\(1, 4\)/g, "rand(1, 3)"],
      ["Walker.ts", /Piece.WALKER/g, "2"],
    ],
  },
  {
    name: "Chen",
    work: switches,
    mistakes: [UNGUARDED, ["Piece.ts", /"Green";/g, '"green";']],
    isLate: true,
  },
  {
    name: "Dara",
    work: tables,
    mistakes: [UNGUARDED, ["JMan.ts", /Piece.JMAN/g, "1"]],
  },
  {
    name: "Emeka",
    work: functional,
    mistakes: [
      ["JMan.ts", /(?<=act\(gui: JManGUI\): void \{)/g, "\n    while (gui.getWidth() > 0) {}"],
    ],
  },
  { name: "Farah", work: percentages, mistakes: [["Piece.ts", /rand\(1, 100\)/g, "rand(1, 66)"]] },
  {
    name: "Goran",
    work: beginner,
    mistakes: [
      ["Walker.ts", /rand\(1, 4\)/g, "rand(1, 3)"],
      ["Pillar.ts", NO_COMMENTS, ""],
      ["Block.ts", NO_COMMENTS, ""],
    ],
  },
  {
    name: "Hana",
    work: solution,
    mistakes: [
      ["Walker.ts", /gui.isEmpty/g, "gui.isOnBoard"],
      ["Walker.ts", /Piece.WALKER/g, "2"],
    ],
  },
  { name: "Ilka", files: onlyStepOne() },
  { name: "Jonas", files: kitSources("starter", "jman") },
  { name: "Kiri", files: [["Piece.java", "public abstract class Piece {}\n"]] },
  { name: "Luis" },
];

export default { zipName: "a2jman.zip", students } satisfies SampleClass;
