// Decides whose work each hand-in is. A doubtful hand-in goes to nobody, with a warning.
import { labelOf, type Author } from "../../model/download";
import { contentOf, type StoredHandIn } from "../record";
import { finder } from "./finder";
import type { Person } from "./format";
import { add } from "../../model/collections";
import { indexOf, keyOf, nameOf } from "./names";
import type { System } from "./system";

export interface Matches {
  /** The people who get each hand-in's grade. Doubtful matches are left out. */
  ownersOf: Map<StoredHandIn, Person[]>;
  /** The people who uploaded each hand-in. Their partners may own it too. */
  makersOf: Map<StoredHandIn, Person[]>;
  /** For each hand-in, its partners' hand-ins that have the same code. */
  copiesOf: Map<StoredHandIn, StoredHandIn[]>;
  /** The people who may have handed something in, doubtful matches included. */
  claimed: Set<Person>;
  /** The hand-ins that fit nobody. */
  unknown: StoredHandIn[];
  warnings: string[];
}

/** @param downloads - the authors of each round up to this one */
export function match(
  handIns: StoredHandIn[],
  people: Person[],
  { tiesBy }: System,
  downloads: Author[][],
): Matches {
  const find = finder(downloads, people, tiesBy);
  const teams = indexOf(people, ({ rosterGroup = "" }) => [keyOf(rosterGroup)]);
  const matches: Matches = {
    ownersOf: new Map(),
    makersOf: new Map(),
    copiesOf: new Map(),
    claimed: new Set(),
    unknown: [],
    warnings: [],
  };
  const handedIn = new Map<Person, StoredHandIn[]>();
  const shared = new Map<Person, StoredHandIn[]>();

  for (const handIn of handIns) {
    const { people: found, doubt, remark, alias } = find(handIn.author);
    const mates = found.flatMap(({ rosterGroup = "" }) => teams.get(keyOf(rosterGroup)) ?? []);
    for (const person of [...found, ...mates]) matches.claimed.add(person);
    if (remark) matches.warnings.push(remark);
    if (doubt) {
      const label = labelOf(handIn.author);
      matches.warnings.push(
        `No grade is written for the hand-in ${label}: ${doubt.replace(/(?<!\?)$/, ".")} To settle it, give its owner a row in the roster with the alias "${alias ?? label}".`,
      );
      continue;
    }
    if (found.length === 0) matches.unknown.push(handIn);
    matches.makersOf.set(handIn, found);
    for (const person of new Set(found)) add(handedIn, person, handIn);
    for (const person of new Set(mates)) add(shared, person, handIn);
  }

  const differ = (some: StoredHandIn[]): boolean =>
    some.length > 1 &&
    some.some((one) => one.code === undefined || contentOf(one) !== contentOf(some[0]));
  const namesOf = (some: StoredHandIn[]): string =>
    some.map(({ author }) => labelOf(author)).join(", ");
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
