// Finds the people whom one hand-in's ids and names point to.
import { add } from "../../model/collections";
import { labelOf, type Author, type Submitter } from "../../model/download";
import type { Person } from "./format";
import { idsOf, indexOf, isNameOf, keyOf, lettersOf, nameOf, wordsOf } from "./names";
import type { System } from "./system";

/** The people whom a hand-in matches. If there is a `doubt`, they are only candidates. */
interface Attribution {
  people: Person[];
  doubt?: string;
  remark?: string;
  /** The alias that settles the doubt, if it is not the whole hand-in's. */
  alias?: string;
}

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

export function finder(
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

  const withId = (id = ""): Person[] => byAnyId.get(keyOf(id)) ?? [];
  const aliasedAs = (names: (string | undefined)[]): Person[] | undefined =>
    names.map((name = "") => byAlias.get(keyOf(name))).find(Boolean);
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

  /** For names that may each be a person's id or a group's name. */
  function oneOrGroup(found: Person[], names: string[]): Attribution {
    const groups = names.map(byGroupName).filter(({ people }) => people.length > 0);
    const all = [...found, ...groups.flatMap(({ people }) => people)];
    const [group] = groups;
    return group && all.every((one) => group.people.includes(one)) ? group : theOne(all, names[0]);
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
    const people = (sure.length > 0 ? sure : all).map(({ one }) => one);
    if (sure.length > 0 || all.length === 0) return theOne(people, student);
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

  /** Checks those whom an id points to against the name beside it, which may be a nickname. */
  function vetted(found: Person[], id: string, name: string | undefined): Attribution {
    const agreeing = found.filter((one) => !name || !one.name || isNameOf(name, one));
    if (agreeing.length > 0) return theOne(agreeing, id);
    const others = named(name);
    if (found.length === 0) {
      const doubt = `its name is that of ${listed(others)}, but no row of the gradebook has ${id}. Does the export lack a column of ids?`;
      return { people: others, doubt: others.length > 0 ? doubt : undefined };
    }
    const words = wordsOf(name ?? "");
    const alike = found.filter((one) => wordsOf(one.name ?? "").some((w) => words.includes(w)));
    // A login without digits may be a namesake's.
    if (alike.length > 0 && others.length === 0 && /\d/.test(id)) return theOne(alike, id);
    return {
      people: [...found, ...others],
      doubt: `${id} belongs to ${listed(found)}, but the name beside it is ${name}`,
    };
  }

  function byShownName({ student, name = "" }: Author): Attribution {
    const tokens = name.split(/[\s(),]+/);
    // A login counts only beside the whole name, as it may also be a first name.
    const identified = tokens
      .flatMap((token) => withId(token))
      .filter((one) => agrees(name, one) && anagramOf(name) !== anagramOf(one.name));
    const found = identified.length > 0 ? identified : named(name);
    const group = byGroupName(name);
    if (found.length > 0) return theOne([...found, ...group.people], student);
    // A short number may be that of "Team 12".
    const numbers = tokens.filter((token) => /\d{4}/.test(token));
    if (group.people.length > 0 || numbers.length === 0) return group;
    const numbered = numbers.flatMap((number) => withId(number));
    const ids = [...numbers.map(keyOf), ...numbered.flatMap(idsOf), "-"];
    const rest = tokens.filter((token) => !ids.includes(keyOf(token)));
    return vetted(numbered, numbers.join(" or "), rest.join(" "));
  }

  function byFolder({ student }: Author): Attribution {
    const key = keyOf(student);
    const ids = byAnyId.has(key)
      ? [key]
      : prefixes
          .filter((prefix) => key.startsWith(prefix))
          .map((prefix) => key.slice(prefix.length));
    const found = ids.flatMap((id) => byAnyId.get(id) ?? []);
    return oneOrGroup(found, [student, ...ids]);
  }

  function byLogin({ student, readings }: Author): Attribution {
    const ids = [...new Set([student, ...(readings ?? []).map((one) => one.student)])];
    const found = ids.flatMap((id) => byId.get(keyOf(id)) ?? []);
    return found.length > 0 && !readings ? theOne(found, student) : oneOrGroup(found, ids);
  }

  function bySubmitter({ id, number, name }: Submitter): Attribution {
    const aliased = aliasedAs([id, number]);
    if (aliased) return { people: aliased };
    const [byEmail, byNumber] = [id.includes("@") ? withId(id) : [], withId(number)];
    if (byEmail.length > 0) {
      const both = byEmail.filter((one) => byNumber.length === 0 || byNumber.includes(one));
      const doubt = `${id} belongs to ${listed(byEmail)}, but ${number} to ${listed(byNumber)}`;
      return both.length > 0 ? theOne(both, id) : { people: [...byEmail, ...byNumber], doubt };
    }
    if (number && byNumber.length > 0) return vetted(byNumber, number, name);
    // A gradebook without addresses may have the login that an address starts with.
    const [login] = id.split("@");
    return vetted(withId(login), login, name);
  }

  /** For a download that lists each hand-in's people. */
  function byMembers({ student, members = [], submitters }: Author): Attribution {
    const byKey = tiesBy === "any" ? byAnyId : byId;
    const all = submitters
      ? submitters.map((one) => ({ ...bySubmitter(one), id: one.id, alias: one.id }))
      : members.map((id) => ({ ...theOne(byKey.get(keyOf(id)) ?? [], id), id }));
    const missing = all.filter(({ people }) => people.length === 0).map(({ id }) => id);
    const isPartial = missing.length > 0 && missing.length < all.length;
    const remedy = submitters ? " If it has, give them that alias in the roster." : "";
    return {
      ...all.find(({ doubt }) => doubt),
      people: all.flatMap(({ people }) => people),
      remark: isPartial
        ? `The gradebook has no row for ${missing.join(", ")}, of ${student}.${remedy}`
        : all.find(({ remark }) => remark)?.remark,
    };
  }

  const ways = {
    user: byUser,
    participant: byParticipant,
    login: byLogin,
    name: byShownName,
    any: byFolder,
  };
  return (author) => {
    const folder = author.submitters && author.entryNames[0];
    const aliased = aliasedAs([labelOf(author), author.student, author.name, folder]);
    if (aliased) return { people: aliased };
    return (author.members ?? author.submitters) ? byMembers(author) : ways[tiesBy](author);
  };
}
