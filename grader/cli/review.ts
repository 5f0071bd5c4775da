import { once } from "node:events";
import fs from "node:fs";
import os from "node:os";
import path from "node:path";
import { ClassBook } from "../course/book";
import { OutFolder } from "../files/out-folder";
import { DESK_PORT } from "../course/task";
import { RECORD, writeRecord } from "../course/record";
import { Desk } from "../desk/desk";
import { serveDesk } from "../desk/server";
import type { Assignment } from "../judging/assignment";
import { UsageError } from "../model/usage-error";
import { variantText } from "../model/variant";
import { loadVariant } from "./assignments";
import { recordIn } from "./class-folder";
import { refuseBusyPort } from "./port";
import { consoleOf, type Terminal } from "./terminal";

/** Ctrl+C, a request to end, and the closing of the terminal. */
const SIGNALS = ["SIGINT", "SIGTERM", "SIGHUP"];

/** @param opened - the assignment that the desk has open, whose variant must not change */
async function openBook(folder: string, opened?: Assignment): Promise<ClassBook> {
  const hasClass = [RECORD, "grades.csv"].some((name) => fs.existsSync(path.join(folder, name)));
  const out = hasClass ? new OutFolder(folder) : undefined;
  const record = out && (await recordIn(out));
  if (!record)
    throw new UsageError(`${folder} holds no graded class. Give the --out folder of grade-class.`);
  const { variant } = record.rubric.value;
  if (opened && variantText(opened.variant) !== variantText(variant))
    throw new UsageError("The variant has changed since this command began. Start it again.");
  const book = new ClassBook(loadVariant(record.assignment, variant), out, record);
  if (!out.read(RECORD)) writeRecord(out, record);
  return book;
}

/** `oop-arcade review`: serves the desk until Ctrl+C is pressed. */
export async function reviewCommand(
  folder: string,
  options: { by?: string; port?: number; open: boolean },
  terminal: Terminal,
): Promise<void> {
  const console = consoleOf(terminal);
  const { by = os.userInfo().username, port, open } = options;
  const book = await openBook(folder);
  const desk = new Desk(book, by, () => openBook(folder, book.assignment));
  const listening = {
    port: port ?? DESK_PORT,
    isPortFixed: port !== undefined,
    open: open ? "/" : undefined,
  };
  const server = await serveDesk(desk, listening).catch(refuseBusyPort);
  const interrupted = Promise.race(SIGNALS.map((signal) => once(terminal, signal)));
  console.log(`The desk is at ${server.url}`);
  console.log(
    `You are marking as ${by}. Each decision is saved at once, in ${path.join(folder, "marks")}.`,
  );
  console.log("Press Ctrl+C to stop.");
  await interrupted;
  await server.close();
  await desk.flush();
  const problem = desk.problems.reading ?? desk.problems.writing;
  if (problem) throw new UsageError(`The grades and uploads are not up to date. ${problem}`);
}
