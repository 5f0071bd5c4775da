import type { Layout, Submission } from "../../model/submission";
import { filesOnDisk } from "./disk";
import { submissionFrom } from "./submission-from";

/**
 * Reads one student's work from a folder, a zip or loose files. Writes nothing and follows no link.
 * Throws Unreadable, with the cause in words for the student, if there is nothing to grade.
 */
export async function readSubmission(layout: Layout, paths: string[]): Promise<Submission> {
  return submissionFrom(layout, filesOnDisk(paths));
}
