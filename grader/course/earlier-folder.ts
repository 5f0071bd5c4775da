// The first release wrote results but no record. This opens such a folder as round 1.
import path from "node:path";
import { readSheet } from "../files/sheet";
import type { Assignment } from "../judging/assignment";
import type { RosterRow } from "../model/class";
import type { Author } from "../model/download";
import type { Grading } from "../model/outcome";
import { categoryOf, type Adjustment, type Detail, type Result } from "../model/result";
import { UsageError } from "../model/usage-error";
import type { DecisionRow } from "../scoring/adjustments";
import { folded } from "../scoring/choices";
import { contentOf } from "../scoring/identity";
import { fileNamesOf } from "./file-names";
import { readDownload } from "./lms/read-download";
import { Ledger } from "./marks/ledger";
import type { OutFolder } from "../files/out-folder";
import { storeWork, type CourseRecord } from "./record";

const FROM = "the adjustments in the earlier results";
const MISSING: Result = {
  formatVersion: 1,
  assignment: "",
  status: "grader-error",
  cause: "Its result was missing.",
  score: null,
  maxScore: 0,
  checks: [],
  notes: [],
};

/** The results that can be read, by the names of their files. */
function resultsIn(out: OutFolder): Map<string, Result> {
  const results = new Map<string, Result>();
  for (const name of out.namesIn("results").filter((name) => name.endsWith(".json"))) {
    try {
      const result: Result = JSON.parse(String(out.read(`results/${name}`)));
      if (result.checks) results.set(path.parse(name).name, result);
    } catch {
      // A student whose result is damaged shows as a grader error.
    }
  }
  return results;
}

/** The name of the assignment whose results are here, if any are. */
export function assignmentIn(out: OutFolder): string | undefined {
  return out.read("grades.csv") && [...resultsIn(out).values()].at(0)?.assignment;
}

function gradingOf(
  { status, cause = "", checks, notes, verdict }: Result,
  assignment: Assignment,
): Grading {
  if (status !== "graded") return { status, cause };
  return {
    status,
    notes: notes.filter(({ text }) => !/^The adjust/.test(text)),
    checks: checks.map(({ status, points, maxPoints, automaticPoints, ...check }) => {
      // The marks on a check are applied again, so it goes back to what the grader gave.
      const isPassed =
        automaticPoints === undefined ? status === "passed" : automaticPoints === maxPoints;
      return {
        ...check,
        status: isPassed ? "passed" : status === "blocked" ? status : "failed",
        share: isPassed ? 1 : (automaticPoints ?? points) / (maxPoints || 1),
        decidesVerdict:
          verdict && (categoryOf(check.id) === "rules" || !!assignment.verdict?.includes(check.id)),
      };
    }),
  };
}

/** The level of detail was not stored, so it is read off the feedback pages. */
function detailOf(pages: string[]): Detail {
  if (pages.some((page) => page.includes("<h2>Points</h2>"))) return "score";
  return pages.some((page) => /<p>This (?:does not pass|passes only in part)\.<\/p>/.test(page))
    ? "brief"
    : "full";
}

