// A J*Man class as Canvas would export it. Every student in it is invented.
import type { Case } from "../audit/cases";
import { formattedSources } from "../audit/formatted";
import { styles } from "../audit/jman/styles";
import { kitSources } from "../model/kit";
import { zipOf } from "../model/zip";

interface Student {
  name: string;
  /** Correct work to start from. Without it, the student hands in `files`, or nothing. */
  work?: Case;
  /** Each is made wherever it fits in that file. */
  mistakes?: [file: string, from: RegExp, to: string][];
  files?: Iterable<[string, string]>;
  isLate?: true;
}

const [beginner, switches, tables, hierarchy, functional, percentages] = styles;
const solution: Case = { name: "solution", edits: {} };
const NO_COMMENTS = /^ *\/\*\*[^]*?\*\/\n/gm;
const UNGUARDED: [string, RegExp, string] = ["JManGUI.ts", /!this.isEmpty/g, "!this.isOnBoard"];

function onlyStepOne(): Map<string, string> {
  const piece = kitSources("solution", "jman").get("Piece.ts") as string;
  return new Map(kitSources("starter", "jman")).set("Piece.ts", piece);
}

const STUDENTS: Student[] = [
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

async function filesOf({ name, work, mistakes = [], files }: Student): Promise<Student["files"]> {
  if (!work) return files;
  const sources = new Map(await formattedSources("jman", work));
  for (const [file, from, to] of mistakes) {
    const text = sources.get(file)?.replace(from, to);
    if (text === undefined || text === sources.get(file))
      throw new Error(`${name}'s ${file} has no ${from}`);
    sources.set(file, text);
  }
  return sources;
}

/** The bulk download and the gradebook export. */
export async function sampleClass(): Promise<{ download: Buffer; gradebook: string }> {
  const uploads: [string, Buffer][] = [];
  const rows = ["Student,ID,SIS Login ID,Section,J*Man (7001)", "    Points Possible,,,,100.00"];
  for (const [index, student] of STUDENTS.entries()) {
    const [id, login] = [1001 + index, student.name.toLowerCase()];
    rows.push(`"Invented, ${student.name}",${id},${login},CS101,`);
    const files = await filesOf(student);
    const late = student.isLate ? "_LATE" : "";
    if (files)
      uploads.push([
        `invented${login}${late}_${id}_${9001 + index}_a2jman.zip`,
        await zipOf(files),
      ]);
  }
  return { download: await zipOf(uploads), gradebook: `${rows.join("\n")}\n` };
}
