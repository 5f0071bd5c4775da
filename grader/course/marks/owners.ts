// Finds whom a decision is about.
import { add, groupBy } from "../../model/collections";
import { refuseRow, type DecisionRow } from "../../scoring/adjustments";
import { notAChoice, quoted } from "../../scoring/choices";
import { mayComeFrom } from "../../scoring/excel-damage";
import type { Enrollment } from "../entries";
import { idOfHolder, type Holder } from "../hand-in-names";
import { idsOf, keyOf } from "../lms/names";

/** Everyone in a class, by all that staff may call them. */
export class Directory {
  private readonly byId = new Map<string, Holder[]>();
  private readonly byKey = new Map<string, Holder[][]>();

  constructor(private readonly enrollment: Enrollment) {
    const { entries, absent, names } = enrollment;
    for (const [name, holders] of [...names.all, ...names.otherIds])
      add(this.byKey, keyOf(name), holders);
    for (const person of [...entries.flatMap(({ people }) => people), ...absent]) {
      add(this.byId, person.id, person);
      for (const key of idsOf(person)) add(this.byKey, key, [person]);
    }
  }

  /** Those who still are in the class. An id may be of a hand-in that has since found its owner. */
  withIds(ids: string[]): Holder[] {
    return [...new Set(ids.flatMap((id) => this.byId.get(id) ?? this.named(id) ?? []))];
  }

  /** Those whom a label stands for today, if that is clear. */
  named(label: string): Holder[] | undefined {
    const candidates = this.candidates(label);
    return candidates.length === 1 ? candidates[0] : undefined;
  }

  /** Says why a row's `student` is nobody, or is unclear. */
  refuse(row: DecisionRow): never {
    const label = quoted(row.student);
    const choices = this.candidates(row.student).map((holders) => quoted(this.labelOf(holders)));
    if (choices.length > 1)
      refuseRow(row, `${label} could be ${choices.join(" or ")}. Write it exactly.`);
    const likely = [...this.byKey.keys()].filter((key) => mayComeFrom(row.student, key));
    if (likely.length > 0) {
      refuseRow(
        row,
        `${label} is not a student of this class. Excel may have made it of ${likely.slice(0, 5).map(quoted).join(" or ")}. Format the column as text, and type the id again.`,
      );
    }
    const ids = new Set([...this.enrollment.entries.map(({ id }) => id), ...this.byId.keys()]);
    refuseRow(row, notAChoice(row.student, "a student of this class", [...ids]));
  }

  private candidates(label: string): Holder[][] {
    // Letter case counts only where it tells two students apart.
    const exact = this.enrollment.names.all.get(label);
    const all = exact ? [exact] : (this.byKey.get(keyOf(label)) ?? []);
    return groupBy(all, (holders) =>
      holders.length === 1 ? holders[0] : holders.map(idOfHolder).sort().join("+"),
    ).map(([holders]) => holders);
  }

  private labelOf(holders: Holder[]): string {
    const [first] = holders;
    const entry = this.enrollment.entries.find(({ people }) => people.some((one) => one === first));
    if (entry?.people.length === holders.length) return entry.id;
    return typeof first === "string" ? first : (first.aliases.at(-1) ?? first.id);
  }
}
