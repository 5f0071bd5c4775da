// A class as its folder has it: the record, and the decisions of staff. It runs no student code.
import path from "node:path";
import type { OutFolder } from "../files/out-folder";
import type { Assignment } from "../judging/assignment";
import type { Ticks } from "../model/class";
import type { Sources } from "../model/submission";
import { contentOf, identified, type Mark } from "../scoring/identity";
import { checked } from "../scoring/marks";
import { isTick, standing } from "../scoring/topics";
import { NOTHING, type Attempt } from "./attempts";
import { enroll, type Enrollment, type Entry } from "./entries";
import { fileNamesOf } from "./file-names";
import { idOfHolder, type Holder } from "./hand-in-names";
import type { Person } from "./lms/format";
import { readGradebook, type Gradebook } from "./lms/gradebook";
import { systemWithId } from "./lms/systems";
import { Ledger } from "./marks/ledger";
import { readMemory, type Memory } from "./marks/memory";
import { Directory } from "./marks/owners";
import { Routing } from "./marks/routing";
import { notApplied } from "./marks/sheet";
import { otherVariantWarnings } from "./other-variant";
import { readWork, type CourseRecord, type StoredHandIn, type StoredWork } from "./record";
import { withRoster } from "./roster";
import { peopleIn, studentOf, ticksIn, type Student } from "./student";

/** An entry for one person who handed in nothing, or for a group member with marks of their own. */
function entryOfOne(person: Person, shared?: Entry): Entry {
  const { author = NOTHING.handIn.author, group, attempts = [NOTHING], notes = [] } = shared ?? {};
  return { id: person.id, author, people: [person], group, attempts, notes };
}

const holdersIn = ({ id, people }: Entry): Holder[] => (people.length > 0 ? people : [id]);

/** The same for two lists of decisions that come to the same. */
const effectOf = (marks: Mark[]): string =>
  standing(marks)
    .flatMap((mark) => (isTick(mark) ? [] : mark.id + contentOf(mark)))
    .sort()
    .join();

export class ClassBook {
  readonly gradebook: Gradebook | undefined;
  readonly enrollment: Enrollment;
  readonly directory: Directory;
  readonly ledger: Ledger;
  readonly memory: Memory;
  routing: Routing;
  /** Decisions that were saved, and that no sheet has any more, as after a copy over a newer file. */
  vanished: Mark[] = [];
  /** On the entries of the queue that are not about one student. */
  ticks: Ticks = new Map();
  private readonly ownWarnings: string[];
  private readonly fileNames: Map<string, string>;
  private readonly entryOf: Map<Holder, Entry>;
  private readonly scored = new Map<Entry, { from: string; students: Student[] }>();
  private readonly byId = new Map<string, Student>();
  private listed?: { students: Student[]; absent: Student[] };

