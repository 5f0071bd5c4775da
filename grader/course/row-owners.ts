// Finds whom a row of decisions is about.
import { add, groupBy } from "../model/collections";
import { refuseRow, type DecisionRow } from "../scoring/adjustments";
import { notAChoice, quoted } from "../scoring/choices";
import { checked } from "../scoring/marks";
import type { Rubric } from "../scoring/rubric";
import type { Enrollment, Entry } from "./entries";
import type { Holder } from "./hand-in-names";
import type { Person } from "./lms/format";
import { idsOf, keyOf } from "./lms/names";

/**
 * A whole entry, one member of a group, or an absent person. A row about the class has no owner.
 */
export type Owner = Entry | Person;

/**
 * Makes a function that validates a row and finds its owners. It refuses a row if they are unclear.
 */
export function rowRouter(
  { entries, absent, names }: Enrollment,
  rubric: Rubric,
  rounds: number,
): (row: DecisionRow) => { owners: Owner[]; row: DecisionRow } {
  const entryOf = new Map<Holder, Entry>();
  for (const entry of entries)
    for (const holder of entry.people.length > 0 ? entry.people : [entry.id])
      entryOf.set(holder, entry);
  const everyone = [...entries.flatMap(({ people }) => people), ...absent];
  const byKey = new Map<string, Holder[][]>();
  for (const [name, holders] of [...names.all, ...names.otherIds]) add(byKey, keyOf(name), holders);
  for (const person of everyone) for (const key of idsOf(person)) add(byKey, key, [person]);

  const ownersOf = (holders: Holder[]): Owner[] =>
    groupBy(holders, (holder) => entryOf.get(holder)).flatMap((some): Owner[] => {
      const entry = entryOf.get(some[0]);
      return entry && some.length >= entry.people.length ? [entry] : (some as Person[]);
    });
  const idOf = (owners: Owner[]): string => owners.map(({ id }) => id).join("+");
  const firstScores = new Map<string, DecisionRow>();

  return (given) => {
    const row = checked(given, rubric);
    if (row.round > rounds)
      refuseRow(row, `Round ${row.round} has not been graded in this folder.`);
    if (row.student === "") return { owners: [], row };
    // Letter case counts only where it tells two students apart.
    const exact = names.all.get(row.student);
    const candidates = groupBy(
      (exact ? [exact] : (byKey.get(keyOf(row.student)) ?? [])).map(ownersOf),
      (owners) => (owners.length === 1 ? owners[0] : idOf(owners)),
    ).map(([owners]) => owners);
    if (candidates.length === 0) {
      const ids = new Set([...entries, ...everyone].map(({ id }) => id));
      refuseRow(row, notAChoice(row.student, "a student of this class", [...ids]));
    }
    if (candidates.length > 1) {
      const choices = candidates.map(([one]) =>
        quoted("aliases" in one ? (one.aliases.at(-1) ?? one.id) : one.id),
      );
      refuseRow(row, `${quoted(row.student)} could be ${choices.join(" or ")}. Write it exactly.`);
    }
    const [owners] = candidates;
    const key = JSON.stringify([row.source.file, idOf(owners), row.round]);
    const first = row.score !== undefined && !row.check ? (firstScores.get(key) ?? row) : undefined;
    if (first) firstScores.set(key, first);
    if (first && first !== row && first.by === row.by) {
      refuseRow(
        row,
        `Line ${first.source.line} already sets the score of ${quoted(idOf(owners))}. Keep one.`,
      );
    }
    return { owners, row };
  };
}
