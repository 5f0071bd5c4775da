import fs from "node:fs";
import path from "node:path";
import stubborn from "stubborn-fs";
import { UsageError } from "../model/usage-error";

const LOCK_WAIT_MS = 1000;
const CAUSES: Record<string, string> = {
  ENOSPC: "The disk is full.",
  EDQUOT: "Your share of the disk is full.",
  EFBIG: "The file may not grow any larger.",
  EROFS: "The disk is read-only.",
};

/** Runs a change to a file, and turns the system's refusal into a message for the user. */
export function changing<Value>(file: string, change: () => Value): Value {
  try {
    return change();
  } catch (error) {
    const { code } = error as NodeJS.ErrnoException;
    if (code === undefined) throw error;
    const cause = CAUSES[code] ?? "Is it read-only, or open in another program?";
    throw new UsageError(`Cannot write to ${file} (${code}). ${cause}`);
  }
}

/** Leaves either the old content or the new, and waits a moment for a file that Windows has locked. */
export function writeWhole(file: string, content: string | Buffer): void {
  const draft = path.join(path.dirname(file), `.${process.pid}.tmp`);
  changing(file, () => {
    try {
      fs.mkdirSync(path.dirname(file), { recursive: true });
      fs.writeFileSync(draft, content);
      stubborn.retry.renameSync({ timeout: LOCK_WAIT_MS })(draft, file);
    } finally {
      fs.rmSync(draft, { force: true });
    }
  });
}

/** Adds to a file's end, and returns once that is on the disk. A failure leaves none of it there. */
export function appendWhole(file: string, content: Buffer): void {
  changing(file, () => {
    fs.mkdirSync(path.dirname(file), { recursive: true });
    const size = fs.statSync(file, { throwIfNoEntry: false })?.size ?? 0;
    try {
      fs.appendFileSync(file, content, { flush: true });
    } catch (error) {
      // Another process may have added to the file too. What it wrote must stay.
      const added = fs.existsSync(file) ? fs.readFileSync(file).subarray(size) : undefined;
      if (added?.equals(content.subarray(0, added.length))) {
        if (size === 0) fs.rmSync(file);
        else fs.truncateSync(file, size);
      }
      throw error;
    }
  });
}
