// Takes each decision to the people whom it is about.
import { add } from "../../model/collections";
import { UsageError } from "../../model/usage-error";
import { refuseRow } from "../../scoring/adjustments";
import { quoted } from "../../scoring/choices";
import type { Mark } from "../../scoring/identity";
import { isRetraction, isWholeScore } from "../../scoring/topics";
import { attemptOf, NO_WORK, workOf, type Attempt } from "../attempts";
import type { Enrollment } from "../entries";
import { idOfHolder, type Holder } from "../hand-in-names";
import type { CourseRecord, Pin } from "../record";
import type { Directory } from "./owners";

interface Refusal {
  mark: Mark;
  problem: UsageError;
}

export class Routing {
  /** The decisions about the whole class. */
  readonly general: Mark[] = [];
  readonly marksOf = new Map<Holder, Mark[]>();
  /** The ids of all decisions, and of those that another has replaced. */
  readonly present = new Set<string>();
  readonly replaced = new Set<string>();
  private readonly refused: Refusal[] = [];
  private readonly holdersOf = new Map<Mark, Holder[]>();
  private readonly firstScores = new Map<string, Mark>();

  constructor(
    private readonly record: CourseRecord,
    private readonly enrollment: Enrollment,
    private readonly directory: Directory,
  ) {}

  /** Why each decision that stands reached nobody. */
  get refusals(): Refusal[] {
    return this.refused.filter(({ mark }) => !this.replaced.has(mark.id) && !isRetraction(mark));
  }

  /** Returns those whom it reached. */
  add(given: Mark): Holder[] {
    this.present.add(given.id);
    for (const id of given.replaces ?? []) this.replaced.add(id);
    try {
      const mark = this.pinned(given);
      if (mark.round > this.record.rounds.length)
        refuseRow(mark, `Round ${mark.round} has not been graded in this folder.`);
      const holders = mark.student === "" ? [] : this.ownersOf(mark);
      if (mark.student === "") this.general.push(mark);
      for (const holder of holders) add(this.marksOf, holder, mark);
      this.holdersOf.set(mark, holders);
      return holders;
    } catch (problem) {
      if (!(problem instanceof UsageError)) throw problem;
      this.refused.push({ mark: given, problem });
      return [];
    }
  }

  /** The people and the code that each typed row is about now, for the next run to hold it to. */
  pins(): Record<string, Pin> {
    const pins = { ...this.record.pins };
    for (const [mark, holders] of this.holdersOf) {
      if (mark.people || holders.length === 0) continue;
      const attempt = attemptOf(mark, this.attemptsOf(holders[0]));
      const people = holders.map(idOfHolder);
      pins[mark.id] = {
        people,
        work: attempt ? workOf(attempt) : NO_WORK,
        round: attempt?.round ?? 1,
      };
    }
    return pins;
  }

  /**
   * A typed row goes by a label and a round. If the label has moved to other people, or the work has
   * left that round, the row stays with the people and the code that it was about.
   */
  private pinned(mark: Mark): Mark {
    const pin = mark.people ? undefined : this.record.pins?.[mark.id];
    if (!pin) return mark;
    const [named, people] = [
      this.directory.named(mark.student),
      this.directory.withIds(pin.people),
    ];
    const isInPlace = (holder: Holder): boolean =>
      !!named?.includes(holder) &&
      (pin.work === NO_WORK ||
        this.attemptsOf(holder).some(({ round, handIn }) => handIn.work && round === pin.round));
    return named && people.length > 0 && people.every(isInPlace)
      ? mark
      : { ...mark, people: pin.people, work: pin.work };
  }

  private ownersOf(mark: Mark): Holder[] {
    if (mark.people) {
      const holders = this.directory.withIds(mark.people);
      const names = mark.people.map(quoted).join(" and ");
      return holders.length > 0
        ? holders
        : refuseRow(mark, `It is about ${names}, whom this class no longer has.`);
    }
    const holders = this.directory.named(mark.student) ?? this.directory.refuse(mark);
    if (!isWholeScore(mark) || !mark.apart) return holders;
    const key = JSON.stringify([mark.source.file, holders.map(idOfHolder), mark.round]);
    const first = this.firstScores.get(key) ?? mark;
    this.firstScores.set(key, first);
    if (first !== mark && first.by === mark.by) {
      const whose = quoted(first.student);
      refuseRow(mark, `Line ${first.source.line} already sets the score of ${whose}. Keep one.`);
    }
    return holders;
  }

  private attemptsOf(holder: Holder): Attempt[] {
    return this.enrollment.entryOf.get(holder)?.attempts ?? [];
  }
}
