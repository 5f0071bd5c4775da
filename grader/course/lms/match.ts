import type { Graded } from "../../model/class";
import type { Person } from "./format";

interface Matches {
  /** The work of each person for whom there is no doubt. */
  workOf: Map<Person, Graded>;
  /** Those who may have handed something in, doubtful cases included. */
  claimed: Set<Person>;
  notInGradebook: string[];
  warnings: string[];
}

const keyOf = (id: string): string => id.normalize().trim().toLowerCase();
const withoutZeros = (id: string): string => id.replace(/^0+(?=\d+$)/, "");
/** Moodle drops or replaces punctuation when it puts a name in a file name. */
const lettersOf = (name = ""): string => keyOf(name).replace(/[^\p{L}\p{N}]/gu, "");

function add<Key, Value>(map: Map<Key, Value[]>, key: Key, value: Value): void {
  map.set(key, [...(map.get(key) ?? []), value]);
}

function indexOf(people: Person[], useAliases: boolean): Map<string, Person[]> {
  const index = new Map<string, Person[]>();
  for (const person of people) {
    // A login may be an email address, of which a folder has only the first part.
    const ids = useAliases
      ? [person.id, ...person.aliases].flatMap((id) => [id, id.split("@")[0]])
      : [person.id];
    for (const key of new Set(ids.map(keyOf))) add(index, key, person);
  }
  return index;
}

/** The rows of the group of this name. Empty if there is none, or several could be meant. */
function groupNamed(name: string | undefined, people: Person[]): Person[] {
  if (!name) return [];
  const exact = people.filter(({ group }) => group === name);
  if (exact.length > 0) return exact;
  const alike = people.filter(({ group }) => group && lettersOf(group) === lettersOf(name));
  return new Set(alike.map(({ group }) => group)).size === 1 ? alike : [];
}

/** Pairs work with rows by id. With `isFolder`, any of a row's ids will do. It never guesses. */
export function match(students: Graded[], people: Person[], isFolder: boolean): Matches {
  const index = indexOf(people, isFolder);
  const claims = new Map<Person, Graded[]>();
  const doubtful = new Set<Person>();
  const notInGradebook: string[] = [];
  const warnings: string[] = [];

  function rowsOf(id: string, name: string | undefined): Person[] {
    // A Moodle group's number can equal the number of an unrelated participant.
    const rows = (index.get(keyOf(id)) ?? []).filter(
      (row) => isFolder || !row.group || !name || lettersOf(name).includes(lettersOf(row.name)),
    );
    if (rows.length > 1) {
      const lines = rows.map(({ line }) => line).join(" and ");
      warnings.push(`${id} matches lines ${lines} of the gradebook. They were left out.`);
      for (const row of rows) doubtful.add(row);
    }
    if (!index.has(keyOf(id)) && index.has(withoutZeros(id))) {
      warnings.push(
        `The gradebook has ${withoutZeros(id)} but not ${id}. Excel drops leading zeros: ` +
          "export the gradebook again, and do not save it in Excel.",
      );
    }
    return rows;
  }

  for (const graded of students) {
    const { student, name, members } = graded.author;
    const group = groupNamed(isFolder ? student : name, people);
    const ids =
      group.length > 0 ? group.map(({ id }) => id) : members?.length ? members : [student];
    const found = ids.map((id) => rowsOf(id, group.length > 0 ? undefined : name));
    for (const person of new Set(found.flat())) add(claims, person, graded);
    const missing = ids.filter((_, position) => found[position].length === 0);
    if (missing.length === ids.length) notInGradebook.push(student);
    else if (missing.length > 0) {
      warnings.push(`The gradebook has no row for ${missing.join(", ")}, of ${student}.`);
    }
  }

  const workOf = new Map<Person, Graded>();
  for (const [person, works] of claims) {
    if (works.length > 1) {
      const all = works.map(({ author }) => author.student).join(", ");
      warnings.push(`${person.id} has several submissions (${all}), and was left out.`);
    } else if (!doubtful.has(person)) workOf.set(person, works[0]);
  }
  return { workOf, claimed: new Set(claims.keys()), notInGradebook, warnings };
}
