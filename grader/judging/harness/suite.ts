// Turns an assignment's checks into Jest tests of one submission, and records how each ends.
import { stripVTControlCharacters } from "node:util";
import { JestAssertionError } from "expect";
import type { Feedback, Finding } from "../../model/feedback";
import type { Assignment } from "../assignment";
import type { CheckOutcome } from "../../model/outcome";
import { Stopped } from "../sandbox/instance";
import { Sandbox } from "../sandbox/sandbox";
import { stoppedAt } from "../sandbox/stack";
import type { Check, Evidence } from "./check";
import { Failure } from "./failure";
import { Runner } from "./runner";
import type { Judgment } from "./matchers";

/** The sandbox keeps its own time, so Jest's limit is as long as a timer can be. */
export const NO_TIMEOUT = 2 ** 31 - 1;
export const DEFAULT_SEED = 1;

/** The tests of one submission. They are to be run in order. */
export class Suite {
  readonly outcomes = new Map<string, CheckOutcome>();
  readonly doubts: Finding[] = [];
  private readonly sandbox: Sandbox;
  private readonly runner: Runner;
  /** Checks in which student code had to be stopped. What needs them would only hang again. */
  private readonly stopped = new Set<string>();
  private readonly chargedExports = new Set<string>();
  private done = 0;

  constructor(
    private readonly assignment: Assignment,
    private readonly evidence: Evidence,
    seed: number,
  ) {
    this.sandbox = new Sandbox(evidence.compiled, evidence.driver, seed);
    this.runner = new Runner(this.sandbox, (...ids) => ids.some((id) => this.hasFailed(id)));
  }

  /** Registers each check with Jest's `test`. A test that does not pass throws `explain`'s text. */
  register(
    test: (name: string, body: () => Promise<void>) => void,
    explain: (outcome: CheckOutcome) => string,
  ): void {
    for (const check of this.assignment.checks) {
      test(`${check.id}: ${check.title}`, async () => {
        while (!this.outcomes.has(check.id)) await this.advance();
        const outcome = this.outcomes.get(check.id) as CheckOutcome;
        if (outcome.status !== "passed") throw new Error(explain(outcome));
      });
    }
  }

  /** Call this when the tests have run. */
  close(): void {
    this.sandbox.close();
  }

  private hasFailed(id: string): boolean {
    return (this.outcomes.get(id)?.status ?? "passed") !== "passed";
  }

  private nextRunsCode(): boolean {
    return "run" in (this.assignment.checks[this.done] ?? {});
  }

  /** Runs the next check, and any that the sandbox has time for after it. */
  private async advance(): Promise<void> {
    if (!this.nextRunsCode()) return this.record((check) => this.attempt(check));
    try {
      await this.sandbox.run(() => {
        if (!this.nextRunsCode()) return false;
        this.record((check) => this.attempt(check));
        return true;
      });
    } catch (error) {
      if (!(error instanceof Stopped)) throw error;
      this.record(({ id }) => {
        this.stopped.add(id);
        const place = stoppedAt(this.evidence.compiled, error.guestStack);
        return failedWith({
          problem: `Your code ${error.message}.`,
          findings: place && [{ ...place, text: "It was stopped here." }],
          ...this.runner.doing(),
        });
      });
    }
  }

  private record(end: (check: Check) => Standing): void {
    const check = this.assignment.checks[this.done];
    const decidesVerdict = this.assignment.decidesVerdict?.(check.id);
    this.outcomes.set(check.id, { ...this.outcomeOf(check, end), decidesVerdict });
    this.done++;
  }

  private outcomeOf(check: Check, end: (check: Check) => Standing): CheckOutcome {
    const { id, title, needs = [] } = check;
    const [rule] = [check.rule].flat();
    const hung = needs.find((need) => this.stopped.has(need));
    if (hung) {
      this.stopped.add(id);
      return { id, title, rule, ...this.blockedBy(hung) };
    }
    const outcome: CheckOutcome = { id, title, rule, ...end(check) };
    if (outcome.brokenFile !== undefined) {
      const first = [...this.outcomes.values()].find((o) => o.brokenFile === outcome.brokenFile);
      return first ? { ...outcome, blockedBy: first.id } : outcome;
    }
    const cause = needs.find((need) => this.hasFailed(need));
    return outcome.status === "failed" && cause
      ? { ...outcome, ...this.blockedBy(cause) }
      : outcome;
  }

  private blockedBy(id: string): Standing {
    const blockedBy = this.outcomes.get(id)?.blockedBy ?? id;
    const { title, brokenFile } = this.outcomes.get(blockedBy) as CheckOutcome;
    const reason =
      brokenFile === undefined ? "" : ` That needs ${brokenFile}, which cannot be used.`;
    const problem = `This cannot be checked until "${title}" (${blockedBy}) passes.${reason}`;
    return { status: "blocked", share: 0, blockedBy, feedback: { problem } };
  }

  private attempt(check: Check): Standing {
    if ("read" in check)
      return standingOf(() =>
        check.read(this.evidence, (...findings) => this.doubts.push(...findings)),
      );
    const standIns = Object.entries(this.assignment.standIns ?? {})
      .filter(([, ids]) => this.runner.failed(...ids))
      .map(([name]) => name);
    this.runner.begin(standIns);
    return this.withRemarks(standingOf(() => check.run(this.runner)));
  }

  private withRemarks(standing: Standing): Standing {
    const { printed, unexported } = this.sandbox.remarks();
    if (standing.feedback) {
      // Whatever state the failure left in static fields must not spoil the next check.
      this.sandbox.reset();
      return printed.length > 0
        ? { ...standing, feedback: { ...standing.feedback, printed } }
        : standing;
    }
    const uncharged = unexported.filter(({ name }) => !this.chargedExports.has(name));
    if (uncharged.length === 0) return standing;
    for (const { name } of uncharged) this.chargedExports.add(name);
    return failedWith({
      problem: "The game cannot start, because a class cannot be imported by its name.",
      findings: uncharged.map(({ file, name }) => ({ file, text: `${name} is not exported.` })),
      hint: "Other files can import a class by name if it has `export`, without `default`.",
    });
  }
}

type Standing = Omit<CheckOutcome, "id" | "title" | "rule">;

const PASSED: Standing = { status: "passed", share: 1 };

function failedWith(feedback: Feedback, share = 0): Standing {
  return { status: "failed", share, feedback };
}

/** Any error but a failed expectation is a fault of the check, and is passed on. */
function standingOf(body: () => void): Standing {
  try {
    body();
    return PASSED;
  } catch (error) {
    if (error instanceof Failure) {
      const { feedback, brokenFile } = error;
      if (brokenFile === undefined) return failedWith(feedback);
      return { status: "blocked", share: 0, brokenFile, feedback };
    }
    if (!(error instanceof JestAssertionError)) throw error;
    const { feedback, share } = (error.matcherResult ?? {}) as Partial<Judgment>;
    return failedWith(feedback ?? { problem: stripVTControlCharacters(error.message) }, share);
  }
}
