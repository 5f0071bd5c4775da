import { once } from "node:events";
import fs from "node:fs";
import os from "node:os";
import path from "node:path";
import { ClassBook } from "../course/book";
import { OutFolder } from "../files/out-folder";
import { RECORD, writeRecord } from "../course/record";
import { Desk } from "../desk/desk";
import { serveDesk } from "../desk/server";
import { UsageError } from "../model/usage-error";
import { loadVariant } from "./assignments";
import { recordIn } from "./class-folder";
import { refuseBusyPort } from "./port";

const FIRST_PORT = 4300;

async function openBook(folder: string): Promise<ClassBook> {
  const hasClass = [RECORD, "grades.csv"].some((name) => fs.existsSync(path.join(folder, name)));
  const out = hasClass ? new OutFolder(folder) : undefined;
  const record = out && (await recordIn(out));
  if (!record)
    throw new UsageError(`${folder} holds no graded class. Give the --out folder of grade-class.`);
  const book = new ClassBook(
    loadVariant(record.assignment, record.rubric.value.variant),
    out,
    record,
  );
  if (!out.read(RECORD)) writeRecord(out, record);
  return book;
}

/** `oop-arcade review`: serves the desk until Ctrl+C is pressed. */
export async function reviewCommand(
  folder: string,
  options: { by?: string; port?: number; open: boolean },
): Promise<void> {
  const { by = os.userInfo().username, port, open } = options;
  const desk = new Desk(await openBook(folder), by, () => openBook(folder));
  const listening = {
    port: port ?? FIRST_PORT,
    isPortFixed: port !== undefined,
    open: open ? "/" : undefined,
  };
  const server = await serveDesk(desk, listening).catch(refuseBusyPort);
  const interrupted = once(process, "SIGINT");
  console.log(`The desk is at ${server.url}`);
  console.log(
    `You are marking as ${by}. Each decision is saved at once, in ${path.join(folder, "marks")}.`,
  );
  console.log("Press Ctrl+C to stop.");
  await desk.refresh();
  await interrupted;
  await server.close();
  await desk.flush();
  const problem = desk.problems.reading ?? desk.problems.writing;
  if (problem) throw new UsageError(`The grades and uploads are not up to date. ${problem}`);
}
