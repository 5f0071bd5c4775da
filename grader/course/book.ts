// A class as its folder has it: the record, and the decisions of staff. It runs no student code.
import path from "node:path";
import type { Assignment } from "../judging/assignment";
import type { Graded, GradedClass } from "../model/class";
import type { Author } from "../model/download";
import { TRUTH } from "../model/outcome";
import type { Sources } from "../model/submission";
import { UsageError } from "../model/usage-error";
import type { DecisionRow } from "../scoring/adjustments";
import { tokenOf, topicOf } from "../scoring/marks";
import { NOTHING } from "./attempts";
import { enroll, membersOf, type Enrollment, type Entry } from "./entries";
import { fileNamesOf } from "./file-names";
import type { Person } from "./lms/format";
import { readGradebook, type Gradebook } from "./lms/gradebook";
import { add } from "../model/collections";
import { idsOf, keyOf } from "./lms/names";
import { systemWithId } from "./lms/systems";
import { notApplied, readMarks } from "./marks-folder";
import { otherVariantWarnings } from "./other-variant";
import type { OutFolder } from "../files/out-folder";
import { readWork, type CourseRecord } from "./record";
import { withRoster } from "./roster";
import { commentsIn, scoreAttempts, type Scored } from "./rounds";
import { rowRouter, type Owner } from "./row-owners";

/** A student or group, with the attempts that their grade comes from. */
export interface Student extends Graded {
  people: Person[];
  attempts: Scored[];
  counting: Scored;
  /** Their hand-ins' authors, whose file names tell the LMS where each feedback file goes. */
  uploads: Author[];
}

/** An entry for one person who handed in nothing, or for a group member with marks of their own. */
function entryOfOne(person: Person, shared?: Entry): Entry {
  const { author, group, attempts = [NOTHING], notes = [] } = shared ?? {};
  return {
    id: person.id,
    author: author ?? NOTHING.handIn.author,
    people: [person],
    group,
    attempts,
    notes,
  };
}

export class ClassBook {
  readonly gradebook: Gradebook | undefined;
  students: Student[] = [];
  /** Every decision, from --adjustments and from marks/. */
  rows: DecisionRow[] = [];
  private readonly enrollment: Enrollment;
  private readonly warnings: string[];
  private markWarnings: string[] = [];
  private settled = new Map<string, string>();
  /** A cache of scored students. The key holds everything that a score depends on. */
  private scored = new Map<string, Student>();

  constructor(
    readonly assignment: Assignment,
    readonly out: OutFolder,
    readonly record: CourseRecord,
  ) {
    const { gradebook, roster, rounds } = record;
    this.gradebook =
      gradebook &&
      readGradebook(path.join(out.root, gradebook.copy), {
        system: systemWithId(rounds[rounds.length - 1].system),
        authors: rounds.flatMap(({ handIns }) => handIns.map(({ author }) => author)),
        title: assignment.title,
        column: gradebook.column,
      });
    const { people, warnings } = withRoster(this.gradebook?.people, roster?.lines ?? []);
    this.enrollment = enroll(
      rounds,
      (gradebook ?? roster) && people,
      (handIn) => readWork(out, handIn).grading,
    );
    const latest = this.enrollment.entries.map(
      ({ attempts }) => attempts[attempts.length - 1].grading,
    );
    this.warnings = [
      ...otherVariantWarnings(assignment, latest),
      ...warnings,
      ...this.enrollment.warnings,
    ];
    this.readDecisions();
  }

  /** Reads marks/ again. A student whose rows are as before stays the same object. */
  readDecisions(): void {
    const { rubric, adjustments, rounds } = this.record;
    const { entries, absent } = this.enrollment;
    const route = rowRouter(this.enrollment, rubric.value, rounds.length);
    const marks = readMarks(this.out.root);
    const routed = [
      ...adjustments.flatMap(({ rows }) => rows).map(route),
      ...marks.rows.flatMap((row) => {
        try {
          return route(row);
        } catch (error) {
          if (!(error instanceof UsageError)) throw error;
          marks.warnings.push(notApplied(this.out.root, error));
          return [];
        }
      }),
    ];
    const rowsOf = new Map<Owner, DecisionRow[]>();
    for (const { owners, row } of routed) for (const owner of owners) add(rowsOf, owner, row);
    const own = (owner: Owner): DecisionRow[] => rowsOf.get(owner) ?? [];
    const split = (entry: Entry): [Entry, DecisionRow[]][] => {
      const apart = entry.people.filter((one) => rowsOf.has(one));
      const people = entry.people.filter((one) => !rowsOf.has(one));
      const members = apart.map((one): [Entry, DecisionRow[]] => [
        entryOfOne(one, entry),
        [...own(entry), ...own(one)],
      ]);
      return apart.length > 0 && people.length === 0
        ? members
        : [[{ ...entry, people }, own(entry)], ...members];
    };
    const all: [Entry, DecisionRow[]][] = [
      ...entries.flatMap(split),
      ...absent
        .filter((one) => own(one).some(({ settles }) => !settles))
        .map((one): [Entry, DecisionRow[]] => [entryOfOne(one), own(one)]),
    ];

    const fileNames = fileNamesOf(all.map(([{ id }]) => id));
    const before = this.scored;
    this.scored = new Map(
      all.map(([entry, rows]) => {
        const key = JSON.stringify([
          entry.id,
          entry.people.map(({ id }) => id),
          rows.map((row) => ({ ...row, source: undefined })),
        ]);
        return [key, before.get(key) ?? this.score(entry, rows, fileNames.get(entry.id) as string)];
      }),
    );
    this.students = [...this.scored.values()];
    this.rows = routed.map(({ row }) => row);
    this.markWarnings = marks.warnings;
    const byOwner = routed.flatMap(({ owners, row }): [string, DecisionRow][] =>
      owners.length > 0 ? owners.map(({ id }) => [id, row]) : [["", row]],
    );
    const byStudent = all.flatMap(([{ id }, rows]) =>
      rows.map((row): [string, DecisionRow] => [id, row]),
    );
    this.settled = new Map(
      [...byOwner, ...byStudent].flatMap(([id, { settles, by = "staff" }]) =>
        settles ? [[`${id} ${settles}`, by]] : [],
      ),
    );
  }

