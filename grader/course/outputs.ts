// Writes all that follows from a class's book: results, feedback, grades, uploads and the class page.
import { setImmediate as breathe } from "node:timers/promises";
import { groupBy } from "../model/collections";
import type { GradedClass } from "../model/class";
import { labelOf } from "../model/download";
import type { Result } from "../model/result";
import { feedbackPage } from "../reports/feedback-page";
import { forStudent } from "../scoring/for-student";
import type { ClassBook } from "./book";
import { gradesCsv } from "./grades-csv";
import { uploadSteps } from "./lms/upload-steps";
import { writeMemory } from "./marks/memory";
import { classPage } from "./pages/class-page";
import { queueOf } from "./queue";
import { ACTIONS, deskAddress, taskText, type Task } from "./task";
import type { Scored } from "./rounds";
import type { Student } from "./student";
import { summaryOf } from "./summary";
import { writeUploads } from "./uploads";

const STEPS = "upload/steps.txt";

/** A student's feedback page: by default, that of the work that counts. */
export function feedbackOf(
  book: ClassBook,
  student: Student,
  attempt = student.counting,
  result = student.result,
): string {
  const { sources = [], extras = [], page } = book.storedOf(attempt);
  const holds =
    page?.score === result.score &&
    page.adjustments === (result.adjustments?.length ?? 0) &&
    !result.progress &&
    !result.isProvisional;
  if (holds && page.html) return page.html;
  return feedbackPage(
    book.assignment,
    forStudent(result, book.record.rubric.value),
    new Map([...sources, ...extras]),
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

function queueLines(tasks: Task[]): string[] {
  const open = tasks.filter(({ doneBy }) => !doneBy);
  if (open.length === 0) return [];
  return [
    "First settle these. The links work while `oop-arcade review` is running on this folder.",
    "",
    ...groupBy(open, ({ kind }) => kind).flatMap((some) => [
      `${some[0].kind}. ${ACTIONS[some[0].kind]}`,
      ...some.flatMap((task) => [`- ${taskText(task)}`, `  ${deskAddress(task)}`]),
      "",
    ]),
  ];
}

/** Says so in upload/, until {@link writeClass} has run. The process may be ended before that. */
export function markStale({ out }: ClassBook): void {
  if (out.namesIn("upload").length === 0) return;
  const text =
    "Do not upload these files: they are stale, as marks or grades have changed since they were written.\n" +
    "A desk that is running brings them up to date within moments. Otherwise, start `oop-arcade review`.\n";
  for (const name of [STEPS, "upload/OUT-OF-DATE.txt"]) out.write(name, text);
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
  book.recall();
  const [graded, { marks }] = [summaryOf(book), book.ledger];
  out.startOver();
  // Between the steps, a desk can take a decision.
  await breathe();
  out.write("grades.csv", gradesCsv(graded));
  await breathe();
  out.write("index.html", classPage(graded, record.leads));
  await breathe();
  const uploads = await writeUploads(book);
  writeMemory(out, book.memory, marks);
  // If staff have marked meanwhile, the files are stale already.
  book.readDecisions();
  if (book.students !== graded.students) return graded;
  if (uploads) out.write(STEPS, uploadSteps(uploads, queueLines(queueOf(graded, record.leads))));
  out.sweep("upload");
  sweepStudents(book);
  return graded;
}
