// Finds whom a row of decisions is about.
import { refuseRow, type Row } from "../scoring/adjustments";
import { notAChoice, quoted } from "../scoring/choices";
import { checked } from "../scoring/marks";
import type { Rubric } from "../scoring/rubric";
import type { Enrollment, Entry } from "./entries";
import type { Person } from "./lms/format";
import { add, idsOf, keyOf } from "./lms/names";

/** A row is about a whole entry, about one person who is absent or in a group, or about the class. */
type Owner = Entry | Person;

/** Gives a function that checks a row, and refuses it unless it is about exactly one owner. */
export function rowRouter(
  { entries, absent }: Enrollment,
  rubric: Rubric,
  rounds: number,
): (row: Row) => { owner?: Owner; row: Row } {
  const exact = new Map(entries.map((entry) => [entry.id, entry]));
  const byKey = new Map<string, Owner[]>();
  for (const entry of entries) {
    for (const id of new Set([
      entry.id,
      ...entry.attempts.map(({ handIn }) => handIn.author.student),
    ]))
      add(byKey, keyOf(id), entry);
    for (const person of entry.people) {
      const standsForAll = entry.people.length === 1 || idsOf(person).includes(keyOf(entry.id));
      for (const key of idsOf(person))
        add<string, Owner>(byKey, key, standsForAll ? entry : person);
    }
  }
  for (const person of absent)
    for (const key of idsOf(person)) add<string, Owner>(byKey, key, person);
  const firstScores = new Map<string, Row>();

  return (given) => {
    const row = checked(given, rubric);
    if (row.round > rounds)
      refuseRow(row, `Round ${row.round} has not been graded in this folder.`);
    if (row.student === "") return { row };
    // Letter case counts only where it tells two students apart.
    const owners = exact.has(row.student)
      ? [exact.get(row.student) as Entry]
      : [...new Set(byKey.get(keyOf(row.student)))];
    if (owners.length === 0) {
      refuseRow(
        row,
        notAChoice(
          row.student,
          "a student of this class",
          [...entries, ...absent].map(({ id }) => id),
        ),
      );
    }
    if (owners.length > 1) {
      const names = owners.map((one) =>
        quoted("aliases" in one ? (one.aliases.at(-1) ?? one.id) : one.id),
      );
      refuseRow(row, `${quoted(row.student)} could be ${names.join(" or ")}. Write it exactly.`);
    }
    const [owner] = owners;
    const key = JSON.stringify([row.source.file, owner.id, row.round]);
    const first = row.score !== undefined && !row.check ? (firstScores.get(key) ?? row) : undefined;
    if (first) firstScores.set(key, first);
    if (first && first !== row && first.by === row.by) {
      refuseRow(
        row,
        `Line ${first.source.line} already sets the score of ${quoted(owner.id)}. Keep one.`,
      );
    }
    return { owner, row };
  };
}
