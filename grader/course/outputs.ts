// Writes all that follows from a class's book: results, feedback, grades, uploads and the class page.
import { PassThrough } from "node:stream";
import { buffer } from "node:stream/consumers";
import type { Graded, GradedClass } from "../model/class";
import { groupBy } from "../model/collections";
import type { Result } from "../model/result";
import { feedbackPage } from "../reports/feedback-page";
import { terminalReport } from "../reports/terminal";
import { forStudent } from "../scoring/for-student";
import type { ClassBook, Student } from "./book";
import { gradesCsv } from "./grades-csv";
import { writeFeedbackPack } from "./lms/feedback-pack";
import { systemWithId } from "./lms/systems";
import { uploadSteps } from "./lms/upload-steps";
import { classPage } from "./pages/class-page";
import { labelOf } from "../model/download";
import { specsTask } from "./queue";
import { readWork } from "./record";
import type { Scored } from "./rounds";

/** A student's feedback page: by default, that of the work that counts. */
export function feedbackOf(
  { assignment, out, record }: ClassBook,
  student: Student,
  attempt = student.counting,
  result = student.result,
): string {
  const { sources = [], page } = attempt.handIn.work ? readWork(out, attempt.handIn) : {};
  const holds =
    page?.score === result.score &&
    page.adjustments === (result.adjustments?.length ?? 0) &&
    !result.progress;
  if (holds && page.html) return page.html;
  return feedbackPage(
    assignment,
    forStudent(result, record.rubric.value),
    new Map(sources),
    labelOf(student.author),
  );
}

/** Writes the result that counts and, once there are several rounds, that of each. */
export function writeStudent(book: ClassBook, student: Student): void {
  const write = (folder: string, attempt: Scored, result: Result): void => {
    book.out.write(
      `${folder}results/${student.fileName}.json`,
      `${JSON.stringify(result, null, 2)}\n`,
    );
    book.out.write(
      `${folder}feedback/${student.fileName}.html`,
      feedbackOf(book, student, attempt, result),
    );
  };
  write("", student.counting, student.result);
  if (book.record.rounds.length === 1) return;
  for (const attempt of student.attempts)
    write(`rounds/${attempt.round}/`, attempt, attempt.result);
}

/** Writes what goes back to the LMS, and adds what did not fit to the class's warnings. */
async function writeUploads(book: ClassBook, graded: GradedClass): Promise<void> {
  const { assignment, gradebook, out, record } = book;
  // The class keeps its feedback zip even if the latest round came from a plain folder.
  const systems = record.rounds.map((round) => systemWithId(round.system));
  const system = systems.findLast(({ feedback }) => feedback) ?? systems[systems.length - 1];
  const textOf = ({ result }: Graded): string =>
    terminalReport(assignment.title, forStudent(result, record.rubric.value));
  const filled = gradebook?.fill(book.grades(), textOf);
  if (filled) out.write(`upload/${filled.fileName}`, filled.bytes);
  if (system.feedback) {
    const final = book.students.filter(({ result }) => !result.isProvisional);
    const sent = final.flatMap((student) =>
      student.uploads
        .filter(({ entryNames }) => entryNames.length > 0)
        .map((author) => ({
          student,
          author,
          html: () => String(out.read(`feedback/${student.fileName}.html`)),
          text: () => textOf(student),
        })),
    );
    const feedback = groupBy(sent, ({ author }) => author).map(([first]) => first);
    const reached = new Set(feedback.map(({ student }) => student));
    const missed = final.filter(
      (student) => !reached.has(student) && student.result.score !== null,
    );
    if (missed.length > 0) {
      const labels = missed.map(({ author }) => labelOf(author)).join(", ");
      graded.warnings.push(
        `The zip has no upload of their own to answer, so send their page from feedback/: ${labels}.`,
      );
    }
    const stream = new PassThrough();
    const [bytes, warnings] = await Promise.all([
      buffer(stream),
      writeFeedbackPack(system.feedback, feedback, stream),
    ]);
    out.write("upload/feedback.zip", bytes);
    graded.warnings.push(...warnings);
  }
  if (!filled && !system.feedback) return;
  const files = { gradebook: filled?.fileName, feedback: system.feedback && "feedback.zip" };
  const unknown = graded.notInGradebook.map(
    (id) => `${id} is not in the gradebook, so has no grade here.`,
  );
  const specs = specsTask(graded);
  const unread = specs && !specs.doneBy ? [`${specs.kind}: ${specs.text}`] : [];
  out.write(
    "upload/steps.txt",
    uploadSteps(gradebook?.system ?? system, files, [...graded.warnings, ...unknown, ...unread]),
  );
}

/** Removes the files of students and rounds that are gone. */
export function sweepStudents({ out, record, students }: ClassBook): void {
  const stemOf = (name: string): string => name.replace(/^.*\/|\.\w+$/g, "");
  for (const round of [undefined, ...record.rounds.keys()]) {
    const present = students.filter(
      ({ attempts }) => round === undefined || attempts.some((one) => one.round === round + 1),
    );
    const names = new Set(present.map(({ fileName }) => fileName));
    const folder = round === undefined ? "" : `rounds/${round + 1}/`;
    for (const kind of ["results", "feedback"])
      out.sweep(folder + kind, (name) => names.has(stemOf(name)));
  }
  const last = record.rounds.length;
  for (const round of out.namesIn("rounds"))
    if (last === 1 || Number(round) > last) out.sweepTree(`rounds/${round}`);
}

/** Writes the files of the whole class, and removes stale ones. Write each student's files first. */
export async function writeClass(book: ClassBook): Promise<GradedClass> {
  const { out, record } = book;
  const graded = book.summary();
  out.startOver();
  await writeUploads(book, graded);
  out.write("grades.csv", gradesCsv(graded));
  out.write("index.html", classPage(graded, record.leads));
  out.sweep("upload");
  sweepStudents(book);
  return graded;
}
