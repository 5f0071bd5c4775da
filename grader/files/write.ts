import { writeFileSync } from "atomically";
import { UsageError } from "../model/usage-error";

const CAUSES: Record<string, string> = {
  ENOSPC: "The disk is full.",
  EDQUOT: "Your share of the disk is full.",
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

/**
 * Leaves either the old content or the new, and waits a moment for a file that Windows has locked.
 * @param isPrecious - also waits until the content is on the disk
 */
export function writeWhole(file: string, content: string | Buffer, isPrecious = false): void {
  changing(file, () => writeFileSync(file, content, { fsync: isPrecious }));
}