  /** Refuses a row of --adjustments that cannot be applied. */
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
      rounds.map((round) => ({ groups: roster?.lines, ...round })),
      (gradebook ?? roster) && people,
      (handIn) => readWork(out, handIn).grading,
    );
    const { entries, entryOf, absent } = this.enrollment;
    const latest = entries.map(({ attempts }) => attempts[attempts.length - 1].grading);
    this.ownWarnings = [
      ...otherVariantWarnings(assignment, latest),
      ...warnings,
      ...this.enrollment.warnings,
    ];
    this.entryOf = new Map([...entryOf, ...absent.map((one) => [one, entryOfOne(one)] as const)]);
    const members = entries.flatMap(({ people }) => (people.length > 1 ? people : []));
    const ids = [...entries, ...absent, ...members].map(({ id }) => id);
    this.fileNames = fileNamesOf([...new Set(ids)]);
    this.directory = new Directory(this.enrollment);
    this.memory = readMemory(out);
    this.ledger = new Ledger(out.root);
    this.ledger.read();
    this.routing = this.routeAll();
    this.scoreAll();
  }

  /**
   * Those with a hand-in or a mark. It is a new list after each change, in which a student whose marks
   * are as before is the same object.
   */
  get students(): Student[] {
    return this.list().students;
  }

  /** Those with neither. */
  get absent(): Student[] {
    return this.list().absent;
  }

  get warnings(): string[] {
    const all = [
      ...this.record.warnings,
      ...this.ownWarnings,
      ...this.ledger.warnings,
      ...this.routing.refusals.map(({ problem }) => notApplied(problem)),
      ...[...this.students, ...this.absent].flatMap(({ warnings }) => warnings),
    ];
    return [...new Set(all)];
  }

  /** Takes in what has changed in marks/, and tells whether anything has. */
  readDecisions(): boolean {
    const added = this.ledger.read();
    if (added?.length === 0) return false;
    this.listed = undefined;
    if (!added) {
      this.routing = this.routeAll();
      this.scoreAll();
      return true;
    }
    const reached = added.flatMap((mark) => this.routing.add(mark));
    this.takeIn(added, this.vanished);
    for (const holder of reached) this.score(this.entryOf.get(holder) as Entry);
    return true;
  }

  /** Takes in what other desks have noted of this folder. */
  recall(): void {
    const { decisions, changed } = readMemory(this.out);
    for (const [id, mark] of decisions)
      if (!this.memory.decisions.has(id)) this.memory.decisions.set(id, mark);
    for (const one of changed) this.memory.changed.add(one);
    this.takeIn([], [...this.memory.decisions.values()]);
  }

  /** Goes back to the marks from which the grades were last written, for a run to compare with. */
  rewind(): void {
    this.listed = undefined;
    this.routing = this.routeAll(readMemory(this.out).written);
    this.scoreAll();
  }

  /** Empty if nothing was handed in. */
  storedOf({ handIn }: Attempt): Partial<StoredWork> {
    return handIn.work ? readWork(this.out, handIn) : {};
  }

  sourcesOf(attempt: Attempt): Sources {
    return new Map(this.storedOf(attempt).sources);
  }

  /** The sources, and then the tests and included files. */
  filesOf(attempt: Attempt): Sources {
    const { sources = [], extras = [] } = this.storedOf(attempt);
    return new Map([...sources, ...extras]);
  }

  withId(id: string | null | undefined): Student | undefined {
    return this.byId.get(id ?? "");
  }

  studentHolding(holder: Holder): Student | undefined {
    const { students = [] } = this.scored.get(this.entryOf.get(holder) as Entry) ?? {};
    return students.find(({ people }) => typeof holder === "string" || people.includes(holder));
  }

  /** The ids of those whom a decision is about: all whose work it is or, for a tick, the whole group. */
  peopleOf(student: Student, attempt?: Attempt): string[] {
    if (student.isApart) return peopleIn(student);
    const holders = attempt && this.enrollment.holdersOf.get(attempt.handIn);
    return (
      holders?.map(idOfHolder) ??
      this.entryOf.get(student.people[0])?.people.map(idOfHolder) ??
      peopleIn(student)
    );
  }

  /** Each person's grade. */
  grades(): [Person, Student][] {
    return this.students.flatMap((student) =>
      student.people.map((person): [Person, Student] => [person, student]),
    );
  }

  private routeAll(marks = this.ledger.marks): Routing {
    const routing = new Routing(this.record, this.enrollment, this.directory);
    for (const { rows } of this.record.adjustments)
      for (const mark of identified(rows)) routing.add(checked(mark, this.record.rubric.value));
    // A row that once applied, and whose student has left since, only gives a warning.
    const wrong = routing.refusals.find(({ mark }) => !this.record.pins?.[mark.id]);
    if (wrong) throw wrong.problem;
    for (const mark of marks) routing.add(mark);
    return routing;
  }

  private scoreAll(): void {
    this.takeIn(this.ledger.marks, [...this.memory.decisions.values()]);
    for (const entry of new Set(this.entryOf.values())) this.score(entry);
  }

  /** Notes what new rows mean for the whole class. */
  private takeIn(added: Mark[], mayBeGone: Mark[]): void {
    const { present, replaced, general } = this.routing;
    for (const mark of added) if (!mark.apart) this.memory.decisions.set(mark.id, mark);
    this.vanished = mayBeGone.filter(({ id }) => !present.has(id) && !replaced.has(id));
    this.ticks = ticksIn(general.filter(({ id }) => !replaced.has(id)));
  }

  private list(): NonNullable<ClassBook["listed"]> {
    if (this.listed) return this.listed;
    this.listed = { students: [], absent: [] };
    for (const { students } of this.scored.values()) {
      for (const one of students)
        this.listed[one.latest.handIn.work || one.result.adjustments ? "students" : "absent"].push(
          one,
        );
    }
    return this.listed;
  }

  /** Members of a group are scored together, but for those to whom other marks apply. */
  private score(entry: Entry): void {
    const holders = holdersIn(entry);
    const marksOf = (holder: Holder): Mark[] => this.routing.marksOf.get(holder) ?? [];
    const from = JSON.stringify(holders.map(marksOf));
    if (this.scored.get(entry)?.from === from) return;
    const shared = marksOf(holders[0]).filter((mark) =>
      holders.every((one) => marksOf(one).includes(mark)),
    );
    const apart = entry.people.filter((one) => effectOf(marksOf(one)) !== effectOf(shared));
    const people = entry.people.filter((one) => !apart.includes(one));
    const students = apart.map((one) => this.student(entryOfOne(one, entry), marksOf(one), true));
    if (people.length > 0 || apart.length === 0)
      students.unshift(this.student({ ...entry, people }, shared, false));
    for (const { author } of this.scored.get(entry)?.students ?? [])
      this.byId.delete(author.student);
    for (const one of students) this.byId.set(one.author.student, one);
    this.scored.set(entry, { from, students });
  }

  private student(entry: Entry, marks: Mark[], isApart: boolean): Student {
    // Each mark on a line needs the code, which is read from the disk only once.
    const read = new Map<StoredHandIn, Sources>();
    const sourcesOf = (attempt: Attempt): Sources => {
      if (!read.has(attempt.handIn)) read.set(attempt.handIn, this.filesOf(attempt));
      return read.get(attempt.handIn) as Sources;
    };
    return {
      ...studentOf(entry, marks, {
        assignment: this.assignment.name,
        rubric: this.record.rubric.value,
        sourcesOf,
      }),
      isApart,
      fileName: this.fileNames.get(entry.id) as string,
      uploads: holdersIn(entry).flatMap((one) => this.enrollment.uploads.get(one) ?? []),
    };
  }
}
