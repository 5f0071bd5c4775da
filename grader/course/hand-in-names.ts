// Names each hand-in. Results, marks and staff all refer to it by that name.
import type { Author } from "../model/download";
import type { Person } from "./lms/format";
import { idsOf, indexOf, keyOf, lettersOf } from "./lms/names";
import type { StoredHandIn } from "./record";

/** Who gets a hand-in's grade: a person or, if nobody matches, the hand-in's own name. */
export type Holder = Person | string;

export const idOfHolder = (holder: Holder): string =>
  typeof holder === "string" ? holder : holder.id;

const areSame = (some: Holder[], others: Holder[]): boolean =>
  some.length === others.length && some.every((one) => others.includes(one));

/** A name stands for the same holders in every round. A roster's group uses the group's name. */
export class Names {
  readonly all = new Map<string, Holder[]>();
  /** The download's id of each hand-in that was given another name. Marks may still use that id. */
  readonly otherIds: [id: string, holders: Holder[]][] = [];
  /** For each name that matches nobody, the first hand-in that had it. */
  private readonly strangers = new Map<string, StoredHandIn>();
  private readonly byId: Map<string, Person[]>;
  private readonly byAnyId: Map<string, Person[]>;

  constructor(people: Person[]) {
    this.byId = indexOf(people, ({ id }) => [keyOf(id)]);
    this.byAnyId = indexOf(people);
  }

  /** Names a hand-in and its partners' copies of it. Returns its holders. */
  enter(handIn: StoredHandIn, copies: StoredHandIn[], owners: Person[], round: number): Holder[] {
    const isFree = (name: string): boolean => {
      const [holders, first] = [this.all.get(name), this.strangers.get(name)];
      if (!holders || !first || owners.length > 0) return !holders || areSame(holders, owners);
      return (
        first.code === undefined || lettersOf(first.author.name) === lettersOf(handIn.author.name)
      );
    };
    let name = this.wantedFor(handIn.author, owners);
    while (!isFree(name)) name += ` (round ${round})`;
    if (owners.length === 0 && !this.all.has(name)) this.strangers.set(name, handIn);
    const holders = owners.length > 0 ? owners : [name];
    this.all.set(name, holders);
    for (const { author } of [handIn, ...copies]) {
      if (author.student !== name && !this.isOwnId(author, owners))
        this.otherIds.push([author.student, holders]);
    }
    return holders;
  }

  /**
   * An id for each set of holders: the name of the first hand-in that had exactly those holders, or
   * else their ids joined by "+".
   */
  idsFor(groups: Holder[][]): string[] {
    const keyFor = (holders: Holder[]): string =>
      JSON.stringify(
        holders.map((one) => (typeof one === "string" ? one : [one.id, one.line])).sort(),
      );
    const firsts = new Map([...this.all].reverse().map(([name, all]) => [keyFor(all), name]));
    return groups.map((holders) => {
      const known = firsts.get(keyFor(holders));
      if (known !== undefined) return known;
      let id = (holders as Person[]).map(({ id }) => id).join("+");
      while (this.all.has(id)) id += " (own)";
      this.all.set(id, holders);
      return id;
    });
  }

  private isOwnId({ student }: Author, owners: Person[]): boolean {
    return owners.some((one) => idsOf(one).includes(keyOf(student)));
  }

  private wantedFor(author: Author, owners: Person[]): string {
    const [group, ...others] = owners.map(({ rosterGroup = "" }) => rosterGroup);
    if (group && others.length > 0 && others.every((other) => keyOf(other) === keyOf(group)))
      return this.byAnyId.has(keyOf(group)) ? `group ${group}` : group;
    // A group's number may also be that of a student who is not in it.
    const isAnothers =
      this.byId.has(keyOf(author.student)) && owners.length > 0 && !this.isOwnId(author, owners);
    return isAnothers && author.name ? `${author.name} (${author.student})` : author.student;
  }
}
