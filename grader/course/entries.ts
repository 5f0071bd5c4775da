// Follows each student through the rounds. Students with the same hand-ins form one entry.
import { groupBy } from "../model/collections";
import type { Author } from "../model/download";
import type { Grading } from "../model/outcome";
import { follow, type History } from "./attempts";
import { Names, type Holder } from "./hand-in-names";
import type { Person } from "./lms/format";
import { match, type Matches } from "./lms/match";
import { indexOf, keyOf } from "./lms/names";
import { systemWithId } from "./lms/systems";
import { contentOf, type Round, type StoredHandIn } from "./record";
import { putInGroups } from "./roster";

/** A student or group. */
export interface Entry extends History {
  /** Unique in the class. The entry's files are named after it, and marks refer to it. */
  id: string;
  /** The author of the latest hand-in. */
  author: Author;
  /**
   * The people who get this grade. Empty without a gradebook or roster, or if the match is unsure.
   */
  people: Person[];
  /** The group's id. A member who is scored apart from the group keeps it. */
  group?: string;
}

export interface Enrollment {
  entries: Entry[];
  entryOf: Map<Holder, Entry>;
  /** All who get each hand-in's grade. */
  holdersOf: Map<StoredHandIn, Holder[]>;
  /** The people who handed in nothing. */
  absent: Person[];
  /** Maps each entry's id, and each name that a hand-in has had, to its holders. */
  names: Names;
  /**
   * Each holder's latest upload. The LMS finds the student for a feedback file by that upload's
   * name.
   */
  uploads: Map<Holder, Author>;
  /** The ids of the entries that match nobody in the gradebook or roster. */
  unknown: string[];
  warnings: string[];
}

/** The ids of an entry's people. If it has none, the members that its hand-in lists. */
export function membersOf({ people, author }: Pick<Entry, "people" | "author">): Author["members"] {
  return people.length > 0 ? people.map(({ id }) => id) : author.members;
}

/**
 * Flags a hand-in whose gradebook status is unusual, such as a draft. The status may be in any
 * language, so the commonest one counts as usual.
 */
function statusNotes(entries: Entry[]): void {
  const statuses = entries.flatMap(({ people }) => people.flatMap(({ status }) => status || []));
  const [most = [], next = []] = groupBy(statuses, (one) => one).sort(
    (a, b) => b.length - a.length,
  );
  const commonest = most.length > next.length ? most[0] : undefined;
  const isUsual = (status: string): boolean =>
    !/draft/i.test(status) && (/^submitted/i.test(status) || status === commonest);
  for (const { people, notes } of entries) {
    const odd = people.find(({ status }) => status && !isUsual(status))?.status;
    if (odd)
      notes.push({
        kind: "review",
        text: `The gradebook gives this hand-in the status "${odd}". It was graded all the same.`,
      });
  }
}

/** Gives a hand-in whose maker has left the class to the partners who shared it, and have no other. */
function inherit(
  matches: Matches,
  { sharedBy = {}, groups = [] }: Round,
  byId: Map<string, Person[]>,
): StoredHandIn[] {
  const owners = new Set([...matches.makersOf.values(), ...matches.ownersOf.values()].flat());
  return matches.unknown.filter((handIn) => {
    const { student } = handIn.author;
    const group = groups.find((line) => keyOf(line.student) === keyOf(student))?.group;
    const mates = groups.filter((line) => group && keyOf(line.group ?? "") === keyOf(group));
    const ids = Object.hasOwn(sharedBy, student) ? sharedBy[student] : [];
    const heirs = [...ids, ...mates.map((line) => line.student)]
      .flatMap((id) => byId.get(keyOf(id)) ?? [])
      .filter((one) => !owners.has(one));
    if (heirs.length > 0) matches.ownersOf.set(handIn, [...new Set(heirs)]);
    return heirs.length > 0;
  });
}

