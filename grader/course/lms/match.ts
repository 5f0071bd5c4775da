// Decides whose work each hand-in is. A doubtful hand-in goes to nobody, with a warning.
import { labelOf, type Author } from "../../model/download";
import { contentOf } from "../record";
import { finder } from "./finder";
import type { Person } from "./format";
import { add } from "../../model/collections";
import { indexOf, keyOf, nameOf } from "./names";
import type { System } from "./system";

/** A hand-in. `code` is the same for two with the same sources, and `asked` for the same other files. */
interface Authored {
  author: Author;
  code?: string;
  asked?: string;
}

export interface Matches<One> {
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

  const differ = (some: One[]): boolean =>
    some.length > 1 &&
    some.some((one) => one.code === undefined || contentOf(one) !== contentOf(some[0]));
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
