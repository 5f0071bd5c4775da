// Follows each student or group through the rounds.
import type { Author } from "../model/download";
import type { Grading } from "../model/outcome";
import type { Note } from "../model/submission";
import type { Person } from "./lms/format";
import { match } from "./lms/match";
import { idsOf, indexOf, keyOf, lettersOf } from "./lms/names";
import { systemWithId } from "./lms/systems";
import type { Round, StoredHandIn } from "./record";

/** Work that differs from what its author handed in before. */
export interface Attempt {
  round: number;
  handIn: StoredHandIn;
  grading: Grading;
}

/** A student or group. */
export interface Entry {
  /** It is unique, and names their files and their marks. */
  id: string;
  /** Of the latest hand-in. */
  author: Author;
  /** Those whose grade this is. Empty if there is no gradebook or roster, or if it is not clear. */
  people: Person[];
  attempts: Attempt[];
  /** For staff, besides those of the grading. */
  notes: Note[];
}

export interface Enrollment {
  entries: Entry[];
  /** Those who handed in nothing. */
  absent: Person[];
  /** The ids of the entries that fit nobody. */
  unknown: string[];
  warnings: string[];
}

const peopleKey = (people: Person[]): string =>
  people
    .map(({ id }) => id)
    .sort()
    .join("\n");

/** Where no code was kept, the same outcome of every check has to serve. */
function isUnchanged(before: Attempt, now: Attempt): boolean {
  if (before.handIn.code !== undefined) return before.handIn.code === now.handIn.code;
  const [was, is] = [before.grading, now.grading];
  if (was.status !== "graded" || is.status !== "graded") return was.status === is.status;
  return was.checks.every(({ id, status, share }) =>
    is.checks.some(
      (check) => check.id === id && check.status === status && Math.abs(check.share - share) < 0.02,
    ),
  );
}

/** A status that few have, such as a draft, is worth a look. The words may be in any language. */
function statusNotes(entries: Entry[]): void {
  const counts = indexOf(
    entries.flatMap(({ people }) => people),
    ({ status = "" }) => [status],
  );
  const isUsual = (status: string): boolean =>
    !/draft/i.test(status) &&
    (/^submitted/i.test(status) ||
      [...counts].every(
        ([other, { length }]) => other === status || length < (counts.get(status)?.length ?? 0),
      ));
  for (const { people, notes } of entries) {
    const odd = people.find(({ status }) => status && !isUsual(status))?.status;
    if (odd)
      notes.push({
        kind: "review",
        text: `The gradebook gives this hand-in the status "${odd}". It was graded all the same.`,
      });
  }
}

/** @param people - undefined if there is neither a gradebook nor a roster */
export function enroll(
  rounds: Round[],
  people: Person[] | undefined,
  gradingOf: (handIn: StoredHandIn) => Grading,
): Enrollment {
  const entries = new Map<string, Entry>();
  const byPeople = new Map<string, Entry>();
  const entryOf = new Map<Person, Entry>();
  const everyone = indexOf(people ?? [], ({ id }) => [keyOf(id)]);
  const [claimed, unknown, warnings] = [new Set<Person>(), new Set<string>(), new Set<string>()];

  rounds.forEach(({ system, handIns }, index) => {
    const matches = match(handIns, people ?? [], systemWithId(system));
    for (const person of matches.claimed) claimed.add(person);
    for (const warning of matches.warnings) warnings.add(warning);
    for (const handIn of handIns) {
      const { author } = handIn;
      const owners = matches.ownersOf.get(handIn) ?? [];
      const attempt = { round: index + 1, handIn, grading: gradingOf(handIn) };
      // A group's number may also be that of a student who is not in it.
      const isAnothers =
        everyone.has(keyOf(author.student)) &&
        owners.length > 0 &&
        !owners.some((one) => idsOf(one).includes(keyOf(author.student)));
      let id = isAnothers && author.name ? `${author.name} (${author.student})` : author.student;
      const namesake = entries.get(id);
      const isSame =
        owners.length === 0 &&
        namesake?.people.length === 0 &&
        (namesake.attempts[0].handIn.code === undefined ||
          lettersOf(namesake.author.name) === lettersOf(author.name));
      const earlier =
        owners.length > 0 ? byPeople.get(peopleKey(owners)) : isSame ? namesake : undefined;
      const last = earlier?.attempts.at(-1);

      if (earlier && last) {
        if (isUnchanged(last, attempt)) continue;
        if (attempt.grading.status !== "graded" && last.grading.status === "graded") {
          const text = `The hand-in of round ${attempt.round} was not graded, so the earlier grade stands. ${attempt.grading.cause.split("\n")[0]}`;
          earlier.notes.push({ kind: "review", text });
        } else {
          earlier.attempts.push(attempt);
          earlier.author = author;
        }
        continue;
      }
      if (namesake) id = `${id} (round ${attempt.round})`;
      // Where groups have changed, a student goes with the later work, if that has a grade.
      const joining = owners.filter(
        (one) => !entryOf.has(one) || attempt.grading.status === "graded",
      );
      const entry = { id, author, people: joining, attempts: [attempt], notes: [] };
      for (const person of joining) {
        const former = entryOf.get(person);
        if (former) former.people = former.people.filter((one) => one !== person);
        entryOf.set(person, entry);
      }
      entries.set(id, entry);
      if (owners.length > 0) byPeople.set(peopleKey(owners), entry);
      if (people && matches.unknown.includes(handIn)) unknown.add(id);
    }
  });
  statusNotes([...entries.values()]);
  return {
    entries: [...entries.values()],
    absent: (people ?? []).filter((person) => !claimed.has(person) && !person.isTestStudent),
    unknown: [...unknown],
    warnings: [...warnings],
  };
}
