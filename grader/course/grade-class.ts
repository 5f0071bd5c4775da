// From a download to everything in the --out folder.
import { PassThrough } from "node:stream";
import { buffer } from "node:stream/consumers";
import { writeFeedbackPack } from "./lms/feedback-pack";
import type { Download } from "./lms/read-download";
import type { Gradebook } from "./lms/gradebook";
import type { Graded, GradedClass } from "../model/class";
import { kitSources } from "../files/kit";
import type { Assignment } from "../judging/assignment";
import type { Sources } from "../model/submission";
import { classPage } from "./pages/class-page";
import { feedbackPage } from "../reports/feedback-page";
import { gradesCsv } from "./grades-csv";
import { studentText } from "../reports/terminal";
import type { Adjustments } from "../scoring/adjustments";
import { forStudent } from "../scoring/for-student";
import type { Rubric } from "../scoring/rubric";
import { score } from "../scoring/score";
import { findLeads, type Lead } from "./similarity/leads";
import { Cache } from "./cache";
import { examineAll, type Grader } from "./examine";
import { fileNamesOf } from "./file-names";
import type { OutFolder } from "./out-folder";

interface ClassRun extends Grader {
  assignment: Assignment;
  download: Download;
  rubric: Rubric;
  adjustments?: Adjustments;
  gradebook?: Gradebook;
  out: OutFolder;
  /** Called once for each hand-in. */
  onProgress(wasCached: boolean): void;
}

async function gradeStudents(run: ClassRun, prints: Map<string, number[]>): Promise<Graded[]> {
  const { assignment, download, rubric, adjustments, out } = run;
  const ids = download.handIns.map(({ author }) => author.student);
  const fileNames = fileNamesOf(ids);
  const graded = new Map<string, Graded>();
  const cache = new Cache(out, assignment.name);
  // The order of the prints is the download's, whichever worker finishes first.
  for (const id of ids) prints.set(id, []);
  await examineAll(assignment.name, download.handIns, cache, run, (examination) => {
    const { author } = examination.handIn;
    const automatic = score(assignment.name, examination.grading, rubric);
    const result = adjustments?.apply(author.student, automatic) ?? automatic;
    const fileName = fileNames.get(author.student) as string;
    out.write(`results/${fileName}.json`, `${JSON.stringify(result, null, 2)}\n`);
    out.write(
      `feedback/${fileName}.html`,
      feedbackPage(assignment, forStudent(result, rubric), examination.sources),
    );
    graded.set(author.student, { author, fileName, result });
    prints.set(author.student, examination.fingerprints);
    run.onProgress(examination.wasCached);
  });
  return ids.map((id) => graded.get(id) as Graded);
}

async function writeLeads(
  { assignment, download, out }: ClassRun,
  students: Graded[],
  prints: Map<string, number[]>,
): Promise<Lead[]> {
  const { fingerprintsOf } = await import("./similarity/fingerprints.js");
  const { leadPage } = await import("./pages/lead-page.js");
  const solution = kitSources("solution", assignment.name);
  const sourcesOf = async (id: string | null): Promise<Sources> =>
    (await download.handIns.find(({ author }) => author.student === id)?.read())?.sources ??
    solution;
  const leads = findLeads(prints, fingerprintsOf(assignment.name, solution));
  for (const [index, lead] of leads.entries()) {
    const [a, b] = [await sourcesOf(lead.a), await sourcesOf(lead.b)];
    out.write(`similarity/${index + 1}.html`, leadPage(assignment.name, lead, a, b, students));
  }
  return leads;
}

/** Writes what goes back to the LMS, and adds what did not fit to the class. */
async function writeUploads(run: ClassRun, graded: GradedClass): Promise<void> {
  const { assignment, download, rubric, gradebook, out } = run;
  const textOf = ({ result }: Graded): string =>
    studentText(assignment.title, forStudent(result, rubric));
  if (gradebook) {
    const filled = gradebook.fill(graded.students, textOf);
    out.write(`upload/${filled.fileName}`, filled.bytes);
    graded.noSubmission = filled.noSubmission;
    graded.notInGradebook = filled.notInGradebook;
    graded.warnings.push(...filled.warnings);
    for (const { author } of graded.students)
      author.name = filled.names.get(author.student) ?? author.name;
  }
  if (download.system.feedback) {
    const feedback = graded.students.map((student) => ({
      author: student.author,
      html: () => String(out.read(`feedback/${student.fileName}.html`)),
      text: () => textOf(student),
    }));
    const stream = new PassThrough();
    const [bytes, warnings] = await Promise.all([
      buffer(stream),
      writeFeedbackPack(download.system.feedback, feedback, stream),
    ]);
    out.write("upload/feedback.zip", bytes);
    graded.warnings.push(...warnings);
  }
}

export async function gradeClass(run: ClassRun): Promise<GradedClass> {
  const { assignment, download, out } = run;
  const prints = new Map<string, number[]>();
  const graded: GradedClass = {
    title: assignment.title,
    students: await gradeStudents(run, prints),
    unmatchedFiles: download.unmatched,
    noSubmission: [],
    notInGradebook: [],
    warnings: [],
  };
  await writeUploads(run, graded);
  out.write("grades.csv", gradesCsv(graded));
  out.write("index.html", classPage(graded, await writeLeads(run, graded.students, prints)));
  for (const folder of ["results", "feedback", "similarity", "upload"]) out.sweep(folder);
  return graded;
}
