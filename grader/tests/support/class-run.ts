// Class runs whose grader runs no code: each hand-in states its own score. Every person is invented.
import fs from "node:fs";
import os from "node:os";
import path from "node:path";
import { parse } from "csv-parse/sync";
import { continued, givenSettings, startedOver } from "../../cli/class-settings";
import { gradeClass } from "../../course/grade-class";
import { readDownload } from "../../course/lms/read-download";
import { OutFolder } from "../../files/out-folder";
import { readRecord } from "../../course/record";
import { ROBOTS } from "./hand-in";

// Jest cannot load this package, which is an ES module.
jest.mock("stubborn-fs", () => ({
  retry: { renameSync: () => jest.requireActual("node:fs").renameSync },
}));
jest.mock("../../cli/rubric", () => ({
  rubricOf: (_, file) => ({
    points: { "player.x": 100 },
    off: [],
    manual: {},
    detail: "full",
    ...(file && JSON.parse(jest.requireActual("node:fs").readFileSync(file, "utf8"))),
  }),
}));

const scratch = fs.mkdtempSync(path.join(os.tmpdir(), "class-run-"));
afterAll(() => fs.rmSync(scratch, { recursive: true }));

const grade = async ({ sources }, harsher: number) => {
  const share = (Number(/\d+/.exec(sources.get("Player.ts"))) - harsher) / 100;
  const check = {
    id: "player.x",
    title: "X",
    rule: "X",
    status: share === 1 ? "passed" : "failed",
    share,
    feedback: { problem: "Off." },
  } as const;
  // It counts only under a rubric that has it.
  const playable = {
    ...check,
    id: "game.playable",
    ...(/frozen/.test(sources.get("Player.ts"))
      ? ({ status: "failed", share: 0 } as const)
      : ({ status: "passed", share: 1 } as const)),
  };
  return { status: "graded" as const, checks: [check, playable], notes: [] };
};

interface Inputs {
  gradebook?: string;
  roster?: string;
  adjustments?: string;
  rubric?: object;
  /** Grades the last round again. */
  again?: boolean;
  /** Stands for another version of the grader, which gives this many points fewer. */
  harsher?: number;
}

/** A download's files, from each student's score. A text after the number makes other code. */
export const work = (scores: Record<string, number | string>) =>
  Object.fromEntries(Object.entries(scores).map(([id, score]) => [`${id}/Player.ts`, score]));

/** A class's folder. Each call of `run` grades the next round, of files given with their scores. */
export function newClass() {
  const root = fs.mkdtempSync(path.join(scratch, "class-"));
  function write(name: string, text: string) {
    fs.mkdirSync(path.dirname(path.join(root, name)), { recursive: true });
    fs.writeFileSync(path.join(root, name), text);
    return path.join(root, name);
  }
  const read = (name: string) => fs.readFileSync(path.join(root, "out", name), "utf8");
  let round = 0;

  async function run(
    files: Record<string, number | string>,
    { gradebook, roster, adjustments, rubric, again, harsher = 0 }: Inputs = {},
  ) {
    if (again) fs.rmSync(path.join(root, `${round}`), { recursive: true });
    else round++;
    if (harsher) fs.rmSync(path.join(root, "out", ".cache"), { recursive: true });
    for (const [name, score] of Object.entries(files))
      write(`${round}/${name}`, `export class Player { score = ${score}; }`);
    const download = await readDownload(ROBOTS, path.join(root, `${round}`));
    const out = new OutFolder(path.join(root, "out"));
    const given = givenSettings(ROBOTS, download, out, {
      gradebook: gradebook && write("book.csv", gradebook),
      roster: roster && write("roster.csv", roster),
      adjustments: adjustments ? [write(`adjustments${round}.csv`, adjustments)] : [],
      rubric: rubric && write("rubric.json", JSON.stringify(rubric)),
    });
    const earlier = readRecord(out);
    const settings = !earlier
      ? given
      : round > 1
        ? continued(given, earlier, out, round)
        : startedOver(given, earlier);
    const graded = await gradeClass({
      assignment: ROBOTS,
      download,
      round,
      earlier,
      settings,
      out,
      workers: 1,
      grade: (submission) => grade(submission, harsher),
      onProgress() {},
    });
    const uploads = fs.existsSync(path.join(out.root, "upload"))
      ? fs.readdirSync(path.join(out.root, "upload"))
      : [];
    const name = uploads.find((one) => one.startsWith("upload-to"));
    const upload = name ? (parse(read(`upload/${name}`), { bom: true }) as string[][]) : [];
    const rows = parse<Record<string, string>>(read("grades.csv"), { columns: true, bom: true });
    /** The grades of the upload, by the cell in one column. */
    const grades = (key: number, column: number) =>
      Object.fromEntries(
        upload
          .slice(1)
          .filter((cells) => cells[key])
          .map((cells) => [cells[key], Number(cells[column].replace(",", "."))]),
      );
    return {
      ...graded,
      grades,
      upload,
      rows,
      scores: Object.fromEntries(rows.map((row) => [row.student, row.score])),
    };
  }
  return { run, read, write, at: (...names: string[]) => path.join(root, ...names) };
}
