import { assignmentIn, recordOfEarlierFolder } from "../course/earlier-folder";
import type { OutFolder } from "../course/out-folder";
import { readRecord, type CourseRecord } from "../course/record";
import { loadAssignment } from "./assignments";

/** The record of the class in a folder, if it has one. */
export async function recordIn(out: OutFolder): Promise<CourseRecord | undefined> {
  const record = readRecord(out);
  const name = record ? undefined : assignmentIn(out);
  return name ? recordOfEarlierFolder(out, loadAssignment(name)) : record;
}