function rowsIn(out: OutFolder): { authors: Author[]; ungraded: RosterRow[] } {
  const columnsOf = (cells: string[]): string[] => cells.map(folded);
  const { header, rows } = readSheet(path.join(out.root, "grades.csv"), (cells) =>
    columnsOf(cells).includes("student"),
  );
  const authors = new Map<string, Author>();
  const ungraded: RosterRow[] = [];
  for (const { cells } of rows) {
    const cell = (name: string): string =>
      cells[columnsOf(header).indexOf(name)]?.replace(/^'(?=\s*[=+\-@])/, "") ?? "";
    if (cell("score") === "")
      ungraded.push({ student: cell("student"), name: cell("name") || undefined });
    if (cell("status") === "no-submission") continue;
    const student = cell("group") || cell("student");
    const members = cell("group")
      ? [...(authors.get(student)?.members ?? []), cell("student")]
      : undefined;
    authors.set(student, {
      student,
      name: cell("name") || undefined,
      members,
      isLate: cell("late") !== "",
      submittedAt: cell("submitted_at") || undefined,
      entryNames: [],
      notes: [],
    });
  }
  return { authors: [...authors.values()], ungraded };
}

/** A later release's folder whose course/ was deleted. Results alone do not give its rubric and rounds. */
function refuseLaterResults(out: OutFolder, results: Result[]): void {
  const isLater = ({ round, variant, cap, checks }: Result): boolean =>
    !!(round ?? variant ?? cap) || checks.some(({ category }) => category === "manual");
  if (results.some(isLater)) {
    throw new UsageError(
      `${path.join(out.root, "course")} is missing. Restore it, or grade each round again. The marks in marks/ will apply as before.`,
    );
  }
}

/** The filled-in gradebook stands in for the export, and the feedback zip gives the download's names. */
export async function recordOfEarlierFolder(
  out: OutFolder,
  assignment: Assignment,
): Promise<CourseRecord> {
  const { authors, ungraded } = rowsIn(out);
  const fileNames = fileNamesOf(authors.map(({ student }) => student));
  const results = resultsIn(out);
  refuseLaterResults(out, [...results.values()]);
  // A result counts even if its row was deleted from grades.csv.
  const listedFiles = new Set(fileNames.values());
  for (const student of [...results.keys()].filter((name) => !listedFiles.has(name))) {
    authors.push({ student, entryNames: [], notes: [] });
    fileNames.set(student, student);
  }
  const zip = path.join(out.root, "upload", "feedback.zip");
  const download = await readDownload(assignment, zip).catch(() => undefined);
  const stored = authors.map((listed) => {
    const fileName = fileNames.get(listed.student);
    const result = results.get(fileName as string) ?? MISSING;
    const { name = listed.name, entryNames = [] } =
      download?.handIns.find(({ author }) => author.student === listed.student)?.author ?? {};
    return {
      author: { ...listed, name: result.score === null ? listed.name : name, entryNames },
      result,
      html: String(out.read(`feedback/${fileName}.html`) ?? ""),
    };
  });

  const checks = stored.find(({ result }) => result.status === "graded")?.result.checks ?? [];
  const points = Object.fromEntries(checks.map(({ id, maxPoints }) => [id, maxPoints]));
  // A result also lists the marks from marks/, which must not count a second time.
  const ledger = new Ledger(out.root);
  ledger.read();
  const textOf = (one: Adjustment): string => contentOf({ ...one, settles: undefined });
  const marked = new Set(ledger.marks.map((mark) => mark.by + textOf(mark)));
  const rows = stored.flatMap(({ author: { student }, result: { adjustments = [] } }) =>
    adjustments
      .filter((one) => !marked.has(one.by + textOf(one)))
      .map((one): DecisionRow => ({ ...one, student, round: 1, source: { file: FROM, line: 1 } })),
  );
  const hasGrades = stored.some(({ result }) => result.score !== null);
  const upload = out.namesIn("upload").find((name) => hasGrades && name.startsWith("upload-to-"));
  const copy = upload && `course/gradebook${path.extname(upload)}`;
  if (copy) out.write(copy, out.read(`upload/${upload}`) as Buffer);
  return {
    formatVersion: 1,
    assignment: assignment.name,
    rubric: {
      value: { points, off: [], manual: {}, detail: detailOf(stored.map(({ html }) => html)) },
    },
    gradebook: copy ? { from: `upload/${upload}`, copy, lacks: ungraded } : undefined,
    adjustments: rows.length > 0 ? [{ from: FROM, rows }] : [],
    warnings: [
      "Round 1 was graded by a version that kept no code, so a resubmission counts as unchanged if every check ends the same. To read the code at the desk, to list the pages in similarity/, or to upload a grade for someone who had none, grade that round again with your gradebook.",
    ],
    leads: [],
    rounds: [
      {
        system: download?.system.id ?? "folder",
        unmatched: [],
        handIns: stored.map(({ author, result, html }) =>
          storeWork(out, author, {
            grading: gradingOf(result, assignment),
            sources: [],
            fingerprints: [],
            page: { html, score: result.score, adjustments: result.adjustments?.length ?? 0 },
          }),
        ),
      },
    ],
  };
}