  /** Refuses a row that could not be applied. */
  check(row: DecisionRow): void {
    rowRouter(this.enrollment, this.record.rubric.value, this.record.rounds.length)(row);
  }

  sourcesOf({ handIn }: Pick<Scored, "handIn">): Sources {
    return new Map(handIn.work ? readWork(this.out, handIn).sources : []);
  }

  /** The class as the pages and sheets show it. */
  summary(): GradedClass {
    const graded = new Set(this.students.flatMap(({ people }) => people));
    const lacking = this.record.gradebook?.lacks ?? [];
    const scoreOf = (id: string): number | null | undefined =>
      this.students.find(({ author }) => (author.members ?? [author.student]).includes(id))?.result
        .score;
    const hasSpecs =
      TRUTH in this.record.rubric.value.points &&
      this.students.some(({ attempts }) => commentsIn(attempts[attempts.length - 1]).length > 0);
    return {
      title: this.assignment.title,
      students: this.students,
      unmatchedFiles: this.record.rounds.flatMap(({ unmatched }) => unmatched),
      noSubmission: [
        ...this.enrollment.absent
          .filter((one) => !graded.has(one))
          .map(({ id, name, grader, section }) => ({
            student: id,
            name: name || undefined,
            grader,
            section,
          })),
        ...lacking.filter(({ student }) => scoreOf(student) === undefined),
      ],
      notInGradebook: this.enrollment.unknown.filter(
        (id) => !lacking.some(({ student }) => student === id) || scoreOf(id) !== null,
      ),
      warnings: [
        ...this.record.warnings,
        ...this.warnings,
        ...this.markWarnings,
        ...(this.gradebook?.fill(this.grades(), () => "").warnings ?? []),
      ],
      specsRound: hasSpecs ? this.record.rounds.length : undefined,
      settled: this.settled,
    };
  }

  /** Each person's grade. */
  grades(): [Person, Student][] {
    return this.students.flatMap((student) =>
      student.people.map((person): [Person, Student] => [person, student]),
    );
  }

  private score(
    { id, author, people, group, attempts, notes }: Entry,
    rows: DecisionRow[],
    fileName: string,
  ): Student {
    const { all, counting } = scoreAttempts(
      this.assignment.name,
      attempts,
      this.record.rubric.value,
      rows,
    );
    for (const attempt of all) {
      const onLines = attempt.result.adjustments?.filter(({ file, line }) => file && line) ?? [];
      const sources = onLines.length > 0 ? this.sourcesOf(attempt) : undefined;
      for (const one of onLines) {
        const lines = sources?.get(one.file ?? "")?.split("\n");
        one.code = lines?.[(one.line ?? 0) - 1]?.trim();
      }
    }
    const latest = all[all.length - 1];
    const isOwnId = people.length === 1 && idsOf(people[0]).includes(keyOf(id));
    const names = people.flatMap(({ name }) => name || []);
    return {
      author: {
        ...author,
        student: id,
        name: names.join("; ") || author.name,
        members: isOwnId ? undefined : membersOf({ people, author }),
      },
      group,
      fileName,
      result: { ...counting.result, notes: [...counting.result.notes, ...notes] },
      round: latest.round,
      grader: people.find(({ grader }) => grader)?.grader,
      section: people.find(({ section }) => section)?.section,
      conflicts: all
        .flatMap(({ conflicts }) => conflicts)
        .map((rows) => `${rows[0].check ?? topicOf(rows[0])}: ${rows.map(tokenOf).join(", ")}`),
      earlierMarks: all.slice(0, -1).flatMap(({ result }) => result.adjustments ?? []).length,
      people,
      attempts: all,
      counting,
      uploads: (people.length > 0 ? people : [id]).flatMap(
        (one) => this.enrollment.uploads.get(one) ?? [],
      ),
    };
  }
}
