// A class as Canvas would export it, made from an assignment's invented students.
import { zipOf } from "../files/zip";
import type { Layout } from "../model/submission";
import type { Case } from "./audit/cases";
import { formattedSources } from "./audit/formatted";

/** The default export of an assignment's audit/sample-class.ts. */
export interface SampleClass {
  /** What each student calls their upload. */
  zipName: string;
  students: Student[];
}

interface Student {
  name: string;
  /** Correct work to start from. Without it, the student hands in `files`, or nothing. */
  work?: Case;
  /** Each is made wherever it fits in that file. */
  mistakes?: [file: string, from: RegExp, to: string][];
  files?: Iterable<[string, string]>;
  isLate?: true;
}

async function filesOf(
  assignment: string,
  { name, work, mistakes = [], files }: Student,
): Promise<Student["files"]> {
  if (!work) return files;
  const sources = new Map(await formattedSources(assignment, work));
  for (const [file, from, to] of mistakes) {
    const text = sources.get(file)?.replace(from, to);
    if (text === undefined || text === sources.get(file))
      throw new Error(`${name}'s ${file} has no ${from}`);
    sources.set(file, text);
  }
  return sources;
}

/** The bulk download and the gradebook export. */
export async function sampleClass(
  { name, title }: Layout,
  { zipName, students }: SampleClass,
): Promise<{ download: Buffer; gradebook: string }> {
  const uploads: [string, Buffer][] = [];
  const rows = [`Student,ID,SIS Login ID,Section,${title} (7001)`, "    Points Possible,,,,100.00"];
  for (const [index, student] of students.entries()) {
    const [id, login] = [1001 + index, student.name.toLowerCase()];
    rows.push(`"Invented, ${student.name}",${id},${login},CS101,`);
    const files = await filesOf(name, student);
    const late = student.isLate ? "_LATE" : "";
    if (files)
      uploads.push([
        `invented${login}${late}_${id}_${9001 + index}_${zipName}`,
        await zipOf(files),
      ]);
  }
  return { download: await zipOf(uploads), gradebook: `${rows.join("\n")}\n` };
}
