// For a download that holds several attempts of a student.
import { copyOf, stemOf } from "../../../starter/kit/code/file-names";
import type { Layout, Note, Submission } from "../../model/submission";
import { baseOf, listed, safePath } from "../../submission/intake/paths";
import { submissionFrom } from "../../submission/intake/submission-from";
import { unpack } from "../../submission/intake/unpack";
import { noFiles, review } from "./hand-in";
import { filesAs, type DownloadItem } from "./tree";

/** One upload of an attempt. */
export interface AttemptFile {
  /** Such as "2026-10-05 23:41:07". */
  time: string;
  file: string;
  item: DownloadItem;
}

/** "shape" for "src/Shape (1).ts". Undefined if it is not TypeScript. */
function sourceKey(path: string): string | undefined {
  const stem = stemOf(baseOf(path));
  return stem && copyOf(stem).at(-1);
}

/**
 * Reads the latest attempt. A source file that it lacks comes from an earlier attempt's loose
 * files.
 * @param attempts - the files of each attempt, with the latest attempt first
 */
export async function readAttempts(layout: Layout, attempts: AttemptFile[][]): Promise<Submission> {
  if (attempts.length === 0) throw noFiles("typed text or a comment");
  const [latest, ...earlier] = attempts;
  const files = latest.flatMap(({ file, item }) => filesAs(file, item));
  const loose = earlier.map((parts) => parts.filter(({ file }) => sourceKey(file)));
  if (loose.flat().length === 0) return submissionFrom(layout, files);

  const present = new Set((await unpack(files)).files.map(({ path }) => sourceKey(path)));
  const notes: Note[] = [];
  for (const parts of loose) {
    const lacking = parts.filter(({ file }) => !present.has(sourceKey(file)));
    if (lacking.length === 0) continue;
    for (const { file, item } of lacking) {
      present.add(sourceKey(file));
      files.push(...filesAs(file, item));
    }
    const names = listed(lacking.map(({ file }) => safePath(file)));
    notes.push(review(`The latest attempt lacks ${names}. Filled in from ${lacking[0].time}.`));
  }
  const submission = await submissionFrom(layout, files);
  return { ...submission, notes: [...submission.notes, ...notes] };
}

export function notesOn(attempts: AttemptFile[][], lastTime: string): Note[] {
  if (attempts.length === 0) return [];
  const [latest, ...earlier] = attempts;
  const { time } = latest[0];
  const notes: Note[] = [];
  if (time !== lastTime) {
    notes.push(review(`The attempt of ${lastTime} has no files. Graded that of ${time}.`));
  }
  if (earlier.length > 0) {
    const text = `Graded the latest of ${attempts.length} attempts, from ${time}.`;
    const lacking = earlier.flat().filter(({ file }) => !latest.some((one) => one.file === file));
    const names = listed(lacking.map(({ file }) => safePath(file)));
    notes.push(
      names ? review(`${text} Earlier ones also had ${names}.`) : { kind: "repair", text },
    );
  }
  return notes;
}
