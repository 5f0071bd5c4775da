// The class as the pages and sheets show it.
import type { GradedClass } from "../model/class";
import { TRUTH } from "../model/outcome";
import type { ClassBook } from "./book";
import { uploadWarnings } from "./uploads";

/** The latest round, if the class has spec comments for staff to read. */
export function specsRoundOf({ record, students }: ClassBook): number | undefined {
  const hasSpecs =
    TRUTH in record.rubric.value.points &&
    students.some(
      ({ latest: { grading } }) => grading.status === "graded" && grading.comments?.length,
    );
  return hasSpecs ? record.rounds.length : undefined;
}

export function summaryOf(book: ClassBook): GradedClass {
  const { record, students } = book;
  const lacking = record.gradebook?.lacks ?? [];
  const scoreOf = (id: string): number | null | undefined =>
    students.find(({ author }) => (author.members ?? [author.student]).includes(id))?.result.score;
  return {
    title: book.assignment.title,
    students,
    unmatchedFiles: record.rounds.flatMap(({ unmatched }) => unmatched),
    noSubmission: [
      ...book.absent.map(({ author: { student, name }, grader, section, ticks }) => ({
        student,
        name,
        grader,
        section,
        ticks,
      })),
      ...lacking.filter(({ student }) => scoreOf(student) === undefined),
    ],
    notInGradebook: book.enrollment.unknown.filter(
      (id) => !lacking.some(({ student }) => student === id) || scoreOf(id) !== null,
    ),
    warnings: [...book.warnings, ...uploadWarnings(book)],
    specsRound: specsRoundOf(book),
    changes: record.changes,
    vanished: book.vanished.length,
    ticks: book.ticks,
  };
}
