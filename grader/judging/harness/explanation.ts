// Explains what a student's code does as the model's rules with some known mistakes in them.
import type { Variant } from "../../model/variant";
import { attempt, type Fault } from "./failure";
import { hintOf, looksLike, type KnownMistake, type Mistakes, type Symptom } from "./mistakes";

/** What the student's code did in a case. It is played once, however many rules are tried on it. */
export interface Observation<Rules> {
  /** What the model says, as text. */
  expected(rules: Rules): string;
  /** Undefined if the code does what the model says. The fault is worded only when it is needed. */
  differs(rules: Rules): (() => Fault) | undefined;
}

/** A mistake that the code is taken to make. Its check pays for it, and the others allow for it. */
export interface Adopted {
  check: string;
  rules: object;
  follows?: Variant;
  /** The failure that it explained. */
  fault: Fault;
}

/** A row of the table, with its values measured. */
interface Candidate {
  check: string;
  row: KnownMistake;
  rules: object;
}

function changed<Rules>(rules: Rules, mistakes: { rules: object }[]): Rules {
  return mistakes.length === 0
    ? rules
    : Object.assign({}, rules, ...mistakes.map((one) => one.rules));
}

/** Those that change different rules. */
function pairsOf(all: Candidate[]): Candidate[][] {
  return all.flatMap((first, index) =>
    all
      .slice(index + 1)
      .filter((second) => Object.keys(first.rules).every((rule) => !(rule in second.rules)))
      .map((second) => [first, second]),
  );
}

/** The search for mistakes during one check. */
export class Explanation {
  /** The mistakes that this check has found. */
  readonly found: Adopted[] = [];
  /** For each table of cases in which the check's breach would not show, the check that hides it. */
  private readonly hidden: (string | undefined)[] = [];
  private isObserved = false;
  private rules: unknown;

  /**
   * @param earlier - the mistakes that the checks before this one have found
   * @param isLater - whether the check with this id is still to come
   */
  constructor(
    private readonly check: string,
    private readonly table: Mistakes,
    private readonly earlier: Adopted[],
    private readonly isLater: (id: string) => boolean,
  ) {}

  /** The rules that the code is taken to follow, where they are for other checks to judge. */
  rulesFrom<Rules>(lawful: Rules): Rules {
    return (this.rules ??= changed(lawful, this.allowedFor())) as Rules;
  }

  /** The check's fault in a table of cases, unless a later check's mistake explains it. */
  judge<Rules>(lawful: Rules, table: Observation<Rules>[], game: unknown): Fault | undefined {
    const rules = this.rulesFrom(lawful);
    // Code that does the right thing is never held to its own other mistakes.
    const isLawful = (one: Observation<Rules>): boolean => rules !== lawful && !one.differs(lawful);
    const suspects = table.filter((one) => one.differs(rules));
    const excused = suspects.filter(isLawful);
    const differing = suspects.filter((one) => !excused.includes(one));
    const held = table.filter((one) => !excused.includes(one));
    this.noteVisibility(lawful, held, excused);
    if (differing.length === 0) return undefined;

    // The clearest example is one that no other mistake touches.
    const clear = differing.find((one) => one.expected(rules) === one.expected(lawful));
    const fault = ((clear?.differs(lawful) ?? differing[0].differs(rules)) as () => Fault)();
    if (fault.brokenFile !== undefined) return fault;
    const fits = (some: Candidate[]): boolean => {
      const mistaken = changed(rules, some);
      return [...differing, ...held].every((one) => !one.differs(mistaken));
    };
    const { symptom = {} } = fault;
    const own = this.candidatesOf(this.check, this.rows(), symptom, game);
    const alike = own.filter((one) => fits([one]));
    if (alike.length > 0) return this.adopt(alike[0], alike, fault, game);

    const later = this.laterCandidates(symptom, game);
    const fewest = [...later.map((one) => [one]), ...pairsOf([...own, ...later])].find(fits);
    if (!fewest) return fault;
    // If this check fails anyway, a later one is left to find its own mistake.
    const mine = fewest.filter(({ check }) => check === this.check);
    const [first] = (mine.length > 0 ? mine : fewest).map((one) =>
      this.adopt(one, [one], fault, game),
    );
    return mine.length > 0 ? first : undefined;
  }

