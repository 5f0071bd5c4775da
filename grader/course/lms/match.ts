// Decides whose work each hand-in is. A doubtful hand-in goes to nobody, with a warning.
import { labelOf, type Author } from "../../model/download";
import type { Person } from "./format";
import { add } from "../../model/collections";
import { indexOf, isNameOf, keyOf, lettersOf } from "./names";
import type { System } from "./system";

/** A hand-in. `code` is the same for two with the same sources. */
interface Authored {
  author: Author;
  code?: string;
}

interface Matches<One> {
  /** The people who get each hand-in's grade. Doubtful matches are left out. */
  ownersOf: Map<One, Person[]>;
  /** The people who uploaded each hand-in. Their partners may own it too. */
  makersOf: Map<One, Person[]>;
  /** For each hand-in, its partners' hand-ins that have the same code. */
  copiesOf: Map<One, One[]>;
  /** The people who may have handed something in, doubtful matches included. */
  claimed: Set<Person>;
  /** The hand-ins that fit nobody. */
  unknown: One[];
  warnings: string[];
}

/** The people whom a hand-in matches. If there is a `doubt`, they are only candidates. */
interface Attribution {
  people: Person[];
  doubt?: string;
  remark?: string;
}

const nameOf = ({ id, name }: Person): string => (name ? `${name} (${id})` : id);
const listed = (people: Person[]): string => people.map(nameOf).join(" or ");
/** A key that is the same for any order of a name's words. */
const anagramOf = (name = ""): string => [...lettersOf(name)].sort().join("");

/** The prefixes, such as "cs101-a2-", that most of these names share. */
function sharedPrefixes(names: string[]): string[] {
  const counts = new Map<string, string[]>();
  for (const name of names)
    for (const { index } of name.matchAll(/-/g)) add(counts, name.slice(0, index + 1), name);
  return [...counts]
    .filter(([, { length }]) => length > 1 && length * 2 > names.length)
    .map(([prefix]) => prefix);
}

function finder(
  downloads: Author[][],
  people: Person[],
  tiesBy: System["tiesBy"],
): (author: Author) => Attribution {
  const byId = indexOf(people, ({ id }) => [keyOf(id)]);
  const byAnyId = indexOf(people);
  const byAlias = indexOf(people, ({ handsInAs = [] }) => handsInAs.map(keyOf));
  const byGroup = indexOf(people, ({ group, rosterGroup }) => [
    lettersOf(group),
    lettersOf(rosterGroup),
  ]);
  const byName = indexOf(people, ({ name }) => [anagramOf(name)]);
  const prefixes = downloads.flatMap((all) =>
    sharedPrefixes(all.map(({ student }) => keyOf(student))),
  );
  const authors = downloads[downloads.length - 1];
  const isAnonymous = authors.length > 2 && new Set(authors.map(({ name }) => name)).size === 1;

  const named = (name = ""): Person[] =>
    (byName.get(anagramOf(name)) ?? []).filter((one) => isNameOf(name, one));
  const agrees = (name: string | undefined, one: Person): boolean =>
    !name || !one.name || isAnonymous || isNameOf(name, one);

  function theOne(found: Person[], id: string): Attribution {
    const distinct = [...new Set(found)];
    const bare = id.replace(/^0+(?=\d+$)/, "");
    if (distinct.length === 0 && byAnyId.has(bare) && bare !== id) {
      return {
        people: [],
        remark: `The gradebook has ${bare} but not ${id}. Excel drops leading zeros: export the gradebook again, and do not save it in Excel.`,
      };
    }
    const lines = distinct.map(({ line }) => line).join(" and ");
    return {
      people: distinct,
      doubt:
        distinct.length > 1
          ? `it fits lines ${lines} of the gradebook, ${listed(distinct)}`
          : undefined,
    };
  }

  function byGroupName(name: string | undefined): Attribution {
    const alike = byGroup.get(lettersOf(name)) ?? [];
    const groupOf = ({ group, rosterGroup }: Person): string =>
      keyOf((lettersOf(group) === lettersOf(name) ? group : rosterGroup) ?? "");
    const isUnclear = new Set(alike.map(groupOf)).size > 1;
    return {
      people: alike,
      doubt: isUnclear ? `the names of several groups read as "${name}"` : undefined,
    };
  }

  function byUser({ student, name, readings = [{ student, name }] }: Author): Attribution {
    const all = readings.flatMap((reading, index) =>
      (byId.get(keyOf(reading.student)) ?? []).map((one) => ({ ...reading, one, index })),
    );
    const sure = all.filter(
      ({ name, one }) =>
        (name && agrees(name, one)) ||
        (!!one.rosterGroup && lettersOf(name) === lettersOf(one.rosterGroup)),
    );
    if (sure.length > 0)
      return theOne(
        sure.map(({ one }) => one),
        student,
      );
    const people = all.map(({ one }) => one);
    if (all.length === 0) return theOne([], student);
    if (all.length > 1 || all[0].index < readings.length - 1) {
      return {
        people,
        doubt: `its file name has several numbers, of which ${readings.map((one) => one.student).join(" or ")} may be the student's`,
      };
    }
    // A name that matches no student is taken to be a group's.
    const others = named(all[0].name);
    const doubt = `its number is that of ${listed(people)}, but its name is that of ${listed(others)}`;
    return { people, doubt: others.length > 0 ? doubt : undefined };
  }

  function byParticipant({ student, name }: Author): Attribution {
    const group = byGroupName(name);
    const numbered = byId.get(keyOf(student)) ?? [];
    const agreeing = numbered.filter((one) => agrees(name, one));
    if (group.people.length > 0) {
      const namesakes = agreeing.filter(
        (one) => one.name && !isAnonymous && !group.people.includes(one),
      );
      return namesakes.length > 0
        ? {
            people: [...group.people, ...namesakes],
            doubt: `it may be the group's or that of ${listed(namesakes)}`,
          }
        : group;
    }
    // A number may be a group's, so without a name it cannot be matched to a group's member.
    if (agreeing.some((one) => one.group && (!one.name || isAnonymous))) return { people: [] };
    if (agreeing.length > 0 || numbered.length === 0) return theOne(agreeing, student);
    const doubt = `its number is that of ${listed(numbered)} in the gradebook. Is that the worksheet of another assignment?`;
    return { people: named(name), doubt };
  }

  function byShownName({ student, name = "" }: Author): Attribution {
    const tokens = name.split(/\s+/).map(keyOf);
    // A login counts only beside the whole name, as it may also be a first name.
    const identified = tokens
      .flatMap((token) => byAnyId.get(token) ?? [])
      .filter((one) => agrees(name, one) && anagramOf(name) !== anagramOf(one.name));
    const found = identified.length > 0 ? identified : named(name);
    const group = byGroupName(name);
    if (found.length === 0) return group;
    return theOne([...found, ...group.people], student);
  }

  function byFolder({ student }: Author): Attribution {
    const key = keyOf(student);
    const ids = byAnyId.has(key)
      ? [key]
      : prefixes
          .filter((prefix) => key.startsWith(prefix))
          .map((prefix) => key.slice(prefix.length));
    const found = ids.flatMap((id) => byAnyId.get(id) ?? []);
    const [group] = [student, ...ids].map(byGroupName).filter(({ people }) => people.length > 0);
    if (!group) return theOne(found, student);
    return found.every((one) => group.people.includes(one))
      ? group
      : theOne([...found, ...group.people], student);
  }

  function byLogins({ student, members = [student] }: Author): Attribution {
    const attributions = members.map((id) =>
      theOne((tiesBy === "any" ? byAnyId : byId).get(keyOf(id)) ?? [], id),
    );
    const missing = members.filter((_, index) => attributions[index].people.length === 0);
    const isPartial = missing.length > 0 && missing.length < members.length;
    return {
      people: attributions.flatMap(({ people }) => people),
      doubt: attributions.find(({ doubt }) => doubt)?.doubt,
      remark: isPartial
        ? `The gradebook has no row for ${missing.join(", ")}, of ${student}.`
        : attributions.find(({ remark }) => remark)?.remark,
    };
  }

  const ways = {
    user: byUser,
    participant: byParticipant,
    login: byLogins,
    name: byShownName,
    any: byFolder,
  };
  return (author) => {
    const aliased = [labelOf(author), author.student, author.name ?? ""]
      .map((name) => byAlias.get(keyOf(name)))
      .find(Boolean);
    if (aliased) return { people: aliased };
    return author.members ? byLogins(author) : ways[tiesBy](author);
  };
}

