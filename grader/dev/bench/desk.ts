// What saving a decision costs in a large class, against a small one. Every student is invented.
import { spawn, type ChildProcess } from "node:child_process";
import { once } from "node:events";
import fs from "node:fs";
import path from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { kitSources } from "../../files/kit";
import { zipOf } from "../../files/zip";
import { LEDGER_HEADER, ledgerLines, type Decision } from "../../scoring/adjustments";
import { newId } from "../../scoring/identity";
import { BIN, report, runNode, secondsOf } from "./measure";

const SIZES = [300, 3000];
const MARKS_EACH = 20 / 3;
const SAVES = 200;
/** A TA who marks at this pace lets the desk rewrite the class's files between decisions. */
const PACED = { saves: 40, pauseMs: 1500 };

const idOf = (index: number): string => `${10000 + index}`;

/** A Canvas class that all handed in the solution, with all marks in the one sheet that is added to. */
async function writeClass(name: string, size: number, folder: string): Promise<void> {
  const ids = Array.from({ length: size }, (_, index) => idOf(index));
  const work = await zipOf(kitSources("solution", name));
  const rows = ids.map((id) => `Invented,${id},s${id},S1,\n`).join("");
  const marks = Array.from({ length: Math.round(size * MARKS_EACH) }, (_, index): Decision => {
    const student = ids[index % size];
    const mark = { student, round: 1, points: -1, comment: `Remark number ${index}`, by: "tess" };
    return { ...mark, id: newId(mark), time: new Date().toISOString(), people: [student] };
  });
  fs.mkdirSync(path.join(folder, "out", "marks"), { recursive: true });
  const files = {
    "class.zip": await zipOf(ids.map((id) => [`invented_${id}_5${id}_work.zip`, work])),
    "book.csv": `Student,ID,SIS Login ID,Section,Work (1)\nPoints Possible,,,,100\n${rows}`,
    "out/marks/tess.csv": LEDGER_HEADER + ledgerLines(marks),
  };
  for (const [file, content] of Object.entries(files))
    fs.writeFileSync(path.join(folder, file), content);
  await runNode(
    [BIN, "grade-class", name, "class.zip", "--gradebook", "book.csv", "--out", "out"],
    folder,
  );
}

async function openDesk(folder: string): Promise<{ child: ChildProcess; url: string }> {
  const args = [BIN, "review", "out", "--by", "tess", "--port", "0", "--no-open"];
  const child = spawn(process.execPath, args, {
    cwd: folder,
    stdio: ["ignore", "pipe", "inherit"],
  });
  const [line] = await once(child.stdout, "data");
  return { child, url: `${/http:\S+/.exec(`${line}`)}` };
}

async function request(url: string, fields?: Record<string, string>): Promise<void> {
  const headers = { origin: new URL(url).origin, accept: "text/plain" };
  const response = await fetch(
    url,
    fields && { method: "POST", headers, body: new URLSearchParams(fields) },
  );
  const text = await response.text();
  if (!response.ok) throw new Error(text);
}

/** The mean milliseconds of each thing that a TA waits for. */
async function timesAt(url: string, size: number): Promise<Record<string, number>> {
  let count = 0;
  async function meanOf(
    times: number,
    step: (id: string) => Promise<void>,
    pauseMs = 0,
  ): Promise<number> {
    let seconds = 0;
    for (let time = 0; time < times; time++) {
      await sleep(pauseMs);
      seconds += await secondsOf(() => step(idOf((count++ * 37) % size)));
    }
    return (1000 * seconds) / times;
  }
  const save = (student: string): Promise<void> =>
    request(url, { action: "mark", student, points: "-1", comment: `New remark ${count}` });
  async function saveAndDraw(student: string): Promise<void> {
    await save(student);
    await request(`${url}student?id=${student}`);
  }
  await meanOf(SAVES, saveAndDraw);
  return {
    "a save": await meanOf(SAVES, save),
    "with the student's page": await meanOf(SAVES, saveAndDraw),
    "the same, at a TA's pace": await meanOf(PACED.saves, saveAndDraw, PACED.pauseMs),
    "the queue's page": await meanOf(10, () => request(url)),
  };
}

export async function benchDesk(name: string, scratch: string): Promise<void> {
  const times: Record<string, number>[] = [];
  for (const size of SIZES) {
    const folder = path.join(scratch, `${size}`);
    await writeClass(name, size, folder);
    const { child, url } = await openDesk(folder);
    try {
      times.push(await timesAt(url, size));
    } finally {
      child.kill();
      await once(child, "exit");
    }
  }
  console.log(
    `The desk, with ${SIZES.map((size) => `${size} students and ${size * MARKS_EACH} marks`).join(", against ")}`,
  );
  for (const [label, small] of Object.entries(times[0])) {
    const large = times[1][label];
    report(
      label,
      `${small.toFixed(1)} ms against ${large.toFixed(1)} ms, ${(large / small).toFixed(2)} times`,
    );
  }
}
