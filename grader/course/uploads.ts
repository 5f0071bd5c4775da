// What goes back to the LMS: the gradebook and the feedback zip, whole and with only the changes.
import { digest } from "../files/digest";
import type { Graded } from "../model/class";
import { groupBy } from "../model/collections";
import { labelOf } from "../model/download";
import { terminalReport } from "../reports/terminal";
import { forStudent } from "../scoring/for-student";
import type { ClassBook } from "./book";
import { gradeOf } from "./changes";
import { feedbackZip, packFeedback } from "./lms/feedback-pack";
import type { Person } from "./lms/format";
import { warningsAbout } from "./lms/names";
import type { AuthorsFeedback, System } from "./lms/system";
import { systemWithId } from "./lms/systems";
import type { Uploads } from "./lms/upload-steps";
import type { Uploaded } from "./record";
import { peopleIn, type Student } from "./student";

const isFinal = ({ result }: Student): boolean => result.score !== null && !result.isProvisional;
const digests = new WeakMap<Student, string>();

function uploadedOf(student: Student): Uploaded {
  const { result } = student;
  if (!digests.has(student)) digests.set(student, digest(JSON.stringify(result)).slice(0, 12));
  const feedback = digests.get(student) as string;
  return { score: result.score as number, maxScore: result.maxScore, feedback };
}

/** The final grades, by each person's id. */
export function finalGrades({ students }: ClassBook): Record<string, Uploaded> {
  return Object.fromEntries(
    students.filter(isFinal).flatMap((one) => peopleIn(one).map((id) => [id, uploadedOf(one)])),
  );
}

/** Whether a person's upload differs from the last round's. Always so in round 1. */
function differs(
  { record }: ClassBook,
  id: string,
  student: Student,
  part: "grade" | "feedback",
): boolean {
  const was = record.rounds[record.rounds.length - 1].before?.[id];
  if (!was) return true;
  if (part === "feedback") return was.feedback !== uploadedOf(student).feedback;
  return was.score !== student.result.score || was.maxScore !== student.result.maxScore;
}

const changedGrades = (book: ClassBook): [Person, Student][] =>
  book.grades().filter(([{ id }, student]) => differs(book, id, student, "grade"));

const withNewFeedback = (book: ClassBook): Student[] =>
  book.students.filter((one) => peopleIn(one).some((id) => differs(book, id, one, "feedback")));

/** The class keeps its feedback zip even if the latest round came from a plain folder. */
function systemOf({ record }: ClassBook): System {
  const systems = record.rounds.map((round) => systemWithId(round.system));
  return systems.findLast(({ feedback }) => feedback) ?? systems[systems.length - 1];
}

function textOf({ assignment, record }: ClassBook, { result }: Graded): string {
  return terminalReport(assignment.title, forStudent(result, record.rubric.value));
}

function feedbackFor(
  book: ClassBook,
  students: Student[],
): (AuthorsFeedback & { student: Student })[] {
  const sent = students
    .filter(({ result }) => !result.isProvisional)
    .flatMap((student) =>
      student.uploads
        .filter(({ entryNames }) => entryNames.length > 0)
        .map((author) => ({
          student,
          author,
          html: () => String(book.out.read(`feedback/${student.fileName}.html`)),
          text: () => textOf(book, student),
        })),
    );
  return groupBy(sent, ({ author }) => author).map(([first]) => first);
}

/** Those whom the upload of changes leaves out, though an earlier upload may have given them another grade. */
function leftBehind(book: ClassBook): string[] {
  const { gradebook, memory, record, students, absent } = book;
  const { before } = record.rounds[record.rounds.length - 1];
  return (gradebook ? [...students, ...absent] : []).flatMap((student) =>
    student.people.flatMap(({ id, name }) => {
      const { score } = student.result;
      const wasSent = memory.changed.has(`${record.rounds.length} ${id}`);
      const isLeft =
        score === null
          ? wasSent || Object.hasOwn(before ?? {}, id)
          : wasSent && isFinal(student) && !differs(book, id, student, "grade");
      return isLeft ? `${labelOf({ student: id, name })} has ${gradeOf(student)}` : [];
    }),
  );
}

/** What does not fit into the files that steps.txt leads to. */
export function uploadWarnings(book: ClassBook): string[] {
  const { gradebook } = book;
  const { feedback: packer } = systemOf(book);
  const changed = changedGrades(book);
  const fresh = withNewFeedback(book);
  const feedback = packer ? feedbackFor(book, fresh) : [];
  const reached = new Set(
    packer ? feedback.map(({ student }) => student) : changed.map(([, one]) => one),
  );
  const missed = fresh.filter(
    (one) => isFinal(one) && !reached.has(one) && (packer || (gradebook && one.people.length > 0)),
  );
  const why = packer
    ? "The zip has no upload of their own to answer"
    : "Only their feedback has changed";
  return [
    ...(gradebook?.fill(changed, () => "").warnings ?? []),
    ...(packer ? packFeedback(packer, feedback).warnings : []),
    ...warningsAbout([
      [`${why}, so send their page from feedback/`, missed.map(({ author }) => labelOf(author))],
      [
        "The upload cannot set these right, so do it by hand if the LMS has something else",
        leftBehind(book),
      ],
    ]),
  ];
}

/** Writes the files, and returns their names. Write each student's feedback page first. */
export async function writeUploads(book: ClassBook): Promise<Uploads | undefined> {
  const { gradebook, memory, out, record } = book;
  const system = systemOf(book);
  const round = record.rounds.length;
  if (!gradebook && !system.feedback) return undefined;

  function writeGrades(prefix: string, grades: [Person, Student][]): string | undefined {
    const filled = gradebook?.fill(grades, (student) => textOf(book, student));
    const name = filled?.fileName.replace(/^upload/, prefix);
    if (filled) out.write(`upload/${name}`, filled.bytes);
    return name;
  }
  async function writeFeedback(name: string, students: Student[]): Promise<string | undefined> {
    if (!system.feedback) return undefined;
    const { files } = packFeedback(system.feedback, feedbackFor(book, students));
    out.write(`upload/${name}`, await feedbackZip(files));
    return name;
  }

  const all = {
    gradebook: writeGrades("upload", book.grades()),
    feedback: await writeFeedback("feedback.zip", book.students),
  };
  const uploads = { system: gradebook?.system ?? system, all, round };
  if (!record.rounds[round - 1].before) return uploads;
  const grades = changedGrades(book).filter(([, student]) => isFinal(student));
  const fresh = withNewFeedback(book).filter(({ result }) => !result.isProvisional);
  for (const [{ id }] of gradebook ? grades : []) memory.changed.add(`${round} ${id}`);
  const changes = {
    gradebook: grades.length > 0 ? writeGrades("changes", grades) : undefined,
    feedback: fresh.length > 0 ? await writeFeedback("changed-feedback.zip", fresh) : undefined,
  };
  return { ...uploads, changes };
}