/** @param downloads - the authors of each round up to this one */
export function match<One extends Authored>(
  handIns: One[],
  people: Person[],
  { tiesBy }: System,
  downloads: Author[][],
): Matches<One> {
  const find = finder(downloads, people, tiesBy);
  const teams = indexOf(people, ({ rosterGroup = "" }) => [keyOf(rosterGroup)]);
  const matches: Matches<One> = {
    ownersOf: new Map(),
    makersOf: new Map(),
    copiesOf: new Map(),
    claimed: new Set(),
    unknown: [],
    warnings: [],
  };
  const handedIn = new Map<Person, One[]>();
  const shared = new Map<Person, One[]>();

  for (const handIn of handIns) {
    const { people: found, doubt, remark } = find(handIn.author);
    const mates = found.flatMap(({ rosterGroup = "" }) => teams.get(keyOf(rosterGroup)) ?? []);
    for (const person of [...found, ...mates]) matches.claimed.add(person);
    if (remark) matches.warnings.push(remark);
    if (doubt) {
      const alias = labelOf(handIn.author);
      matches.warnings.push(
        `No grade is written for the hand-in ${alias}: ${doubt.replace(/(?<!\?)$/, ".")} To settle it, give its owner a row in the roster with the alias "${alias}".`,
      );
      continue;
    }
    if (found.length === 0) matches.unknown.push(handIn);
    matches.makersOf.set(handIn, found);
    for (const person of new Set(found)) add(handedIn, person, handIn);
    for (const person of new Set(mates)) add(shared, person, handIn);
  }

  const differ = (some: One[]): boolean =>
    some.length > 1 && some.some(({ code }) => code === undefined || code !== some[0].code);
  const namesOf = (some: One[]): string => some.map(({ author }) => labelOf(author)).join(", ");
  for (const person of people) {
    const [own, ofTeam] = [handedIn.get(person) ?? [], shared.get(person) ?? []];
    const candidates = ofTeam.length > 0 && !differ(ofTeam) ? ofTeam : own;
    if (differ(ofTeam)) {
      matches.warnings.push(
        `The group ${person.rosterGroup} has different hand-ins (${namesOf(ofTeam)}). Only those who made one get its grade. Remove all but one from the download, or split the group in the roster.`,
      );
    }
    if (differ(own)) {
      matches.warnings.push(
        `${nameOf(person)} has several submissions (${namesOf(own)}), and was left out. Remove all but one from the download, or give each its owner's alias in the roster.`,
      );
    }
    if (candidates.length > 0 && !differ(candidates)) add(matches.ownersOf, candidates[0], person);
  }
  for (const [first, ...others] of [...shared.values()].filter((some) => !differ(some))) {
    const copies = others.filter((one) => !matches.ownersOf.has(one));
    if (matches.ownersOf.has(first)) matches.copiesOf.set(first, copies);
  }
  return { ...matches, warnings: [...new Set(matches.warnings)] };
}