  /** Gives a fault that no change of the rules explains the hint of the first row that it looks like. */
  withHint(fault: Fault, game: unknown): Fault {
    const { symptom } = fault;
    if (!symptom || fault.isExplained) return fault;
    // The model never sees what a line of code shows, so there `when` alone picks a row's rules.
    const isCode = symptom.code !== undefined;
    const rows = this.rows().filter(({ rules, when }) => !rules || (when && isCode));
    let hinted = fault;
    // If a `when` runs into another fault in the student's code, there is no hint.
    attempt(() => {
      const row = rows.find((one) => looksLike(one, symptom, game));
      if (row) hinted = { ...this.hinted(fault, row, game), isContained: row.isContained };
      if (typeof row?.rules === "object")
        this.found.push({ check: this.check, rules: row.rules, fault });
    });
    return hinted;
  }

  /** The fault of a check whose expectations all held: an earlier check's find, or no evidence. */
  conclude(): Fault | undefined {
    const own = this.earlier.find(({ check }) => check === this.check);
    if (own || this.isObserved || this.hidden.length === 0) return own?.fault;
    const feedback = { problem: "Nothing that the code does shows whether it keeps this rule." };
    return { feedback, isUnobserved: true, blockedBy: this.hidden.find(Boolean) };
  }

  private rows(): KnownMistake[] {
    return this.table[this.check] ?? [];
  }

  private allowedFor(): Adopted[] {
    return [...this.earlier, ...this.found].filter(({ check }) => check !== this.check);
  }

  private noteVisibility<Rules>(
    lawful: Rules,
    held: Observation<Rules>[],
    excused: Observation<Rules>[],
  ): void {
    const breach = this.rows()[0]?.rules;
    if (typeof breach !== "object" || this.isObserved) return;
    const shows = (table: Observation<Rules>[], mistakes: Adopted[]): boolean => {
      const rules = changed(lawful, mistakes);
      return table.some((one) => one.expected(rules) !== one.expected({ ...rules, ...breach }));
    };
    const others = this.allowedFor();
    this.isObserved = shows(held, others) || shows(excused, []);
    if (this.isObserved) return;
    const hides = (_: Adopted, index: number): boolean => !shows(held, others.slice(0, index + 1));
    this.hidden.push(shows(held, []) ? others.find(hides)?.check : undefined);
  }

  private candidatesOf(
    check: string,
    rows: KnownMistake[],
    seen: Symptom,
    game: unknown,
  ): Candidate[] {
    // A rule that another mistake has changed can only be measured anew.
    const taken = this.allowedFor().flatMap(({ rules }) => Object.keys(rules));
    return rows.flatMap((row) => {
      if (Object.keys(row.rules ?? {}).some((rule) => taken.includes(rule))) return [];
      let rules: object | undefined;
      attempt(() => {
        if (!row.rules || (row.when && !row.when(seen as never, game as never))) return;
        rules = typeof row.rules === "function" ? row.rules(game as never) : row.rules;
      });
      return rules ? { check, row, rules } : [];
    });
  }

  /** The rows of the later checks on the same subject. They measure nothing before their turn. */
  private laterCandidates(seen: Symptom, game: unknown): Candidate[] {
    const subject = `${this.check.split(".")[0]}.`;
    return Object.entries(this.table)
      .filter(([check]) => check.startsWith(subject) && check !== this.check && this.isLater(check))
      .flatMap(([check, rows]) => {
        const fixed = rows.filter(({ rules }) => typeof rules === "object");
        return this.candidatesOf(check, fixed, seen, game);
      });
  }

  /** @param alike - the candidates that explain the fault just as well, among them `chosen` */
  private adopt(chosen: Candidate, alike: Candidate[], seen: Fault, game: unknown): Fault {
    const row = alike.find((one) => one.row.hint)?.row;
    const hinted = row ? this.hinted(seen, row, game) : this.withHint(seen, game);
    const fault = {
      ...hinted,
      isExplained: true,
      isMeasured: typeof chosen.row.rules === "function",
    };
    const follows = alike.find((one) => one.row.follows)?.row.follows;
    this.found.push({ check: chosen.check, rules: chosen.rules, follows, fault });
    this.rules = undefined;
    return fault;
  }

  private hinted(fault: Fault, row: KnownMistake, game: unknown): Fault {
    const { feedback, symptom } = fault;
    const hint = [feedback.hint, symptom && hintOf(row, symptom, game)].filter(Boolean).join(" ");
    return {
      ...fault,
      isUnwritten: row.isUnwritten,
      feedback: { ...feedback, hint: hint || undefined },
    };
  }
}
