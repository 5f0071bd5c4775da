import { assignmentIn, recordOfEarlierFolder } from "../course/earlier-folder";
import type { OutFolder } from "../files/out-folder";
import { marksFiles } from "../course/marks/ledger";
import { readRecord, type CourseRecord } from "../course/record";
import type { Assignment } from "../judging/assignment";
import { UsageError } from "../model/usage-error";
import { loadAssignment } from "./assignments";

/** The record of the class in a folder, if it has one. */
export async function recordIn(out: OutFolder): Promise<CourseRecord | undefined> {
  const record = readRecord(out);
  const name = record ? undefined : assignmentIn(out);
  return name ? recordOfEarlierFolder(out, loadAssignment(name)) : record;
}

/** The folder's record, if this run adds to it. Another assignment's marks are never replaced. */
export async function recordToBuildOn(
  out: OutFolder,
  { name }: Assignment,
  round: number,
): Promise<CourseRecord | undefined> {
  // Round 1 replaces a folder that has no record, so its old results need not be readable.
  const record =
    readRecord(out) ??
    (await recordIn(out).catch((error) => {
      if (round > 1) throw error;
    }));
  if (!record) return undefined;
  if (record.assignment === name) return record;
  if (record.rounds.length === 1 && marksFiles(out.root).length === 0) return undefined;
  throw new UsageError(
    `${out.root} holds a class of ${loadAssignment(record.assignment).title}, with its marks or resubmissions. Choose another --out.`,
  );
}