/** @param people - undefined if there is neither a gradebook nor a roster */
export function enroll(
  rounds: Round[],
  people: Person[] | undefined,
  gradingOf: (handIn: StoredHandIn) => Grading,
): Enrollment {
  const names = new Names(people ?? []);
  const histories = new Map<Holder, History>();
  const byId = indexOf(people ?? []);
  const holdersOf = new Map<StoredHandIn, Holder[]>();
  const uploads = new Map<Holder, Author>();
  const latestCode = new Map<string, string | undefined>();
  const [claimed, unknown, warnings] = [new Set<Person>(), new Set<Holder>(), new Set<string>()];

  rounds.forEach((stored, index) => {
    const { handIns, groups = [], carriesOver } = stored;
    const [round, system] = [index + 1, systemWithId(stored.system)];
    putInGroups(people ?? [], groups);
    // A download of the whole class repeats old code, which must not replace a partner's
    // resubmission.
    const keyFor = ({ author }: StoredHandIn): string => `${author.student} ${author.name}`;
    const fresh = handIns.filter(
      (one) => !one.code || latestCode.get(keyFor(one)) !== contentOf(one),
    );
    const downloads = rounds.slice(0, round).map((one) => one.handIns.map(({ author }) => author));
    const matches = match(fresh, people ?? [], system, downloads);
    const inherited = inherit(matches, stored, byId);
    for (const person of matches.claimed) claimed.add(person);
    for (const warning of matches.warnings) warnings.add(warning);

    const copied = new Set([...matches.copiesOf.values()].flat());
    for (const handIn of fresh.filter((one) => !copied.has(one))) {
      const copies = matches.copiesOf.get(handIn) ?? [];
      const owners = matches.ownersOf.get(handIn) ?? [];
      // Under its maker's name, it would bring the maker's own marks to the heirs.
      const student = inherited.includes(handIn)
        ? owners.map(({ id }) => id).join("+")
        : handIn.author.student;
      const named = { ...handIn, author: { ...handIn.author, student } };
      const holders = names.enter(named, copies, owners, round);
      holdersOf.set(handIn, holders);
      const attempt = { round, handIn, grading: gradingOf(handIn), carriesOver };
      for (const holder of holders) {
        if (!histories.has(holder)) histories.set(holder, { attempts: [], notes: [] });
        follow(histories.get(holder) as History, attempt);
      }
      if (people && owners.length === 0 && matches.unknown.includes(handIn))
        unknown.add(holders[0]);
      for (const one of [handIn, ...copies]) {
        if (matches.ownersOf.has(handIn)) latestCode.set(keyFor(one), contentOf(one));
        if (!system.feedback) continue;
        const makers = matches.makersOf.get(one)?.filter((maker) => holders.includes(maker)) ?? [];
        const author = { ...one.author, members: makers.map(({ id }) => id) };
        for (const maker of makers) uploads.set(maker, author);
        if (typeof holders[0] === "string") uploads.set(holders[0], one.author);
      }
    }
  });

  const alike = groupBy(histories, ([, { attempts, notes }]) =>
    JSON.stringify([attempts.map(({ round, handIn }) => [round, handIn.author.student]), notes]),
  );
  const ids = names.idsFor(alike.map((group) => group.map(([holder]) => holder)));
  const entries = alike.map((group, index): Entry => {
    const [[, history]] = group;
    const entry = {
      ...history,
      id: ids[index],
      author: history.attempts[history.attempts.length - 1].handIn.author,
      people: group.flatMap(([holder]) => (typeof holder === "string" ? [] : holder)),
    };
    const members = membersOf(entry) ?? [];
    return { ...entry, group: members.length > 1 ? entry.id : undefined };
  });
  statusNotes(entries);
  return {
    entries,
    entryOf: new Map(
      alike.flatMap((group, index) => group.map(([holder]) => [holder, entries[index]] as const)),
    ),
    holdersOf,
    absent: (people ?? []).filter(
      (person) => !claimed.has(person) && !histories.has(person) && !person.isTestStudent,
    ),
    names,
    uploads,
    unknown: entries.map(({ id }) => id).filter((id) => unknown.has(id)),
    warnings: [...warnings],
  };
}
